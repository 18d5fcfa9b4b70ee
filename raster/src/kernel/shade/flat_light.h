// The light of Shading::flat. A surface has one brightness, and gets the colour and the fog of either the sun or the
// shadow.
#pragma once

#include "kernel/shade/lighting.h"
#include "softvox/raster/frame.h"
#include "surface_word.h"

namespace softvox::raster::SOFTVOX_KERNEL {

inline bool is_grey(const Colour& colour) { return colour.red == colour.green && colour.green == colour.blue; }

/// `grey` promises that the lights' three channels are equal, so that one gain serves for all. With `shadowed`, each
/// sample picks the sun or the shadow by its surface. Without it, all samples use the first Light.
template <bool grey, bool shadowed>
class FlatLight {
 public:
  FlatLight(const Light& sun, const Light& shadow) : sun_(sun), shadow_(shadow) {}

  Transmittance transmittance(const Words& surface, const Floats& depth) const {
    return scaled_decay(depth *
                        either(surface, [](const Light& light) { return Floats(light.fog_density * kDecayScale); }));
  }

  Lighting at(const Words& surface, const Transmittance& transmittance) const {
    const Floats lit = transmittance * to_floats(surface >> SurfaceWord::kLightShift);
    const auto gain = [&](float Colour::*channel) {
      constexpr float kScale = kWeightPerTransmittance / SurfaceWord::kFullBrightness;
      return rounded(lit * either(surface, [&](const Light& light) { return Floats(light.colour.*channel * kScale); }));
    };
    const Words green = gain(&Colour::green);
    return {
        grey ? Channels{low_half_twice(green), as<Halves>(green)}
             : gains_of(gain(&Colour::red), green, gain(&Colour::blue)),
        weighted_fog(either(surface, [](const Light& light) { return Words(light.fog & kBlueRed); }),
                     either(surface, [](const Light& light) { return Words(light.fog >> 8 & 255); }), transmittance)};
  }

 private:
  template <class Of>
  auto either(const Words& surface, const Of& of) const {
    return shadowed ? choose(lacks(surface, SurfaceWord::kShadow), of(sun_), of(shadow_)) : of(sun_);
  }

  Light sun_;
  Light shadow_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
