#include "image/samples.h"

#include <bit>
#include <cstring>

#include "os/buffer.h"

namespace softvox {
namespace {

static_assert(std::endian::native == std::endian::little, "samples are moved four at a time, as one word");

/// Converts either way between a Pixel and the word whose bytes are red, green, blue and alpha.
constexpr std::uint32_t swap_red_and_blue(std::uint32_t word) {
  return (word & 0xFF00FF00) | (word >> 16 & 0xFF) | (word & 0xFF) << 16;
}

}  // namespace

Image blank_image(int width, int height) {
  const std::size_t count = static_cast<std::size_t>(width) * height;
  Image image;
  image.width = width;
  image.height = height;
  image.pixels.reserve(count);
  prefer_huge_pages(image.pixels.data(), count * sizeof(Pixel));
  image.pixels.resize(count);
  return image;
}

bool are_opaque(std::span<const Pixel> pixels) {
  Pixel common_bits = ~Pixel{0};
#pragma GCC unroll 4
  for (const Pixel pixel : pixels) common_bits &= pixel;
  return alpha_of(common_bits) == 255;
}

void load_samples(const std::uint8_t* samples, int channels, std::span<Pixel> pixels) {
  const std::size_t count = pixels.size();
  const auto word_at = [samples](std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, samples + offset, sizeof word);
    return word;
  };
  if (channels == 4) {
    for (std::size_t i = 0; i < count; ++i) pixels[i] = swap_red_and_blue(word_at(4 * i));
  } else if (channels == 3) {
    // Each word is read from one byte before its pixel, so that the last one stays inside the samples.
    pixels[0] = make_pixel(samples[0], samples[1], samples[2]);
#pragma GCC unroll 8
    for (std::size_t i = 1; i < count; ++i) pixels[i] = __builtin_bswap32(word_at(3 * i - 1) | 0xFF);
  } else {
    for (std::size_t i = 0; i < count; ++i, samples += channels)
      pixels[i] = make_pixel(samples[0], samples[0], samples[0], channels == 2 ? samples[1] : 255);
  }
}

Image image_from_samples(int width, int height, int channels, const std::uint8_t* samples) {
  Image image = blank_image(width, height);
  load_samples(samples, channels, image.pixels);
  return image;
}

void store_samples(std::span<const Pixel> pixels, int channels, std::uint8_t* samples) {
  if (pixels.empty()) return;
#pragma GCC unroll 8
  for (const Pixel pixel : pixels.first(pixels.size() - 1)) {
    const std::uint32_t word = std::rotr(__builtin_bswap32(pixel), 8);
    std::memcpy(samples, &word, sizeof word);  // In RGB, the next pixel overwrites the alpha.
    samples += channels;
  }
  const std::uint32_t last = swap_red_and_blue(pixels.back());
  std::memcpy(samples, &last, channels);
}

}  // namespace softvox
