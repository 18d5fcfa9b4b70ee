#include "terminal.h"

namespace softvox::test {

TEST_CASE("Failures are shown only on request, and render with no -o stays an error for a script") {
  const Terminal terminal;
  terminal.expect_refusal("softvox render" + kSmallShot, "--output is required");
  CHECK(contains(terminal.expect(0, "softvox render --graphics kitty" + kSmallShot).out, "\x1b_Ga=T"));

  terminal.write("suite.toml", kSmallSuite + "[[shot]]\nname = 'a'\n");
  terminal.expect(0, "softvox check suite.toml --update --show && cp golden/a.ppm before.ppm");
  terminal.flip_bit("golden/a.ppm", 5, 5);
  for (const std::string command : {"softvox check suite.toml", "softvox diff before.ppm golden/a.ppm"}) {
    CHECK_FALSE(contains(terminal.expect(1, command).out, "\x1b"));
    CHECK(contains(terminal.expect(1, command + " --show --graphics blocks").out, "8;2;230;0;40"));
  }
}

TEST_CASE("Control characters in a file's name are spelt out, and JSON still gives the name") {
  const Terminal terminal;
  const std::string name = "a\x1b[2J\u009b";
  terminal.write(name + "/suite.toml", kSmallSuite + "[[shot]]\nname = 'a'\n");
  CHECK(contains(terminal.expect(1, "softvox check */suite.toml").out, "a\\u001b[2J\\u009b/golden"));
  const Outcome as_json = terminal.expect(1, "softvox check */suite.toml --json");
  CHECK_FALSE(contains(as_json.out, "\u009b"));
  CHECK(as_json.json()["suite"] == name + "/suite.toml");
  terminal.expect_refusal("softvox info */none.cw\u009b", "none.cw\\x9b");
}

}  // namespace softvox::test
