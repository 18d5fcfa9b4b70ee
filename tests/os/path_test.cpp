#include "os/path.h"

#include "support/files.h"

namespace softvox::test {
namespace {

TEST_CASE("A pattern matches as in a shell") {
  const auto [name, pattern, matches] = GENERATE(table<std::string, std::string, bool>({{"a.cw", "*.cw", true},
                                                                                        {"a.cw", "*.CW", false},
                                                                                        {"a.cw.old", "*.cw", false},
                                                                                        {"", "**", true},
                                                                                        {"a", "", false},
                                                                                        {"a/b", "a?b", true},
                                                                                        {"abcabd", "*ab?*d", true},
                                                                                        {"abcabd", "*abd*c", false},
                                                                                        {"m5", "m[0-9]", true},
                                                                                        {"m5", "m[!0-9]", false},
                                                                                        {"m-", "m[a-]", true},
                                                                                        {"m]", "m[]a]", true},
                                                                                        {"m[a", "m[a", true},
                                                                                        {"mb", "m[ac]", false}}));
  CAPTURE(name, pattern);
  CHECK(matches_pattern(name, pattern) == matches);
}

TEST_CASE("All the names of a file have one identity") {
  const ScratchFolder folder;
  std::filesystem::create_hard_link(folder.write("a", "123"), folder / "link");
  CHECK(status_of(folder / "link").identity == status_of(folder / "a").identity);
  CHECK(status_of(folder.write("b", "123")).identity != status_of(folder / "a").identity);
  CHECK(status_of(folder / "a").size == 3);
  CHECK(status_of(folder.path()).type == FileType::folder);
  CHECK(status_of(folder / "c").type == FileType::missing);
}

}  // namespace
}  // namespace softvox::test
