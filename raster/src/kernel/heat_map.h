#pragma once

#include <algorithm>

#include "colour.h"
#include "context.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The tile's cost, in cell tests, from the counters before and after it. It leaves out set-up, which depends on
/// threads.
inline std::int64_t cost_of(const Counters& counters) {
  return counters.cells_tested + 4 * counters.quads_drawn + 8 * counters.chunks_drawn + counters.pixels_shaded / 4;
}

/// `heat` is from 0 to 1, or more.
inline Words heat_colour(float heat) {
  static constexpr std::array<Pixel, 5> kRamp{0xFF1020A0, 0xFF00B0E0, 0xFF20D040, 0xFFFFE000, 0xFFFF1010};
  constexpr int kSteps = kRamp.size() - 1;
  const float along = std::clamp(heat, 0.0F, 1.0F) * kSteps;
  const int step = std::min(static_cast<int>(along), kSteps - 1);
  return mix(Words(kRamp[step]), Words(kRamp[step + 1]), weight_of(Floats(along - static_cast<float>(step))));
}

[[gnu::noinline, gnu::flatten]] inline void paint_heat(const Context& context, std::int64_t cost) {
  constexpr float kHottestCost = 1500;
  constexpr float kHottestOverdraw = 9;
  constexpr std::uint32_t kWeight = 176;
  Tile& tile = context.tile;
  for_each_spot(kAllCells, [&](Spot spot) {
    const auto tests = static_cast<float>(tile.tests[spot.cell]);
    const bool by_cost = context.frame.heat_map == HeatMap::cost;
    const Words heat = by_cost     ? heat_colour(static_cast<float>(cost) / kHottestCost)
                       : tests > 0 ? heat_colour((tests - 1) / (kHottestOverdraw - 1))
                                   : Words(kOpaque);
    tile.colour[spot] = mix(tile.colour[spot], heat, Words(kWeight));
  });
}

}  // namespace softvox::raster::SOFTVOX_ISA
