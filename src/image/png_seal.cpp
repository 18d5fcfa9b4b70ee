#include "image/png_seal.h"

#include <xxhash.h>

#include <algorithm>

#include "encoding/byte_io.h"
#include "encoding/compression.h"

namespace softvox {
namespace {

/// The case of its letters marks it as optional, private, and not to be copied by an editor.
constexpr std::string_view kSealType = "svSL";
constexpr std::string_view kClosingChunk{"\0\0\0\0IEND\xAE\x42\x60\x82", 12};

/// The seal's chunk and the closing one.
Bytes sealed_end(ByteSpan before, std::string_view picture) {
  Bytes content;
  append(content, bytes_of(kSealType));
  append_number(content, std::uint64_t{XXH3_64bits_withSeed(before.data(), before.size(),
                                                            XXH3_64bits(picture.data(), picture.size()))});
  Bytes end;
  append_number(end, static_cast<std::uint32_t>(content.size() - kSealType.size()));
  append(end, content);
  append_number(end, crc32_of(content));
  append(end, bytes_of(kClosingChunk));
  return end;
}

}  // namespace

Bytes seal_png(ByteSpan png, std::string_view picture) {
  Bytes file(png.begin(), png.end() - kClosingChunk.size());
  append(file, sealed_end(file, picture));
  return file;
}

bool is_sealed_png_of(ByteSpan file, std::string_view picture) {
  const std::size_t end_size = sealed_end({}, {}).size();
  return file.size() > end_size &&
         std::ranges::equal(file.last(end_size), sealed_end(file.first(file.size() - end_size), picture));
}

}  // namespace softvox
