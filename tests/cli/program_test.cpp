#include "base/version.h"
#include "cli/terminal.h"

namespace softvox::test {

TEST_CASE("The help lists the commands, and each has its own with an example") {
  const Terminal terminal;
  const std::string help = terminal.expect(0, "softvox --help").out;
  for (const std::string command : {"render", "diff", "check", "bench", "info", "convert"}) {
    CHECK(contains(help, command));
    CHECK(contains(terminal.expect(0, "softvox " + command + " --help").out, "  softvox " + command));
  }
  CHECK(terminal.expect(0, "softvox --version").out ==
        fmt::format("softvox {} (render version {})\n", version(), kRenderVersion));
}

TEST_CASE("Bad usage is one line and exit code 2") {
  const Terminal terminal;
  terminal.expect_refusal("softvox rendr", "rendr: there is no such command");
  terminal.expect_refusal("softvox render", "--output is required");
  terminal.expect_refusal("softvox diff a.png", "softvox diff --help");
  terminal.expect_refusal("softvox check", "SUITE is required");
  terminal.expect_refusal("softvox render -o a.png --colour red", "--colour");
  terminal.expect_refusal("softvox render -o a.png --threads 0", "--threads");
  terminal.expect_refusal("softvox render -o a.png --isa mmx", "no instruction set 'mmx'");
  terminal.expect_refusal("softvox render 'two\nlines.cw' -o a.png", "two\\x0alines.cw");
}

TEST_CASE("A world that is converted keeps its facts") {
  const Terminal terminal;
  terminal.expect(0, "softvox render -o a.ppm --save a.cw" + kSmallShot + "&& softvox convert a.cw b.cw");
  const nlohmann::json facts = terminal.expect(0, "softvox info b.cw").json();
  CHECK(facts["size"] == nlohmann::json{32, 32, 32});
  CHECK(facts["blocks_crc32"] == terminal.expect(0, "softvox info --world-size 32x32x32").json()["blocks_crc32"]);
  terminal.expect_refusal("softvox convert a.ppm c.cw", "a.ppm: this is");
  terminal.expect_refusal("softvox info nothing.cw", "nothing.cw: cannot read");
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
        "cd read-only; unset DISPLAY WAYLAND_DISPLAY HOME XDG_DATA_HOME XDG_CONFIG_HOME XDG_RUNTIME_DIR;"
        "export TMPDIR=missing LC_ALL='" +
        locale + "';" + commands);
    INFO(locale << ": " << bare.err);
    CHECK(bare.code == 0);
    CHECK(bare.out == usual);
  }
  CHECK(terminal.files() == before);  // The folder's permissions do not stop root.
}

}  // namespace softvox::test
