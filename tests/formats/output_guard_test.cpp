#include "formats/output_guard.h"

#include <sys/stat.h>

#include "helpers.h"
#include "os/file_lock.h"

namespace softvox::test {
namespace {

struct GuardedFile {
  std::filesystem::path path;
  FileKind kind;
};

/// Empty if the guard lets the run go on.
std::string guard_says(const std::vector<GuardedFile>& inputs, const std::vector<GuardedFile>& outputs,
                       bool inputs_first = true) {
  OutputGuard guard;
  try {
    if (inputs_first)
      for (const GuardedFile& file : inputs) guard.add_input(file.path, file.kind);
    for (const GuardedFile& file : outputs) guard.add_output(file.path, file.kind);
    if (!inputs_first)
      for (const GuardedFile& file : inputs) guard.add_input(file.path, file.kind);
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

TEST_CASE("No output replaces an input, by any name", "[posix]") {
  const ScratchFolder folder;
  const std::filesystem::path input = folder.write("in/path.csv", "1,2,3,4,5");
  std::filesystem::create_symlink("in/path.csv", folder / "link");
  std::filesystem::create_symlink("in", folder / "linked");
  std::filesystem::create_hard_link(input, folder / "hard");
  const bool inputs_first = GENERATE(false, true);
  for (const std::string name : {"in/path.csv", "link", "hard", "linked/./path.csv", "missing/../link"})
    CHECK(contains(guard_says({{input, FileKind::camera_path}}, {{folder / name, FileKind::report}}, inputs_first),
                   name + ": the report would replace the camera path"));
  CHECK(guard_says({{input, FileKind::camera_path}}, {{folder.write("old.csv", "1"), FileKind::report}}).empty());

  const GuardedFile golden{folder / "in/new.png", FileKind::golden};
  CHECK(contains(guard_says({golden}, {{folder / "linked/new.png", FileKind::report}}, inputs_first), "the golden"));
  CHECK(guard_says({golden}, {golden}, inputs_first).empty());
}

TEST_CASE("A world is replaced only by one of its own format, whatever its name") {
  const ScratchFolder folder;
  const std::filesystem::path path = folder / "any.cw";
  const bool compressed = GENERATE(false, true);
  std::map<std::string, Bytes> files = small_world_files();
  files["schematic"] = nbt::write({"Schematic", {{"Width", i16(1)}}});
  files["bare"] = Bytes(4 * kMebibyte, 1);
  for (const auto& file : files) {
    CAPTURE(file.first);
    write_file(path, compressed ? gzipped(file.second) : file.second);
    CHECK(contains(guard_says({}, {{path, FileKind::replay}}), "the replay would replace a world"));
    CHECK(guard_says({{path, FileKind::world}}, {{path, FileKind::world}}).empty() == file.first.starts_with("cw/"));
    CHECK(guard_says({}, {{path, FileKind::model}}).empty() == file.first.starts_with("vox/"));
    for (const FileKind kind : {FileKind::replay_start, FileKind::model})
      CHECK_FALSE(guard_says({{path, FileKind::world}}, {{path, kind}}).empty());
  }
}

TEST_CASE("Two outputs never share a place, unless it is a pipe or a device", "[posix]") {
  const ScratchFolder folder;
  std::filesystem::create_symlink("a", folder / "link");
#ifndef _WIN32
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);  // Opening it would wait for ever.
#endif
  const auto both = [&](const std::string& first, const std::string& second) {
    return guard_says({}, {{folder / first, FileKind::report}, {folder / second, FileKind::picture}});
  };
  CHECK(contains(both("a", "link"), "the same place"));
  CHECK(contains(both("a", "a/b/c"), "the same place"));
  CHECK(contains(both("a/b/c", "a"), "needs a folder of this name"));
  CHECK(both("new/a", "new/b").empty());
  CHECK_FALSE(std::filesystem::exists(folder / "new"));
  CHECK(both("pipe", "pipe").empty());
}

TEST_CASE("What a running game has locked is not an output", "[posix]") {
  const ScratchFolder folder;
  std::filesystem::create_symlink("save.cw", folder / "link.cw");
  std::unique_ptr<FileLock> lock = FileLock::try_lock_beside(folder / "save.cw");
  CHECK(contains(guard_says({}, {{folder / "link.cw", FileKind::world}}), "a running game"));
  lock.reset();
  folder.write(".save.cw.lock", "");  // As a killed game leaves it.
  CHECK(guard_says({}, {{folder / "link.cw", FileKind::world}}).empty());
}

}  // namespace
}  // namespace softvox::test
