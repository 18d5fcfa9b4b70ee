#include "base/trig.h"

#include <array>
#include <cmath>

namespace softvox {
namespace {

constexpr int kSeriesTerms = 9;  // Leaves an error under 1e-17 for |x| <= pi/4.

/// The Taylor series of cos x if `first` is 0, or of sin x / x if it is 1, as a polynomial in x².
template <int first, std::size_t count>
std::array<double, count> taylor_series(const std::array<double, count>& x) {
  static constexpr std::array kCoefficients = [] {
    std::array<double, kSeriesTerms> terms{1};
    for (int k = 1; k < kSeriesTerms; ++k) terms[k] = -terms[k - 1] / ((2 * k + first - 1) * (2 * k + first));
    return terms;
  }();
  std::array<double, count> sums{};
  sums.fill(kCoefficients.back());
  for (int k = kSeriesTerms - 2; k >= 0; --k)
    for (std::size_t at = 0; at < count; ++at) sums[at] = sums[at] * (x[at] * x[at]) + kCoefficients[k];
  return sums;
}

template <std::size_t count>
std::array<SineCosine, count> sin_cos_of_each(const std::array<double, count>& angles, double degrees_per_unit) {
  std::array<double, count> x{};
  std::array<int, count> quarter{};
  for (std::size_t at = 0; at < count; ++at) {
    double degrees = angles[at] * degrees_per_unit;
    // Neither fmod nor taking off whole quarters rounds, so the reduction to about [-45, 45] loses nothing.
    if (!(std::abs(degrees) < 1e9)) degrees = std::fmod(degrees, 360.0);
    constexpr double kRounder = 0x1.8p52;  // Doubles this large are whole numbers.
    const double quarters = degrees * (1.0 / 90) + kRounder - kRounder;
    x[at] = (degrees - quarters * 90) * (1 / kDegreesPerRadian);
    quarter[at] = static_cast<int>(quarters) & 3;
  }
  const std::array sine_shares = taylor_series<1>(x);
  const std::array cosines = taylor_series<0>(x);
  std::array<SineCosine, count> results{};
  for (std::size_t at = 0; at < count; ++at) {
    const double sine = x[at] * sine_shares[at];
    const std::array by_quarter{sine, cosines[at], -sine, -cosines[at], sine};
    results[at] = {by_quarter[quarter[at]], by_quarter[quarter[at] + 1]};
  }
  return results;
}

}  // namespace

SineCosine sin_cos_degrees(double degrees) { return sin_cos_of_each(std::array{degrees}, 1)[0]; }

std::array<SineCosine, 6> sin_cos_radians(const std::array<double, 6>& radians) {
  return sin_cos_of_each(radians, kDegreesPerRadian);
}

}  // namespace softvox
