// The light of Shading::smooth.
#pragma once

#include <algorithm>

#include "cell_sources.h"

namespace softvox::raster::SOFTVOX_ISA {

inline Floats corner_level(const Words& surface, int corner) {
  return to_floats(surface >> (Surface::kLightShift + 4 * corner) & 15);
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

/// One channel of the line through the two Lights.
struct Ramp {
  float darkest;
  float per_level;

  Ramp(const Frame& frame, float Colour::*channel) {
    const float sun = frame.sun.colour.*channel;
    const float slope = (sun - frame.shadow.colour.*channel) / (Surface::kSunLevel - Surface::kShadowLevel);
    darkest = std::clamp(sun - slope * Surface::kSunLevel, 0.0F, 1.0F);
    per_level = (sun - darkest) / Surface::kSunLevel;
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

  /// From 0 to 1.
  Floats unhazed(const Floats& depth) const { return decay(depth * depth * haze_density); }

  /// `unfogged` is out of 256.
  Lighting lighting(const Floats& level, const Floats& unfogged) const {
    return {gains_of(unfogged * red.at(level), unfogged * green.at(level), unfogged * blue.at(level)),
            weighted_fog(Words(haze), unfogged)};
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
