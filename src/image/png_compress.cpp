#include "image/png_compress.h"

#include <algorithm>

#include "encoding/compression.h"
#include "image/png_filter.h"
#include "image/samples.h"

namespace softvox {

Buffer compress_png_rows(const Image& image, int channels) {
  const std::size_t width = image.width;
  const std::size_t row_size = width * channels;
  Buffer rows((row_size + 1) * image.height);
  Bytes above(row_size);
  Bytes current(row_size);
  std::uint8_t* out = rows.data();
  for (int y = 0; y < image.height; ++y) {
    store_samples({&image.at(0, y), width}, channels, current.data());
    *out++ = static_cast<std::uint8_t>(PngFilter::up);
    out = std::transform(current.begin(), current.end(), above.begin(), out, std::minus<std::uint8_t>());
    current.swap(above);
  }
  return deflate_all(rows, Wrapper::zlib, Compression::fastest);
}

}  // namespace softvox
