#include "encoding/compression.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <new>

#include "encoding/gzip_reader.h"

namespace softvox {
namespace {

template <class Codec>
auto owning(Codec* codec, void (*release)(Codec*)) {
  if (!codec) throw std::bad_alloc();
  return std::unique_ptr<Codec, void (*)(Codec*)>(codec, release);
}

}  // namespace

Error bad_stream() { return Error("the compressed data is cut short or damaged; get a new copy of the file"); }

bool is_gzip(ByteSpan bytes) { return text_of(bytes).starts_with("\x1f\x8b\x08"); }

Buffer deflate_all(ByteSpan content, Wrapper wrapper, Compression compression) {
  const auto codec = owning(libdeflate_alloc_compressor(static_cast<int>(compression)), libdeflate_free_compressor);
  const auto compress = std::array{libdeflate_gzip_compress, libdeflate_zlib_compress,
                                   libdeflate_deflate_compress}[static_cast<int>(wrapper)];
  // The bound for gzip holds for the others too, whose wrappers are smaller.
  Buffer stream(libdeflate_gzip_compress_bound(codec.get(), content.size()));
  stream.resize(compress(codec.get(), content.data(), content.size(), stream.data(), stream.size()));
  invariant(stream.size() > 0, "a stream fits in its bound");
  return stream;
}

std::optional<Buffer> inflate_all(ByteSpan stream, Wrapper wrapper, std::size_t limit) {
  const auto codec = owning(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  const auto decompress = std::array{libdeflate_gzip_decompress_ex, libdeflate_zlib_decompress_ex,
                                     libdeflate_deflate_decompress_ex}[static_cast<int>(wrapper)];
  Buffer content(std::min(limit, stream.size() * kMaxInflation));
  std::size_t size = 0;
  do {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    const libdeflate_result result = decompress(codec.get(), stream.data(), stream.size(), content.data() + size,
                                                content.size() - size, &consumed, &produced);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE && content.size() == limit) return std::nullopt;
    if (result != LIBDEFLATE_SUCCESS) throw bad_stream();
    stream = stream.subspan(consumed);
    size += produced;
  } while (wrapper == Wrapper::gzip && is_gzip(stream));
  content.resize(size);
  return content;
}

bool inflate_zlib_into(ByteSpan stream, std::span<std::uint8_t> content) {
  const auto codec = owning(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  return libdeflate_zlib_decompress(codec.get(), stream.data(), stream.size(), content.data(), content.size(),
                                    nullptr) == LIBDEFLATE_SUCCESS;
}

Buffer inflate_head(ByteSpan gzip, std::size_t count) {
  Buffer head(count);
  head.resize(GzipReader(gzip).read({head.data(), count}));
  return head;
}

std::uint32_t crc32_of(ByteSpan bytes, std::uint32_t before) {
  return bytes.empty() ? before : libdeflate_crc32(before, bytes.data(), bytes.size());
}

std::uint32_t adler32_of(ByteSpan bytes) { return libdeflate_adler32(1, bytes.data(), bytes.size()); }

}  // namespace softvox
