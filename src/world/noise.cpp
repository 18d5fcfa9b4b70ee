#include "world/noise.h"

#include <numeric>
#include <utility>

namespace softvox {
namespace {

constexpr double kShiftOfZ = 1.7;

/// A coordinate, as the line of the grid below it and the rest.
struct OnGrid {
  OnGrid() = default;
  explicit OnGrid(double value)
      : line(static_cast<int>(value) - (value < static_cast<int>(value) ? 1 : 0)),
        part(value - line),
        ease(part * part * part * (part * (part * 6 - 15) + 10)) {}

  int line;
  double part;
  double ease;  ///< The weight of the next line.
};

/// `slope(dx, dz)` is what one corner of the grid's square gives.
template <class Slope>
double blend_slopes(double ease_x, double ease_z, const Slope& slope) {
  const auto blend = [](double from, double to, double t) { return from + (to - from) * t; };
  return 1.4 * blend(blend(slope(0, 0), slope(1, 0), ease_x), blend(slope(0, 1), slope(1, 1), ease_x), ease_z);
}

}  // namespace

Noise::Noise(Random& random) : shift_(random.uniform(0, kPeriod)) {
  std::iota(shuffled_.begin(), shuffled_.end(), 0);
  for (int i = kPeriod - 1; i > 0; --i) std::swap(shuffled_[i], shuffled_[random.below(i + 1)]);
}

glm::dvec2 Noise::gradient_at(int column, int row) const {
  // The cosines of eight directions, turned off the axes so that no ridge follows the grid.
  static constexpr std::array kCosines{0.924, 0.383, -0.383, -0.924, -0.924, -0.383, 0.383, 0.924};
  const int direction = shuffled_[(shuffled_[column & (kPeriod - 1)] + row) & (kPeriod - 1)];
  return {kCosines[direction & 7], kCosines[(direction + 6) & 7]};
}

[[gnu::flatten]] double Noise::at(double x, double z) const {
  const OnGrid across(x + shift_);
  const OnGrid down(z + shift_ * kShiftOfZ);
  return blend_slopes(across.ease, down.ease, [&](int dx, int dz) {
    const glm::dvec2 gradient = gradient_at(across.line + dx, down.line + dz);
    return gradient.x * (across.part - dx) + gradient.y * (down.part - dz);
  });
}

[[gnu::flatten]] double Noise::fractal(double x, double z, int octaves) const {
  double sum = 0;
  double scale = 1;
  for (int octave = 0; octave < octaves; ++octave, scale *= 2) sum += at(x * scale, z * scale) / scale;
  return sum;
}

Plot<double> Noise::fractal(const Cell& first, double width, int octaves) const {
  Plot<double> sums{};
  for (int octave = 0; octave < octaves; ++octave) add_octave(sums, first, width, 1 << octave);
  return sums;
}

// All that depends on x and on the gradients is found once for each row of the grid. What is left for a line of columns
// is one loop that the compiler vectorises.
void Noise::add_octave(Plot<double>& sums, const Cell& first, double width, double scale) const {
  using Line = std::array<double, kPlotSide>;
  std::array<OnGrid, kPlotSide> across;
  Line eases;
  for (int x = 0; x < kPlotSide; ++x) eases[x] = (across[x] = OnGrid((first.x + x) / width * scale + shift_)).ease;
  std::array<Line, 4> x_terms;  // By 2 * dz + dx.
  std::array<Line, 4> z_gradients;
  const double share = 1 / scale;  // It is a power of two, so multiplying by it rounds as dividing would.
  for (int z = 0, row = 0; z < kPlotSide; ++z) {
    const OnGrid down((first.z + z) / width * scale + shift_ * kShiftOfZ);
    if (std::exchange(row, down.line) != down.line || z == 0)
      for (int corner = 0; corner < 4; ++corner)
        for (int x = 0; x < kPlotSide; ++x) {
          const glm::dvec2 gradient = gradient_at(across[x].line + (corner & 1), row + (corner >> 1));
          x_terms[corner][x] = gradient.x * (across[x].part - (corner & 1));
          z_gradients[corner][x] = gradient.y;
        }
    for (int x = 0; x < kPlotSide; ++x)
      sums[z][x] += share * blend_slopes(eases[x], down.ease, [&](int dx, int dz) {
                      return x_terms[2 * dz + dx][x] + z_gradients[2 * dz + dx][x] * (down.part - dz);
                    });
  }
}

}  // namespace softvox
