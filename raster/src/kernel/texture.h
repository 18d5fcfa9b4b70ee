#pragma once

#include "simd.h"
#include "softvox/raster/pixels.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The texels at (u, v), each from 0 to 1, in the lanes that are `wanted`.
inline Words sample(const Texture& texture, const Floats& u, const Floats& v, const Mask& wanted) {
  if (texture.width == 1 && texture.height == 1) return Words(*texture.texels);
  const auto texel = [&](const Floats& share, int count) {
    const auto size = static_cast<float>(count);
    return truncated(min(choose(wanted, share, Floats(0)) * size, Floats(size - 1)));
  };
  return look_up(texture.texels,
                 texel(v, texture.height) * static_cast<std::uint32_t>(texture.stride) + texel(u, texture.width));
}

}  // namespace softvox::raster::SOFTVOX_ISA
