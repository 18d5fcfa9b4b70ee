#include "os/file.h"

#include "support/files.h"

namespace softvox::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("A file is written whole, replaced, and read back") {
  const ScratchFolder folder;
  const Durability durability = GENERATE(Durability::cached, Durability::synced);
  for (const std::string content : {"the first, and longer", "second", ""}) {
    write_file(folder / "a", content, durability);
    CHECK(text_of(read_file(folder / "a", content.size())) == content);
    CHECK(files_in(folder) == 1);
  }
}

TEST_CASE("A name may be in any script") {
  const ScratchFolder folder;
  const std::string name = "Мир 世界 🌍 é.cw";
  write_file(folder / "карты" / name, "x");
  CHECK(fs::directory_iterator(folder / "карты")->path().filename().string() == name);
  CHECK(text_of(read_file(folder / "карты" / name, 1)) == "x");
  CHECK(real_path("missing/../карты/" + name, real_path(folder.path())) == real_path(folder.path()) / "карты" / name);
}

TEST_CASE("A write whose content fails half way leaves the old file, and nothing else") {
  const ScratchFolder folder;
  const fs::path path = folder.write("save", "old");
  const ByteSource failing([](const ByteSink& write) {
    write(bytes_of("half"));
    throw Error("no more");
  });
  CHECK(contains(error_of([&] { write_file(path, failing); }), "save: no more"));
  CHECK(content_of(path) == "old");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("File errors name the path, the cause and a remedy") {
  const ScratchFolder folder;
  const auto reading = [](const fs::path& path) { return error_of([&] { read_file(path, 3); }); };
  const auto writing = [](const fs::path& path) { return error_of([&] { write_file(path, "x"); }); };
  CHECK(reading(folder / "no") ==
        (folder / "no").string() + ": cannot read: No such file or directory; check the path");
  CHECK(contains(reading(folder.path()), "not a folder"));
  CHECK(contains(reading(folder.write("long", "1234")), "over the limit of 3 bytes"));
  CHECK(contains(writing(folder / "long/a"), "Not a directory"));
  CHECK(contains(writing(folder / "no/"), "not a folder"));
  CHECK(contains(writing(folder.path()), "not a folder"));
  CHECK(files_in(folder) == 1);
}

TEST_CASE("Missing folders are made by writing, and not by checking") {
  const ScratchFolder folder;
  check_writable(folder / "a/b/c");
  CHECK(files_in(folder) == 0);
  write_file(folder / "a/b/c", "x");
  CHECK(content_of(folder / "a/b/c") == "x");
  for (const std::string name : {"a", "new/", "a/b/c/d/e"})
    CHECK(contains(error_of([&] { check_writable(folder / name); }), "cannot write"));
}

TEST_CASE("A large file of the wrong kind is refused from its start") {
  const ScratchFolder folder;
  fs::resize_file(folder.write("big", "x"), 100 * kMebibyte);
  const auto refuse = [](ByteSpan start) { throw Error("saw {} MiB", start.size() / kMebibyte); };
  CHECK(contains(error_of([&] { read_file(folder / "big", 200 * kMebibyte, refuse); }), "big: saw 8 MiB"));
  fs::resize_file(folder / "big", 9 * kMebibyte);
  CHECK(read_file(folder / "big", 9 * kMebibyte).size() == 9 * kMebibyte);
}

}  // namespace
}  // namespace softvox::test
