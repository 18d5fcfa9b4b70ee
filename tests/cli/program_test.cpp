#include "base/version.h"
#include "cli/terminal.h"

namespace softvox::test {

TEST_CASE("The help lists the commands, and each has its own with an example") {
  const Terminal terminal;
  const std::string help = terminal.expect(0, "softvox --help").out;
  for (const std::string command : {"render", "diff", "check", "bench", "info", "convert", "serve"}) {
    CHECK(contains(help, command));
    const std::string own_help = terminal.expect(0, "softvox " + command + " --help").out;
    CHECK(contains(own_help, "  softvox " + command));
    CHECK_FALSE(contains(own_help, "Excludes"));
  }
  CHECK(terminal.expect(0, "softvox --version").out ==
        fmt::format("softvox {} (render version {})\n", version(), kRenderVersion));
}

TEST_CASE("Bad usage is one line and exit code 2") {
  const Terminal terminal;
  terminal.expect_refusal("softvox rendr", "rendr: there is no such command");
  terminal.expect_refusal("softvox render", "--output is required");
  terminal.expect_refusal("softvox --threads 2 render -o a.png", "write `softvox render ...`");
  terminal.expect_refusal("softvox diff a.png", "softvox diff --help");
  terminal.expect_refusal("softvox check", "SUITE is required");
  terminal.expect_refusal("softvox render -o a.png --colour red", "--colour");
  terminal.expect_refusal("softvox render -o a.png --threads 0", "--threads");
  terminal.expect_refusal("softvox render -o a.png --isa mmx", "no instruction set 'mmx'");
  terminal.expect_refusal("softvox render 'two\nlines.cw' -o a.png", "two\\x0alines.cw");
}

TEST_CASE("A mistyped option or command is named, with a suggestion") {
  const Terminal terminal;
  terminal.expect_refusal("softvox render --seed 1 --sise 64x64 -o a.png",
                          "unknown option '--sise'; did you mean --size?");
  terminal.expect_refusal("softvox render -size 64x64 -o a.png", "did you mean --size?");
  terminal.expect_refusal("softvox render -output a.png", "did you mean --output?");
  terminal.expect_refusal("softvox bench --sweepsizes=8x8", "did you mean --sweep-sizes?");
  terminal.expect_refusal("softvox rendr", "did you mean `softvox render`?");
}

TEST_CASE("Names may be in any case, and numbers need no quotes round their spaces") {
  const Terminal terminal;
  CHECK((terminal.expect(0, "softvox Render --World_Size=32x32x32 --size 48 x 32 --camera -1, 30, 40 -35 20 -o-").out ==
         terminal.expect(0, "softvox render -o - --camera -1,30,40,-35,20" + kSmallShot).out));
}

TEST_CASE("render draws the very frames of a scene that bench times") {
  const Terminal terminal;
  const std::string scene = " --scene edit --seed 3 --size 48x32";
  // On a busy machine, bench has a notice for stderr.
  const std::string times =
      terminal.expect(0, "softvox bench --passes 1 --csv t.csv" + scene + " >log 2>&1 && cat t.csv").out;
  const nlohmann::json hashes = terminal.expect(0, "softvox render --json -o f-%02d.ppm" + scene).json().at("hashes");
  REQUIRE(hashes.size() == 24);
  for (const nlohmann::json& hash : hashes) CHECK(contains(times, hash.get<std::string>()));
  CHECK(terminal.expect(0, "softvox render --json --frame 9 -o f.ppm" + scene).json().at("hash") == hashes[9]);
}

TEST_CASE("bench takes any eye that render takes") {
  CHECK(Terminal().run("softvox bench --look smooth --camera 30000,40,-9000,0,0 --passes 1" + kSmallShot).code == 0);
}

TEST_CASE("A limit on the size of files is one line and exit code 2 in every command") {
  const Terminal terminal;
  terminal.write("suite.toml", kSmallSuite + "[[shot]]\nname = 'a'");
  terminal.expect(0, "softvox render -o a.ppm --save a.cw" + kSmallShot + "&& touch log");
  for (const std::string command :
       {"convert a.cw b.cw", "diff a.ppm a.ppm -o b.ppm", "check suite.toml --update",
        "render a.cw --size 48x32 -o - >log", "bench a.cw --size 48x32 --passes 1 --json >log", "render --help >log"})
    terminal.expect_refusal("ulimit -f 1; softvox " + command, "cannot write");
}

TEST_CASE("No display, home, writable working folder or particular locale is needed") {
  const Terminal terminal;
  terminal.write("suite.toml", kSmallSuite + "[[shot]]\nname = 'é'\ncamera = [16.5, 30.25, 40, 0, 22.5]\nfov = 60.5");
  const std::string commands = "softvox check ../suite.toml --json && softvox render -o -" + kSmallShot +
                               "--camera 16.5,30.25,40,0,22.5 --fov 60.5 | softvox diff /dev/stdin ../golden/é.ppm";
  terminal.expect(0, "softvox check suite.toml --update && mkdir -m 555 read-only");
  const std::string usual = terminal.expect(0, "cd read-only && " + commands).out;
  const std::set<std::string> before = terminal.files();
  for (const std::string locale : {"C", "C.UTF-8", "de_DE.UTF-8", "tr_TR.UTF-8", "no such locale"}) {
    const Outcome bare = terminal.run(
        fmt::format("cd read-only; unset DISPLAY WAYLAND_DISPLAY HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_RUNTIME_DIR;"
                    "export TMPDIR=missing LC_ALL='{}'; {}",
                    locale, commands));
    INFO(locale << ": " << bare.err);
    CHECK(bare.code == 0);
    CHECK(bare.out == usual);
  }
  CHECK(terminal.files() == before);  // The folder's permissions do not stop root.
}

}  // namespace softvox::test
