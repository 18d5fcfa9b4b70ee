// Sine and cosine that give the same bits on every machine, which libm's do not. They are within 1e-15 of the truth.
#pragma once

#include <array>
#include <numbers>

namespace softvox {

inline constexpr double kDegreesPerRadian = 180 / std::numbers::pi;

struct SineCosine {
  double sine;
  double cosine;
};

/// Exact at multiples of 90.
SineCosine sin_cos_degrees(double degrees);

inline SineCosine sin_cos_radians(double radians) { return sin_cos_degrees(radians * kDegreesPerRadian); }

/// The same of six angles at once, which lets their series overlap.
std::array<SineCosine, 6> sin_cos_radians(const std::array<double, 6>& radians);

}  // namespace softvox
