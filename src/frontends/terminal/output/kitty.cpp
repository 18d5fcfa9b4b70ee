#include "terminal/output/kitty.h"

#include <fmt/format.h>

#include <numeric>

#include "encoding/base64.h"
#include "image/png.h"

namespace softvox::terminal {
namespace {

std::string transmit(const Image& picture, std::string_view more_keys) {
  constexpr std::size_t kChunkBytes = 4096;
  const std::string data = base64_of(encode_png(picture));
  std::string out;
  for (std::size_t start = 0; start < data.size(); start += kChunkBytes) {
    // The keys say: transmit and show, as PNG; whether more chunks follow; and that no answer is wanted.
    out += fmt::format("\x1b_G{}m={:d},q=2;{}\x1b\\", start == 0 ? fmt::format("a=T,f=100,{}", more_keys) : "",
                       start + kChunkBytes < data.size(), std::string_view(data).substr(start, kChunkBytes));
  }
  return out;
}

/// Some terminals stretch a picture to its cells, and others keep its shape and leave a gap. So it is enlarged as
/// little as will give it exactly the shape of `area`.
Image in_shape_of(const Image& picture, const glm::ivec2& area) {
  const glm::ivec2 smallest = area / std::gcd(area.x, area.y);
  const glm::ivec2 multiples = (glm::ivec2(picture.width, picture.height) + smallest - 1) / smallest;
  const glm::ivec2 size = smallest * glm::max(multiples.x, multiples.y);
  if (size == glm::ivec2(picture.width, picture.height)) return picture;
  Image shaped(size.x, size.y);
  for (int y = 0; y < size.y; ++y)
    for (int x = 0; x < size.x; ++x)
      shaped.at(x, y) = picture.at(x * picture.width / size.x, y * picture.height / size.y);
  return shaped;
}

}  // namespace

std::string kitty_picture(const Image& picture) { return transmit(picture, ""); }

std::string kitty_tile(const Image& picture, int id, const glm::ivec2& cells, const glm::ivec2& cell_pixels) {
  // Other programs' pictures have ids too, and most count from 1. z=-1 is behind text, and C=1 leaves the cursor
  // where it is, so that nothing scrolls.
  constexpr int kFirstId = 0x737600;
  return transmit(in_shape_of(picture, cells * cell_pixels),
                  fmt::format("i={},p=1,c={},r={},z=-1,C=1,", kFirstId + id, cells.x, cells.y));
}

}  // namespace softvox::terminal
