#include "hud/colour_codes.h"

#include <array>
#include <charconv>

namespace softvox::hud {
namespace {

constexpr std::array<Pixel, 16> kCodeColours{0xFF000000, 0xFF0000BF, 0xFF00BF00, 0xFF00BFBF, 0xFFBF0000, 0xFFBF00BF,
                                             0xFFBFBF00, 0xFFBFBFBF, 0xFF404040, 0xFF4040FF, 0xFF40FF40, 0xFF40FFFF,
                                             0xFFFF4040, 0xFFFF40FF, 0xFFFFFF40, 0xFFFFFFFF};

}  // namespace

std::optional<Pixel> take_colour_code(std::string_view& text) {
  if (text.size() < 2 || text[0] != '&') return std::nullopt;
  unsigned digit = 0;
  if (std::from_chars(text.data() + 1, text.data() + 2, digit, 16).ec != std::errc()) return std::nullopt;
  text.remove_prefix(2);
  return kCodeColours[digit];
}

}  // namespace softvox::hud
