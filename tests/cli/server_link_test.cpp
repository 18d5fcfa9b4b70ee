#include "cli/terminal.h"

namespace softvox::test {

TEST_CASE("no mistake on a command line prints a link's mppass") {
  const Terminal terminal;
  // Each of these is refused before any connection is made.
  for (const char* arguments :
       {"info LINK LINK", "info x LINK", "diff LINK a.cw", "convert a.cw LINK", "render LINK -o pictures/",
        "render -oLINK", "render --textures=LINK", "play LINK --record moves.txt", "info LINK/more"}) {
    std::string script = std::string("softvox ") + arguments;
    for (std::size_t at = 0; (at = script.find("LINK")) != std::string::npos;)
      script.replace(at, 4, "mc://127.0.0.1/me/s3cret");
    const Outcome outcome = terminal.run(script);
    INFO(script << '\n' << outcome.err);
    CHECK(outcome.code == 2);
    CHECK_FALSE(contains(outcome.out + outcome.err, "s3cret"));
  }
  CHECK(terminal.files().empty());
}

}  // namespace softvox::test
