#include "encoding/zip_archive.h"

#include "support/catch.h"
#include "support/image_files.h"

namespace softvox::test {

TEST_CASE("A zip lists its files, and gives the start of each") {
  const Bytes file = zip_file({{"a/", {}}, {"a/first", big_endian("123456")}, {"second", {}}});
  const ZipArchive archive(file);
  CHECK(archive.names() == std::vector<std::string>{"first", "second"});
  CHECK(text_of(archive.read_start("first", 4)) == "1234");
  CHECK(text_of(archive.read_start("first", 9)) == "123456");
}

TEST_CASE("A part of a split zip is not called damaged") {
  Bytes file = zip_file({{"a", {}}});
  file[file.size() - 18] = 1;  // The number of this disk,
  file[file.size() - 16] = 1;  // and of the one on which the directory starts.
  CHECK(contains(error_of([&] { ZipArchive{file}; }), "one part of a split zip"));
}

}  // namespace softvox::test
