#include "base/trig.h"

#include <array>
#include <cmath>

namespace softvox {
namespace {

constexpr int kSeriesTerms = 9;  // Leaves an error under 1e-17 for |x| <= pi/4.

/// The Taylor series of cos x if `first` is 0, or of sin x / x if it is 1, as a polynomial in x².
template <int first>
double taylor_series(double square) {
  static constexpr std::array kCoefficients = [] {
    std::array<double, kSeriesTerms> terms{1};
    for (int k = 1; k < kSeriesTerms; ++k) terms[k] = -terms[k - 1] / ((2 * k + first - 1) * (2 * k + first));
    return terms;
  }();
  double sum = kCoefficients.back();
  for (int k = kSeriesTerms - 2; k >= 0; --k) sum = sum * square + kCoefficients[k];
  return sum;
}

}  // namespace

SineCosine sin_cos_degrees(double degrees) {
  // Neither fmod nor taking off whole quarters rounds, so the reduction to about [-45, 45] loses nothing.
  if (!(std::abs(degrees) < 1e9)) degrees = std::fmod(degrees, 360.0);
  constexpr double kRounder = 0x1.8p52;  // Doubles this large are whole numbers.
  const double quarters = degrees * (1.0 / 90) + kRounder - kRounder;
  const double x = (degrees - quarters * 90) * (1 / kDegreesPerRadian);
  const double sine = x * taylor_series<1>(x * x);
  const double cosine = taylor_series<0>(x * x);
  const std::array by_quarter{sine, cosine, -sine, -cosine, sine};
  const int quarter = static_cast<int>(quarters) & 3;
  return {by_quarter[quarter], by_quarter[quarter + 1]};
}

}  // namespace softvox
