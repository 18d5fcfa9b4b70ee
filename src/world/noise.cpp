#include "world/noise.h"

#include <numeric>
#include <utility>

namespace softvox {
namespace {

double ease(double t) { return t * t * t * (t * (t * 6 - 15) + 10); }
double blend(double from, double to, double t) { return from + (to - from) * t; }
int floor_to_int(double value) { return static_cast<int>(value) - (value < static_cast<int>(value) ? 1 : 0); }

}  // namespace

Noise::Noise(Random& random) : shift_(random.uniform(0, kPeriod)) {
  std::iota(shuffled_.begin(), shuffled_.end(), 0);
  for (int i = kPeriod - 1; i > 0; --i) std::swap(shuffled_[i], shuffled_[random.below(i + 1)]);
}

double Noise::at(double x, double z) const {
  // The cosines of eight directions, turned off the axes so that no ridge follows the grid.
  static constexpr std::array kCosines{0.924, 0.383, -0.383, -0.924, -0.924, -0.383, 0.383, 0.924};
  x += shift_;
  z += shift_ * 1.7;
  const int column = floor_to_int(x);
  const int row = floor_to_int(z);
  x -= column;
  z -= row;
  const auto slope = [&](int dx, int dz) {
    const int direction = shuffled_[(shuffled_[(column + dx) & (kPeriod - 1)] + row + dz) & (kPeriod - 1)];
    return kCosines[direction & 7] * (x - dx) + kCosines[(direction + 6) & 7] * (z - dz);
  };
  return 1.4 * blend(blend(slope(0, 0), slope(1, 0), ease(x)), blend(slope(0, 1), slope(1, 1), ease(x)), ease(z));
}

[[gnu::flatten]] double Noise::fractal(double x, double z, int octaves) const {
  double sum = 0;
  double scale = 1;
  for (int octave = 0; octave < octaves; ++octave, scale *= 2) sum += at(x * scale, z * scale) / scale;
  return sum;
}

}  // namespace softvox
