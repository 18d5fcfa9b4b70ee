#include "os/file.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "support/files.h"

namespace softvox::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("A new file's permissions follow the umask, and a replaced file keeps its own") {
  const ScratchFolder folder;
  const mode_t old_mask = umask(027);
  write_file(folder / "a", "1");
  umask(old_mask);
  CHECK(fs::status(folder / "a").permissions() == fs::perms{0640});
  fs::permissions(folder / "a", fs::perms{0604});
  write_file(folder / "a", "2");
  CHECK(fs::status(folder / "a").permissions() == fs::perms{0604});
}

TEST_CASE("Writing through a link keeps the link, even if its target is new") {
  const ScratchFolder folder;
  fs::create_directory(folder / "real");
  fs::create_symlink("real/target", folder / "link");
  for (const std::string content : {"new", "replaced"}) {
    write_file(folder / "link", content);
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(content_of(folder / "real/target") == content);
  }
  fs::create_symlink("loop", folder / "loop");
  CHECK(contains(error_of([&] { write_file(folder / "loop", "x"); }), "loop: cannot write"));
}

TEST_CASE("A pipe is written to and read from, and stays a pipe") {
  const ScratchFolder folder;
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  const std::string content(3 * kMebibyte + 1, 'x');
  auto writer = std::async(std::launch::async, [&] { write_file(folder / "pipe", content, Durability::synced); });
  CHECK((text_of(read_file(folder / "pipe", content.size())) == content));
  writer.get();
  CHECK(fs::is_fifo(folder / "pipe"));
}

TEST_CASE("A write that fails half way leaves the old file, and nothing else") {
  const ScratchFolder folder;
  const fs::path path = folder.write("save", "old");
  rlimit old_limit{};
  getrlimit(RLIMIT_FSIZE, &old_limit);
  const rlimit small{10, old_limit.rlim_max};
  const auto old_handler = std::signal(SIGXFSZ, SIG_IGN);
  std::string message;
  setrlimit(RLIMIT_FSIZE, &small);
  try {
    write_file(path, std::string(100, 'x'));
  } catch (const Error& error) {
    message = error.what();
  }
  setrlimit(RLIMIT_FSIZE, &old_limit);
  std::signal(SIGXFSZ, old_handler);
  CHECK(contains(message, "free some space"));
  CHECK(content_of(path) == "old");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("Writing to /dev/stderr adds to the log that it leads to") {
  const ScratchFolder folder;
  const int log = open(folder.write("log", "earlier ").c_str(), O_WRONLY | O_APPEND);
  const int original = dup(STDERR_FILENO);
  dup2(log, STDERR_FILENO);
  CHECK_NOTHROW(write_file("/dev/stderr", "later"));
  dup2(original, STDERR_FILENO);
  close(original);
  close(log);
  CHECK(content_of(folder / "log") == "earlier later");
}

TEST_CASE("Only the user can read a private file, even if it replaces another") {
  const ScratchFolder folder;
  for (const fs::path& path : {folder / "new/secret", folder.write("old", "for all")}) {
    write_private_file(path, "secret");
    CHECK(content_of(path) == "secret");
    CHECK(fs::status(path).permissions() == fs::perms{0600});
  }
}

TEST_CASE("An endless device and a link into a missing folder are refused") {
  const ScratchFolder folder;
  CHECK(contains(error_of([] { read_file("/dev/zero", 3); }), "over the limit of 3 bytes"));
  fs::create_symlink("unmounted/disk", folder / "link");
  for (const std::string name : {"link", "link/file"})
    CHECK(contains(error_of([&] { check_writable(folder / name); }), "cannot write"));
}

}  // namespace
}  // namespace softvox::test
