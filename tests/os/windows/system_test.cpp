#include <windows.h>
// The rest of the system's headers need that one first.
#include <aclapi.h>

#include <future>

#include "os/calendar.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "os/process.h"
#include "support/files.h"

namespace softvox::test {
namespace {

TEST_CASE("A lock keeps others out until its holder ends, and a file left behind is no lock") {
  const ScratchFolder folder;
  const std::filesystem::path save = folder / "save.cw";
  folder.write(".save.cw.lock", "");
  CHECK_FALSE(FileLock::is_locked(save));
  std::unique_ptr<FileLock> lock = FileLock::try_lock_beside(save);
  CHECK(lock);
  CHECK(FileLock::is_locked(folder / "SAVE.CW"));
  CHECK_FALSE(FileLock::try_lock_beside(save));
  CHECK(FileLock::try_lock_beside(folder / "other.cw"));
  lock.reset();
  CHECK(files_in(folder) == 0);
}

TEST_CASE("A write waits for a program that has the file open for a moment") {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.write("save", "old");
  std::ifstream scanner(path);
  auto writer = std::async(std::launch::async, [&] { write_file(path, "new"); });
  CHECK(writer.wait_for(std::chrono::milliseconds(30)) == std::future_status::timeout);
  scanner.close();
  writer.get();
  CHECK(content_of(path) == "new");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("Names that Windows forbids are refused, and a device is written to") {
  const ScratchFolder folder;
  for (const std::string name : {"what?.png", "12:30.png"})
    CHECK(contains(error_of([&] { write_file(folder / name, "x"); }), "Windows does not allow this name"));
  write_file("NUL", "x");
  CHECK(status_of("NUL").type == FileType::stream);
  CHECK(files_in(folder) == 0);
}

TEST_CASE("A path may have any case, and more than 260 letters") {
  const ScratchFolder folder;
  const std::filesystem::path path = folder / std::string(250, 'a');
  write_file(path, "x");
  CHECK(text_of(read_file(path, 1)) == "x");
  CHECK(status_of(folder / std::string(250, 'A')).identity == status_of(path).identity);
  CHECK(std::abs(modification_time(path) / 1'000'000'000 - std::time(nullptr)) < 600);
}

TEST_CASE("A path on the network keeps its server") {
  CHECK(absolute_path(R"(\\server\share\a\..\b.cw)").string() == R"(\\server\share\b.cw)");
}

TEST_CASE("Everyone else is kept out of a private file") {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.write("secret", "for all");
  write_private_file(path, "secret");
  CHECK(content_of(path) == "secret");
  ACL* rules = nullptr;
  PSECURITY_DESCRIPTOR permissions = nullptr;
  REQUIRE(GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &rules,
                                nullptr, &permissions) == ERROR_SUCCESS);
  for (DWORD index = 0; index < rules->AceCount; ++index) {
    void* rule = nullptr;
    REQUIRE(GetAce(rules, index, &rule));
    for (const WELL_KNOWN_SID_TYPE others : {WinWorldSid, WinAuthenticatedUserSid, WinBuiltinUsersSid})
      CHECK_FALSE(IsWellKnownSid(&static_cast<ACCESS_ALLOWED_ACE*>(rule)->SidStart, others));
  }
  LocalFree(permissions);
}

TEST_CASE("Words are quoted for the Command Prompt") {
  const std::pair<std::string, std::string> cases[] = {
      {R"(C:\maps\a.cw)", R"(C:\maps\a.cw)"}, {"", R"("")"},
      {"it's 1,2 & 3", R"("it's 1,2 & 3")"},  {R"(my maps\)", R"("my maps\\")"},
      {"a%PATH%b", R"("a"^%"PATH"^%"b")"},    {R"(a\"b)", R"("a\\"\^""b")"}};
  for (const auto& [text, word] : cases) CHECK(shell_word(text) == word);
}

}  // namespace
}  // namespace softvox::test
