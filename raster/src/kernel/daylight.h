// The light of Shading::smooth.
#pragma once

#include <algorithm>

#include "lighting.h"
#include "texel.h"

namespace softvox::raster::SOFTVOX_ISA {

inline Floats corner_level(const Words& surface, int corner) {
  return to_floats(surface >> (Surface::kLightShift + 4 * corner) & 15);
}

inline bool has_even_light(std::uint32_t surface) {
  const std::uint32_t levels = surface >> Surface::kLightShift;
  return levels == (levels & 15) * 0x1111;
}

/// The light level at a place in a block. Bilinear, so it has no diagonal and matches its neighbours along their edges.
inline Floats level_at(const FacePlace& place, const Words& surface) {
  const auto corner = [&](int index) { return corner_level(surface, index); };
  const auto share = [](const Words& fixed) { return to_floats(fixed & kFractionMask) * (1 / kFixedOne); };
  const auto between = [](const Floats& from, const Floats& to, const Floats& part) {
    return from + (to - from) * part;
  };
  const Floats u = share(place.u);
  return between(between(corner(0), corner(1), u), between(corner(2), corner(3), u), share(place.v));
}

/// One channel of the line through the two Lights. Times a Clearness, it gives a weight.
struct Ramp {
  float darkest;
  float per_level;

  Ramp(const Frame& frame, float Colour::*channel) {
    const float sun = frame.sun.colour.*channel;
    const float slope = (sun - frame.shadow.colour.*channel) / (Surface::kSunLevel - Surface::kShadowLevel);
    const float lowest = std::clamp(sun - slope * Surface::kSunLevel, 0.0F, 1.0F);
    darkest = lowest * kWeightPerClearness;
    per_level = (sun - lowest) / Surface::kSunLevel * kWeightPerClearness;
  }

  Floats at(const Floats& level) const { return level * per_level + darkest; }
};

/// The frame's light and haze.
struct Daylight {
  Ramp red;
  Ramp green;
  Ramp blue;
  float haze_density;
  Pixel haze;

  explicit Daylight(const Frame& frame)
      : red(frame, &Colour::red),
        green(frame, &Colour::green),
        blue(frame, &Colour::blue),
        haze_density(frame.sun.fog_density * frame.sun.fog_density * kDecayScale),
        haze(frame.sun.fog) {}

  Clearness unhazed(const Floats& depth) const { return scaled_decay(depth * depth * haze_density); }

  Channels weighted_haze(const Clearness& clearness) const {
    return weighted_fog(Words(haze & kBlueRed), Words(haze >> 8 & 255), clearness);
  }

  Lighting lighting(const Floats& level, const Clearness& clearness) const {
    const auto gain = [&](const Ramp& ramp) { return rounded(clearness * ramp.at(level)); };
    return {gains_of(gain(red), gain(green), gain(blue)), weighted_haze(clearness)};
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
