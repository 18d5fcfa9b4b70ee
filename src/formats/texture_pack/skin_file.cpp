#include "formats/texture_pack/skin_file.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "encoding/identify.h"
#include "formats/texture_pack/sheets.h"
#include "image/png.h"

namespace softvox {
namespace {

constexpr DecodeOptions kSkinDecoding{.max_pixels = 1024 * 1024, .wants_wide_pixels = false};
constexpr int kWidestKeptSkin = 256;

/// A part of a skin, measured as if that were 64 texels wide.
struct SkinArea {
  int x, y, width, height;
};

constexpr SkinArea kHatArea{32, 0, 32, 16};
constexpr std::array<SkinArea, 3> kClothesAreas{{{0, 32, 56, 16}, {0, 48, 16, 16}, {48, 48, 16, 16}}};
constexpr SkinArea kSlimArmSides{40, 20, 14, 12};
/// What only an arm of full width uses: the end of its sides, and the end of its palm.
constexpr SkinArea kBeyondSlimArm{54, 20, 2, 12};
constexpr SkinArea kBeyondSlimHand{50, 16, 2, 4};

template <class SkinImage, class Visit>
void for_each_texel(SkinImage& image, const SkinArea& area, const Visit& visit) {
  const int scale = image.width / Skin::kUsualWidth;
  for (int y = area.y * scale; y < (area.y + area.height) * scale; ++y)
    for (int x = area.x * scale; x < (area.x + area.width) * scale; ++x) visit(image.at(x, y));
}

template <class Test>
bool all_texels(const Image& image, const SkinArea& area, const Test& test) {
  bool all = true;
  for_each_texel(image, area, [&](Pixel texel) { all = all && test(texel); });
  return all;
}

bool is_hole(Pixel texel) { return alpha_of(texel) < 128; }

/// Old skins have no transparency, and fill what is not a hat with black or white.
void clear_hat_background(Image& image) {
  if (!all_texels(image, kHatArea, [](Pixel texel) { return alpha_of(texel) == 255; })) return;
  for_each_texel(image, kHatArea, [](Pixel& texel) {
    if (texel == make_pixel(0, 0, 0) || texel == make_pixel(255, 255, 255)) texel = 0;
  });
}

/// The file does not say so. Slim arms leave some texels unused, which are then holes, or a plain background that
/// differs from the arm.
bool shows_slim_arms(const Image& image) {
  const int scale = image.width / Skin::kUsualWidth;
  const Pixel unused = image.at(kBeyondSlimArm.x * scale, kBeyondSlimArm.y * scale);
  const auto is_plain = [&](const SkinArea& area) {
    return all_texels(image, area, [&](Pixel texel) { return texel == unused; });
  };
  return is_hole(unused) || (is_plain(kBeyondSlimArm) && is_plain(kBeyondSlimHand) && !is_plain(kSlimArmSides));
}

}  // namespace

Skin decode_skin(ByteSpan file) {
  if (!is_png(file)) throw Error("this is {}, but a skin must be a PNG", identify(file));
  Skin skin{decode_png(file, kSkinDecoding).image};
  Image& image = skin.image;
  const bool is_square = image.width == image.height;
  if (image.width % Skin::kUsualWidth != 0 || (!is_square && image.width != 2 * image.height))
    throw Error("the skin is {}x{}, but must be 64x32, 64x64 or a multiple of either", image.width, image.height);
  if (image.width > kWidestKeptSkin) image = resampled(image, kWidestKeptSkin, kWidestKeptSkin / (is_square ? 1 : 2));

  clear_hat_background(image);
  const auto shows = [&](const SkinArea& area) { return !all_texels(image, area, is_hole); };
  skin.has_hat = shows(kHatArea);
  skin.has_clothes = is_square && std::ranges::any_of(kClothesAreas, shows);
  skin.has_slim_arms = is_square && shows_slim_arms(image);
  return skin;
}

}  // namespace softvox
