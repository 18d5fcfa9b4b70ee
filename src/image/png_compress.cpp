// ISA-L deflates three times as fast as libdeflate, and can make one stream of strips that are deflated apart. But it
// spends more bits on long runs, so a picture that is mostly flat goes to libdeflate.
#include "image/png_compress.h"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

#include "base/error.h"
#include "base/parallel.h"
#include "encoding/compression.h"
#include "image/png_filter.h"
#include "image/samples.h"

namespace softvox {
namespace {

/// A strip has about this many pixels, whatever the number of threads.
constexpr std::size_t kStripPixels = 1 << 17;

/// Whether few of the pixels differ from the one to their left. It looks only at some of the rows.
bool is_flat(const Image& image) {
  constexpr int kRowStep = 13;  // It shares no factor with the sizes of textures and of a map's blocks.
  constexpr int kFlatRunLength = 12;
  int pixels = 0;
  int changes = 0;
  for (int y = 0; y < image.height; y += kRowStep, pixels += image.width)
    for (int x = 1; x < image.width; ++x) changes += image.at(x, y) != image.at(x - 1, y) ? 1 : 0;
  return changes * kFlatRunLength < pixels;
}

/// Each row's filter byte and samples. The filter is sub or up, and for up `top` must be 0.
Buffer filtered_rows(const Image& image, int top, int bottom, int channels, PngFilter filter) {
  const std::size_t width = image.width;
  const std::size_t row_size = width * channels;
  Buffer rows((row_size + 1) * (bottom - top));
  // Zeros stand to the left of each row, and above the first.
  Bytes above(channels + row_size);
  Bytes current(channels + row_size);
  std::uint8_t* out = rows.data();
  for (int y = top; y < bottom; ++y) {
    store_samples({&image.at(0, y), width}, channels, &current[channels]);
    const std::uint8_t* const predicted = filter == PngFilter::sub ? current.data() : &above[channels];
    *out++ = static_cast<std::uint8_t>(filter);
    out = std::transform(current.begin() + channels, current.end(), predicted, out, std::minus<std::uint8_t>());
    current.swap(above);
  }
  return rows;
}

struct DeflatedStrip {
  Buffer blocks;  ///< They end on a byte's boundary.
  std::size_t content_size = 0;
  std::uint32_t adler = 1;  ///< The Adler-32 checksum of the content.
};

DeflatedStrip deflate_strip(Buffer content, bool is_last) {
  // What does not shrink is stored, with 5 bytes for each 64 KiB.
  Buffer blocks(content.size() + content.size() / 1024 + 1024);
  Buffer working_memory(ISAL_DEF_LVL2_DEFAULT);
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_stateless_init(stream.get());
  stream->level = 2;
  stream->level_buf = working_memory.data();
  stream->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
  stream->flush = FULL_FLUSH;
  stream->end_of_stream = is_last ? 1 : 0;
  stream->next_in = content.data();
  stream->avail_in = static_cast<std::uint32_t>(content.size());
  stream->next_out = blocks.data();
  stream->avail_out = static_cast<std::uint32_t>(blocks.size());
  const int status = isal_deflate_stateless(stream.get());
  invariant(status == COMP_OK, "a strip fits in its bound");
  blocks.resize(stream->total_out);
  return {std::move(blocks), content.size(), adler32_of(content)};
}

/// Puts the strips between the header and the checksum of RFC 1950.
Buffer zlib_stream_of(const std::vector<DeflatedStrip>& strips) {
  constexpr std::string_view kHeader = "\x78\x01";  // DEFLATE with a window of 32 KiB, by a fast compressor.
  std::size_t size = kHeader.size() + sizeof(std::uint32_t);
  for (const DeflatedStrip& strip : strips) size += strip.blocks.size();
  Buffer stream(size);
  std::uint8_t* out = std::ranges::copy(kHeader, stream.data()).out;
  uLong adler = 1;
  for (const DeflatedStrip& strip : strips) {
    out = std::copy_n(strip.blocks.data(), strip.blocks.size(), out);
    adler = adler32_combine(adler, strip.adler, static_cast<z_off_t>(strip.content_size));
  }
  for (int shift = 24; shift >= 0; shift -= 8) *out++ = static_cast<std::uint8_t>(adler >> shift);
  return stream;
}

}  // namespace

Buffer compress_png_rows(const Image& image, int channels) {
  if (is_flat(image))
    return deflate_all(filtered_rows(image, 0, image.height, channels, PngFilter::up), Wrapper::zlib,
                       Compression::fastest);
  const int count = static_cast<int>((image.pixels.size() + kStripPixels - 1) / kStripPixels);
  std::vector<DeflatedStrip> strips(count);
  parallel_for(count, [&](int index) {
    const auto top_of = [&](int strip) { return image.height * strip / count; };
    strips[index] = deflate_strip(filtered_rows(image, top_of(index), top_of(index + 1), channels, PngFilter::sub),
                                  index == count - 1);
  });
  return zlib_stream_of(strips);
}

}  // namespace softvox
