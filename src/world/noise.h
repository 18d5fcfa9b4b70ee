#pragma once

#include <array>
#include <cstdint>

#include "base/random.h"
#include "world/plot.h"

namespace softvox {

/// Perlin's gradient noise in the plane: smooth, with features about 1 apart, and mostly within -0.7 to 0.7.
class Noise {
 public:
  explicit Noise(Random& random);

  double at(double x, double z) const;

  /// A sum of `octaves` layers, each twice as fine and half as strong as the last.
  double fractal(double x, double z, int octaves) const;

  /// Gives fractal(x / width, z / width, octaves) for each column of the plot whose lowest corner is `first`. It is
  /// exactly equal, and several times as fast.
  Plot<double> fractal(const Cell& first, double width, int octaves) const;

 private:
  static constexpr int kPeriod = 256;

  /// The direction in which the noise rises at a point of the grid.
  glm::dvec2 gradient_at(int column, int row) const;
  void add_octave(Plot<double>& sums, const Cell& first, double width, double scale) const;

  std::array<std::uint8_t, kPeriod> shuffled_{};
  double shift_;  ///< Noise is 0 at whole coordinates. The shift keeps different noises from being 0 together.
};

}  // namespace softvox
