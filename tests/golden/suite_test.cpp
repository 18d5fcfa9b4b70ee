#include "golden/suite.h"

#include "golden/selection.h"
#include "shot/shot_command.h"
#include "support/catch.h"

namespace softvox::test {
namespace {

/// Each shot's options, a line for each.
std::string options_in(const std::string& text) {
  std::string lines;
  for (const SuiteShot& entry : parse_suite(text, "in/suite.toml").shots) {
    const std::string command = command_for(entry.shot, "x");
    lines += command.substr(0, command.rfind(" -o")).substr(std::string("softvox render").size()) + '\n';
  }
  std::ranges::replace(lines, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return lines;
}

void check_refused(const std::string& text, const std::string& start) {
  const std::string message = error_of([&] { parse_suite(text, "s.toml"); });
  INFO(text << '\n' << message);
  CHECK(message.starts_with("s.toml: " + start));
}

}  // namespace

TEST_CASE("Shots take the suite's defaults, wherever in the file they set their own") {
  CHECK(options_in("size = '32x18'\nhud = true\n[[shot]]\nname = 'a'\n[[shot]]\nhud = false\nfov = 50\nname = 'b'") ==
        " --size 32x18 --hud\n --size 32x18 --fov 50\n");
  CHECK(options_in("version = 1\nshot = [{name = 'a', ticks = 2}]\nlook = 'classic'") == " --look classic --ticks 2\n");
}

TEST_CASE("Values may be TOML's own numbers and lists") {
  CHECK(options_in("[[shot]]\nname = 'a'\nsize = [32, 18]\nworld_size = [16, 32, 48]\ncamera = [1, 2.5, -3, 0.1, 90]\n"
                   "fov = 70.0\nticks = 1_000\nseed = -9007199254740993\nbackground = [255, 0, 16]") ==
        options_in("[[shot]]\nname = 'a'\nsize = '32x18'\nworld-size = '16x32x48'\ncamera = '1, 2.5, -3, 0.1, 90'\n"
                   "ticks = '1000'\nseed = '-9007199254740993'\nbackground = '#ff0010'"));
}

TEST_CASE("Keys and names of values may be in any case") {
  CHECK(options_in("Size = 32\n[[Shot]]\nNAME = 'a'\nLook = 'Classic'\nFormat = 'PNG'") ==
        " --size 32x32 --look classic\n");
  check_refused("[[shot]]\nname = 'a'\n[[Shot]]\nname = 'b'", "line 1: 'shot' is spelled in two ways");
}

TEST_CASE("A shot's kind of world replaces the default's") {
  const std::string shots = "[[shot]]\nname = 'a'\nseed = 7\n[[shot]]\nname = 'b'\nworld = 'b.cw'";
  CHECK(options_in("world = 'all.cw'\n" + shots) == " --seed 7\n in/b.cw\n");
  CHECK(options_in("seed = 2\nworld-size = '16x16x16'\n" + shots) == " --seed 7 --world-size 16x16x16\n in/b.cw\n");
}

TEST_CASE("Paths start from the suite's folder") {
  const std::string text = "replay = 'r'\n[[shot]]\nname = 'v1.2/a.b'\nworld = '../w.cw'\ntextures = '/packs/t.zip'";
  CHECK(options_in(text) == " in/../w.cw --textures /packs/t.zip --replay in/r\n");
  const Suite suite = parse_suite(text, "in/suite.toml");
  CHECK(suite.golden_of(suite.shots[0]) == "in/golden/v1.2/a.b.ppm");
}

TEST_CASE("A suite reads the same as Windows saves it") {
  CHECK(options_in("\xEF\xBB\xBF# Ours\r\n\r\n[[shot]]\r\n\tname\t= 'a'  \r\n\tseed = 3") == " --seed 3\n");
  check_refused(std::string("\xFF\xFE[\0[\0", 6), "this should be TOML, but it is UTF-16");
}

TEST_CASE("Each mistake in a suite is reported with its line") {
  const std::string shot = "[[shot]]\nname = 'a'\n";
  check_refused("", "the suite has no shots");
  check_refused("new_key = 1\nversion = 2\n" + shot, "line 2: this softvox reads suites of version = 1");
  check_refused("shot = []", "the suite has no shots");
  check_refused(shot + "look = classic", "line 3: this is not valid TOML");
  check_refused(shot + "zoom = 1\ncamara = 2", "line 3: unknown key 'zoom'; the keys are ");
  check_refused(shot + "camara = 2", "line 3: unknown key 'camara'; did you mean 'camera'?");
  check_refused(shot + "szie = 2", "line 3: unknown key 'szie'; did you mean 'size'?");
  check_refused("WorldSize = 2\n" + shot, "line 1: unknown key 'WorldSize'; did you mean 'world-size'?");
  check_refused("\n[[shots]]\nname = 'a'", "line 2: unknown key 'shots'; did you mean 'shot'?");
  check_refused("[shot]\nname = 'a'", "line 1: start each shot with [[shot]]");
  check_refused("name = 'a'", "line 1: a name belongs to one shot");
  check_refused(shot + "[[shot]]\nseed = 1", "line 3: this shot has no name");
  check_refused(shot + "[[shot]]\n\nname = 'A'", "line 5: the name 'A' is a duplicate of that on line 2");
  check_refused(shot + "seed = 1\nworld = 'w'", "line 4: 'world' cannot go with 'seed' on line 3");
  check_refused(shot + "max_pixels = 1\nmax-pixels = 2", "line 4: 'max-pixels' cannot go with 'max_pixels'");
  check_refused(shot + "background = 'none'", "line 1: PPM has no transparency");
  for (const std::string setting :
       {"size = 0", "size = []", "seed = 1.5", "fov = nan", "hud = 1", "world = 3", "world = ''", "format = 'jpg'",
        "tolerance = 256", "max-pixels = -1", "camera = [[1]]", "ticks = 2024-01-01", "background = 0x0a0a0a"})
    check_refused(shot + setting, "line 3: " + setting.substr(0, setting.find(' ')) + ": ");
}

TEST_CASE("Names may differ in the case of letters other than A to Z") {
  CHECK(parse_suite("[[shot]]\nname = 'É'\n[[shot]]\nname = 'é'", "s.toml").shots.size() == 2);
}

TEST_CASE("No name leaves the golden folder, or gives one file two names") {
  for (const std::string name :
       {"", "..", "../a", "a/../../b", "/a", "a/", "a//b", "./a", "..\\\\a", "a\\nb", "\\u0000"})
    check_refused("[[shot]]\nname = \"" + name + '"', "line 2: name: ");
  check_refused("[[shot]]\nname = '" + std::string(300, 'a') + "'", "line 2: name: ");
}

TEST_CASE("The shards take every shot once, in even shares") {
  Suite suite;
  suite.shots.resize(10);
  for (int count = 1; count <= 12; ++count) {
    ShotList taken;
    for (int number = 1; number <= count; ++number) {
      const ShotList part = select_shots(suite, {}, shard_type().parse(fmt::format("{}/{}", number, count)));
      CHECK(std::ssize(part) >= 10 / count);
      CHECK(std::ssize(part) <= (10 + count - 1) / count);
      taken.insert(taken.end(), part.begin(), part.end());
    }
    CHECK(taken == select_shots(suite));
  }
  for (const std::string text : {"", "1", "0/2", "3/2", "1/0", "1/2/3", "a/b"})
    CHECK(contains(error_of([&] { shard_type().parse(text); }), "such as 2/4"));
}

}  // namespace softvox::test
