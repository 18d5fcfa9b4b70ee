#pragma once

#include <cstdint>
#include <string_view>

namespace softvox {

enum class Look : std::uint8_t {
  classic,  ///< Nearest texels, two levels of light and a plain sky.
  smooth,   ///< Mipmaps, soft light and shade, a sky with sun and clouds, and moving water.
};

constexpr std::string_view name_of(Look look) { return look == Look::classic ? "classic" : "smooth"; }

}  // namespace softvox
