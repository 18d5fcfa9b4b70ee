// A DEFLATE stream (RFC 1951) is a series of blocks that may start and end at any bit. The first bit of a block says
// whether it is the last. libdeflate writes only whole streams, so each part is made to go on: that bit is cleared in
// its last block, and an empty stored block is added, which ends on a byte's boundary.
#include "encoding/gzip_writer.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <new>
#include <vector>

#include "base/parallel.h"
#include "encoding/byte_io.h"
#include "encoding/compression.h"

namespace softvox {
namespace {

/// Where the last block of a stream starts and ends, in bits.
struct LastBlock {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// zlib inflates the stream into `scratch`, which has room for all of it, and stops after each block.
LastBlock find_last_block(ByteSpan stream, Buffer& scratch) {
  constexpr int kUnusedBits = 63;  // These two are fields of z_stream::data_type.
  constexpr int kIsLastBlock = 64;
  z_stream zlib{};
  if (inflateInit2(&zlib, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  zlib.next_in = const_cast<Bytef*>(stream.data());
  zlib.avail_in = static_cast<uInt>(stream.size());
  zlib.next_out = scratch.data();
  zlib.avail_out = static_cast<uInt>(scratch.size());
  LastBlock block;
  int status = Z_OK;
  while (status == Z_OK && (zlib.data_type & kIsLastBlock) == 0) {
    status = inflate(&zlib, Z_BLOCK);
    block = {block.end, 8 * (stream.size() - zlib.avail_in) - (zlib.data_type & kUnusedBits)};
  }
  inflateEnd(&zlib);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  invariant(status == Z_OK, "zlib reads what libdeflate wrote");
  return block;
}

void make_stream_go_on(Buffer& stream, Buffer& scratch) {
  constexpr std::size_t kBlockHeaderBits = 3;  // All are 0 in a stored block that is not the last.
  constexpr std::array<std::uint8_t, 4> kEmptyLength{0, 0, 0xFF, 0xFF};
  const LastBlock last = find_last_block(stream, scratch);
  const std::size_t padded_size = (last.end + kBlockHeaderBits + 7) / 8;
  stream.resize(padded_size + kEmptyLength.size());
  std::uint8_t* const bytes = stream.data();
  bytes[last.start / 8] &= static_cast<std::uint8_t>(~(1U << last.start % 8));
  const std::size_t used_size = (last.end + 7) / 8;
  bytes[used_size - 1] &= static_cast<std::uint8_t>(0xFFU >> (8 * used_size - last.end));
  std::fill(bytes + used_size, bytes + padded_size, 0);
  std::ranges::copy(kEmptyLength, bytes + padded_size);
}

struct DeflatedPart {
  Buffer blocks;
  std::size_t content_size = 0;
  std::uint32_t crc = 0;
};

}  // namespace

Buffer gzip_of_parts(int count, const std::function<Buffer(int index)>& part) {
  // RFC 1952: DEFLATE, with no flags, no time and an unknown system.
  constexpr std::array<std::uint8_t, 10> kHeader{0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 255};
  std::vector<DeflatedPart> parts(count);
  parallel_for(count, [&](int index) {
    Buffer content = part(index);
    parts[index] = {deflate_all(content, Wrapper::none, Compression::fast), content.size(), crc32_of(content)};
    if (index < count - 1) make_stream_go_on(parts[index].blocks, content);
  });

  uLong crc = 0;
  std::size_t content_size = 0;
  std::size_t blocks_size = 0;
  for (const DeflatedPart& each : parts) {
    crc = crc32_combine(crc, each.crc, static_cast<z_off_t>(each.content_size));
    content_size += each.content_size;
    blocks_size += each.blocks.size();
  }
  Bytes trailer;
  for (const std::size_t number : {std::size_t{crc}, content_size})
    append_number(trailer, static_cast<std::uint32_t>(number), std::endian::little);

  Buffer file(kHeader.size() + blocks_size + trailer.size());
  std::uint8_t* end = std::ranges::copy(kHeader, file.data()).out;
  for (const DeflatedPart& each : parts) end = std::ranges::copy(ByteSpan(each.blocks), end).out;
  std::ranges::copy(trailer, end);
  return file;
}

}  // namespace softvox
