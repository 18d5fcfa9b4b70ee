#include "client/settings/settings_file.h"

#include "support/files.h"

namespace softvox::client {
namespace {

Settings settings_from(std::string_view text) { return parse_settings(text, "s.toml"); }

TEST_CASE("Settings read back as they were written") {
  CHECK(settings_from("") == Settings{});
  CHECK(settings_from(kNewSettingsFile) == Settings{});

  Settings settings;
  for (const Setting& setting : setting_table()) setting.option.step(settings, -1);
  settings.textures = "C:\\my \"pâck\"\n.zip";
  settings.window_size = {640, 400};
  settings.buttons.bind(Control::jump, Key("Right"));
  settings.keys.bind(Control::jump, Key("\\"));
  settings.keys.bind(Control::forward, Key("S"));
  settings.keys.bind(Control::zombie, Key(""));
  const std::string text = GENERATE(std::string(kNewSettingsFile), "", "# Only a comment", "keys = {}", "[Keys]",
                                    "Keys = {jump = 'F', left = 'J'}\nFOV = 50", "KEYS.jump = 'F'",
                                    "\xEF\xBB\xBF"
                                    "fov=1\r\n[keys]\r\n'jump'='é'");
  CAPTURE(text);
  CHECK(settings_from(with_changes(text, "s.toml", {}, settings)) == settings);
}

TEST_CASE("A change keeps the comments, the order and the spacing of a file that a person has edited") {
  Settings after;
  after.fov = 90;
  after.samples = 4;
  after.keys.bind(Control::jump, Key("K"));
  after.keys.bind(Control::fly, Key("V"));
  CHECK(
      with_changes("# Mine\r\n  FOV  =  80  # wide, für mich\r\n\r\n[keys] # Left hand\r\njump='J'# easy\r\n# The end",
                   "s.toml", {}, after) ==
      "# Mine\r\n  FOV  =  90  # wide, für mich\r\nsamples = 4\r\n\r\n[keys] # Left hand\r\njump=\"K\"# easy\r\n"
      "fly = \"V\"\r\n# The end");
}

TEST_CASE("Settings may be typed as people type them") {
  const Settings settings = settings_from(
      "\xEF\xBB\xBF\r\n\tLook='CLASSIC' # mine\r\nrender_scale = 1\r\nhud_scale = 'Auto'\r\nKeys.Fly = 'v'");
  CHECK(settings.look == Look::classic);
  CHECK(settings.render_scale == 1.0);
  CHECK(settings.keys.control_of(Key("V")) == Control::fly);
}

TEST_CASE("Settings that 0.1.0 wrote open whole, and go on under their old names") {
  std::string text = test::content_of(SOFTVOX_SOURCE_DIR "/tests/released/0.1.0/settings.toml");
  Settings expected;
  expected.look = Look::smooth;
  expected.invert_mouse = true;
  CHECK(settings_from(text) == expected);

  // This player had given U to a control, and it is now the default key of another.
  text.replace(text.find("use = \"Q\""), 9, "use = \"U\"");
  const Settings before = settings_from(text);
  CHECK(before.keys[Control::break_block].is("U"));
  CHECK(before.keys[Control::undo].is("Q"));
  Settings after = before;
  after.keys.bind(Control::place_block, Key("P"));
  text = with_changes(text, "s.toml", before, after);
  CHECK(test::contains(text, "mode = \"P\""));
  CHECK(settings_from(text) == after);
}

TEST_CASE("Settings that 0.2.0 wrote open whole") {
  Settings expected;
  expected.look = Look::classic;
  expected.sun = Sun::ne;
  expected.invert_mouse = true;
  CHECK(settings_from(test::content_of(SOFTVOX_SOURCE_DIR "/tests/released/0.2.0/settings.toml")) == expected);
}

TEST_CASE("Binding a key that is taken swaps the two") {
  const Bindings keys = settings_from("[keys]\njump = \"F\"").keys;
  CHECK(keys[Control::jump] == Key("F"));
  CHECK(keys[Control::fly] == Key("Space"));
}

TEST_CASE("A bad setting is named, with its line") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"\nlook = \"shiny\"", R"(s.toml: line 2: look: expected classic)"},
      {"fov = nan", "s.toml: line 1: fov: expected a number from"},
      {"samples = 3", "samples: expected 1, 4 or 16"},
      {"sensitivity = 99.5", "sensitivity: expected a whole number"},
      {"hud_scale = true", R"(hud_scale: expected auto or a whole number)"},
      {"fow = 70", R"(s.toml: line 1: 'fow' is not a setting)"},
      {"[keys]\nfov = 70", R"(s.toml: line 2: 'fov' is not a control)"},
      {"[keys]\nblock_1 = 7", "s.toml: line 2: block_1 must be a key's name in quotes"},
      {"[keys]\nfly = 'k'\njump = 'K'", "s.toml: line 3: jump has the same key as fly"},
      {"fov = 70\nFOV = 80", "is given twice"},
      {"[buttons]\njump = 'fourth'", R"(line 2: jump must be "left")"},
      {"[keys]\nbreak = 'J'\nuse = 'K'", "use is the same control as break"},
      {"keys = 1", "keys must be a table"},
      {"fov = 70\nlook = classic", "s.toml: line 2: "},
      {"version = 2", "newer softvox"},
      {std::string("\xFF\xFE#\0", 4), "UTF-16"},
  }));
  const std::string error = test::error_of([source = text] { settings_from(source); });
  CAPTURE(error);
  CHECK(test::contains(error, message));
}

}  // namespace
}  // namespace softvox::client
