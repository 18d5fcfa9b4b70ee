#include "playtest.h"

namespace softvox::client {

Playtest::Playtest() {
  Game flat(World({16, 16, 16}), Spawn{{8.5, 4, 8.5}});
  flat.fill({0, 0, 0}, {15, 3, 15}, Block::stone);
  save_level(folder / "flat.cw", level_from_game({flat}));
  options.world = choice_of_file(folder / "flat.cw");
  options.adjust_settings = [](Settings& settings) { settings.window_size = {320, 240}; };
  options.files = {folder / "config/settings.toml", folder / "saves", folder / "screenshots", folder / "textures",
                   folder / "downloads"};
  options.print_result = options.print_notice = [this](const std::string& line) { printed += line + '\n'; };
}

void Playtest::start() {
  client.reset();
  client.emplace(options, Preferences(options.files.settings, options.adjust_settings), front_end);
  finish_jobs();
}

void Playtest::finish_jobs() {
  do {
    context().jobs.wait();
    client->run_frame();
  } while (context().jobs.is_busy());
}

void Playtest::run_ticks(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    front_end.milliseconds += 1000.0 / kTicksPerSecond;
    client->run_frame();
  }
}

void Playtest::press(const std::string& key) {
  hold(key);
  release(key);
  client->run_frame();
  run_ticks(1);
}

void Playtest::click(Button button, const glm::ivec2& pixel) {
  for (const bool is_down : {true, false}) client->handle(ButtonChange{button, is_down, pixel});
  client->run_frame();
  run_ticks(1);
}

void Playtest::enter(const std::string& text) {
  REQUIRE(front_end.is_typing);
  client->handle(TextInput{text});
  press("Return");
}

void Playtest::erase_text() {
  for (int letter = 0; letter < 40; ++letter) hold("Backspace");
}

void Playtest::look_down(double degrees) {
  context().live->steering().turn(0, degrees);
  run_ticks(1);
}

const hud::Menu& Playtest::menu() {
  const auto* screen = dynamic_cast<const MenuScreen*>(context().screens.top().get());
  REQUIRE(screen != nullptr);
  return screen->menu();
}

void Playtest::focus(const std::string& label) {
  const auto focused = [this] { return menu().page().items[menu().focus()].label; };
  for (std::size_t step = 0; step < menu().page().items.size() && focused() != label; ++step) hold("Down");
  REQUIRE(focused() == label);
}

void Playtest::choose(const std::string& label) {
  focus(label);
  hold("Return");
  finish_jobs();
}

bool Playtest::shows(const std::string& words) {
  const TexturePack& pack = *context().style.pack;
  std::vector<raster::Sprite> sprites;
  hud::Canvas canvas(sprites, pack, {4000, 240});  // So wide that no notice is wrapped.
  context().screens.top()->draw(canvas);
  context().chat.draw_recent(canvas, context().messages.on_screen.draw(canvas));

  std::string letters;
  for (const raster::Sprite& sprite : sprites) {
    const Pixel* texel = sprite.texture.texels;
    if (std::less()(texel, &pack.font.pixels.front()) || std::less()(&pack.font.pixels.back(), texel)) continue;
    const auto offset = texel - pack.font.pixels.data();
    letters += static_cast<char>(offset / pack.font.width / 8 * 16 + offset % pack.font.width / 8);
  }
  std::string wanted = words;
  std::erase(wanted, ' ');  // A space has no sprite.
  return test::contains(letters, wanted);
}

int count_blocks(const World& world, Block block) {
  int count = 0;
  for_each_cell(Cell(0), Cell(world.size()) - 1, [&](const Cell& cell) { count += int{world.at(cell) == block}; });
  return count;
}

Game game_in(const std::filesystem::path& file) {
  return load_game(file, [](const std::string&) {}).game;
}

}  // namespace softvox::client
