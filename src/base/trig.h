// Sine and cosine that give the same bits on every machine, which libm's do not. They are within 1e-15 of the truth.
#pragma once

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

}  // namespace softvox
