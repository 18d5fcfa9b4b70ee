#include "golden/report/pixel_script.h"

#include <fmt/format.h>

#include <algorithm>

#include "encoding/base64.h"
#include "encoding/compression.h"
#include "image/samples.h"

namespace softvox {
namespace {

Bytes rgba_of(const Image& image) {
  Bytes samples(4 * image.pixels.size());
  store_samples(image.pixels, 4, samples.data());
  return samples;
}

}  // namespace

std::string pixel_script(const std::string& id, const Image& actual, const std::optional<Image>& expected) {
  const Bytes new_samples = rgba_of(actual);
  std::string packed_golden;
  if (expected) {
    // The golden is stored as its difference from the new picture, which is mostly zeros.
    Bytes samples = rgba_of(*expected);
    for (std::size_t at = 0; at < std::min(samples.size(), new_samples.size()); ++at) samples[at] ^= new_samples[at];
    packed_golden = base64_of(deflate_all(samples, Wrapper::zlib, Compression::fastest));
  }
  return fmt::format("receivePixels('{}', '{}', '{}');\n", id,
                     base64_of(deflate_all(new_samples, Wrapper::zlib, Compression::fastest)), packed_golden);
}

}  // namespace softvox
