#include "base/trig.h"

#include <cmath>

namespace softvox {
namespace {

/// The Taylor series 1 - x²/(n(n+1)) * (1 - x²/((n+2)(n+3)) * (...)), which is cos x for n = 1 and sin x / x for n = 2.
double alternating_series(double x, int n) {
  constexpr int kTerms = 8;  // Leaves an error under 1e-17 for |x| <= pi/4.
  double sum = 1;
  for (int k = n + 2 * (kTerms - 1); k >= n; k -= 2) sum = 1 - x * x / (k * (k + 1)) * sum;
  return sum;
}

}  // namespace

SineCosine sin_cos_degrees(double degrees) {
  // fmod and round have no rounding error, so the reduction to [-45, 45] is the same everywhere.
  const double in_turn = std::fmod(degrees, 360.0);
  const double quarters = std::round(in_turn / 90);
  const double x = (in_turn - quarters * 90) / kDegreesPerRadian;
  const double sine = x * alternating_series(x, 2);
  const double cosine = alternating_series(x, 1);
  switch (static_cast<int>(quarters) & 3) {
    case 0:
      return {sine, cosine};
    case 1:
      return {cosine, -sine};
    case 2:
      return {-sine, -cosine};
    default:
      return {-cosine, sine};
  }
}

}  // namespace softvox
