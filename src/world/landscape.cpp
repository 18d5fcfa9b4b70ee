#include "world/landscape.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <vector>

#include "world/noise.h"

namespace softvox {
namespace {

/// One column of land.
struct Ground {
  std::int16_t top;   ///< The y of its highest block.
  std::int16_t rock;  ///< The y of its highest stone.
  Block surface;
  Block soil;
};

/// 0 up to `from`, 1 beyond `to`, and smooth between them.
double ramp(double value, double from, double to) { return glm::smoothstep(from, to, value); }

class Relief {
 public:
  Relief(Random& random, const WorldSize& size)
      : size_(size), land_(random), hills_(random), plateaus_(random), cliffs_(random), shores_(random) {}

  int sea_level() const { return size_.y / 2; }

  Ground ground_at(int x, int z) const {
    const double above_sea = elevation(x, z) * std::min(size_.y, kTallestRelief) / kDefaultWorldSize.y;
    const int top = std::clamp(sea_level() - 1 + static_cast<int>(std::floor(above_sea + 0.5)), 0, size_.y - 1);
    const double shore = shores_.at(x / 23.0, z / 23.0);
    const int soil_depth = shore > 0 ? 3 : 2;
    Ground ground{static_cast<std::int16_t>(top), static_cast<std::int16_t>(top - soil_depth), Block::grass,
                  Block::dirt};
    if (above_sea < -5)
      ground.surface = shore > 0.25 ? Block::gravel : shore > -0.3 ? Block::sand : Block::dirt;
    else if (top < sea_level() - 1 || above_sea < 0.9 + 1.8 * shore)
      ground.surface = ground.soil = Block::sand;
    return ground;
  }

 private:
  static constexpr int kTallestRelief = 128;  // Higher worlds get more rock and sky, not steeper hills.

  /// In blocks above the sea, for a world of the default height.
  double elevation(int x, int z) const {
    const double land = land_.fractal(x / 105.0, z / 105.0, 4);
    const double inland = inland_at(x, z, land);
    const double lowland = 3.5 + 12 * land;
    const double hills = std::max(0.0, hills_.fractal(x / 48.0, z / 48.0, 3) + 0.15) * 13 * ramp(lowland, -1, 7);
    // A plateau's rim is a cliff in some places and a slope in others.
    const double rim = 0.015 + 0.3 * ramp(cliffs_.at(x / 60.0, z / 60.0), -0.1, 0.4);
    const double plateau = ramp(plateaus_.fractal(x / 80.0, z / 80.0, 3), 0.24, 0.24 + rim) * 9 * ramp(lowland, -4, 3);
    const double height = lowland + hills + plateau;
    constexpr double kSoftCeiling = 15;  // Leaves room for trees on the highest hills.
    constexpr double kOpenSeaFloor = -14;
    return glm::mix(kOpenSeaFloor, height > kSoftCeiling ? kSoftCeiling + (height - kSoftCeiling) * 0.45 : height,
                    inland);
  }

  /// 0 at the world's edge, rising to 1 behind a ragged coast.
  double inland_at(int x, int z, double raggedness) const {
    const double coast_width = std::min({48.0, size_.x / 5.0, size_.z / 5.0});
    const auto from_edge = [&](int at, int side) { return std::min(at + 0.5, side - at - 0.5) / coast_width; };
    const double reach = 1 - 0.7 * raggedness;
    return ramp(from_edge(x, size_.x), 0, reach) * ramp(from_edge(z, size_.z), 0, reach);
  }

  WorldSize size_;
  Noise land_;
  Noise hills_;
  Noise plateaus_;
  Noise cliffs_;
  Noise shores_;
};

Block block_in_column(const Ground& ground, int y, int sea_level) {
  if (y > ground.top) return y < sea_level ? Block::still_water : Block::air;
  if (y == ground.top) return ground.surface;
  if (y == 0) return Block::bedrock;
  return y > ground.rock ? ground.soil : Block::stone;
}

}  // namespace

World shape_landscape(Random& random, const WorldSize& size) {
  check_world_size(size);
  const Relief relief(random, size);
  const int sea_level = relief.sea_level();
  std::vector<Ground> grounds(static_cast<std::size_t>(size.x) * size.z);
  const auto ground_at = [&](int x, int z) -> Ground& { return grounds[static_cast<std::size_t>(z) * size.x + x]; };
  tbb::parallel_for(0, size.z, [&](int z) {
    for (int x = 0; x < size.x; ++x) ground_at(x, z) = relief.ground_at(x, z);
  });

  World world(size, {}, [&](const ChunkPlace& place, Chunk::Cells& cells) {
    const Cell first = first_cell_of(place);
    const Cell last = glm::min(first + kChunkSide, size) - 1;
    for_each_cell(first, {last.x, first.y, last.z}, [&](Cell cell) {
      const Ground ground = ground_at(cell.x, cell.z);
      const int last_filled = std::min(last.y, std::max<int>(ground.top, sea_level - 1));
      for (; cell.y <= last_filled; ++cell.y) cells[Chunk::index(cell)] = block_in_column(ground, cell.y, sea_level);
    });
  });
  Environment environment;
  environment.surroundings = Surroundings::sea;
  environment.sea_level = sea_level;
  world.set_environment(environment);
  return world;
}

}  // namespace softvox
