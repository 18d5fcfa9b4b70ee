#include "world/terrain/columns.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/parallel.h"

namespace softvox {
namespace {

/// The columns through one chunk. Each property is an array, so that a layer is one loop that the compiler vectorises.
class ChunkColumns {
 public:
  /// `index` is the Chunk::index() of the column's lowest cell in the chunk. Columns that are not set are all air.
  void set(int index, const Column& column, int sea_level) {
    tops_[index] = column.top;
    rocks_[index] = column.rock;
    surfaces_[index] = static_cast<std::int16_t>(column.surface);
    soils_[index] = static_cast<std::int16_t>(column.soil);
    frozen_[index] = column.frozen ? -1 : 0;
    heights_[index] = static_cast<std::int16_t>(std::max(column.top + (column.frozen ? 2 : 1), sea_level));
  }

  int height() const { return *std::max_element(heights_.begin(), heights_.end()); }

  void fill_layer(std::int16_t y, int sea_level, Block* layer) const {
    const auto id = [](Block block) { return static_cast<std::int16_t>(block); };
    const std::int16_t cover = id(y >= sea_level ? Block::snow : Block::still_water);
    const std::int16_t frozen_cover = y == sea_level - 1 ? id(Block::ice) : cover;
    const std::int16_t rock = id(y == 0 ? Block::bedrock : Block::stone);
    const std::int16_t soil_y = y == 0 ? INT16_MIN : y;
    const auto choose = [](bool condition, std::int16_t yes, std::int16_t no) { return condition ? yes : no; };
    for (int at = 0; at < kColumns; ++at) {
      const std::int16_t below = choose(soil_y > rocks_[at], soils_[at], rock);
      const std::int16_t above = choose(frozen_[at] != 0, frozen_cover, cover);
      const std::int16_t block = choose(y > tops_[at], above, choose(y == tops_[at], surfaces_[at], below));
      layer[at] = static_cast<Block>(choose(y < heights_[at], block, id(Block::air)));
    }
  }

 private:
  static constexpr int kColumns = kChunkSide * kChunkSide;
  using Values = std::array<std::int16_t, kColumns>;

  Values tops_{};
  Values rocks_{};
  Values surfaces_{};
  Values soils_{};
  Values frozen_{};
  Values heights_{};  ///< The lowest y that is air.
};

}  // namespace

World world_of_columns(const WorldSize& size, int sea_level, const std::function<Column(int x, int z)>& column_at) {
  const ChunkPlace counts = chunk_counts_of(size);
  const int stacks = counts.x * counts.z;
  std::vector<Chunk> chunks(cell_count(counts));
  parallel_for(stacks, [&](int stack) {
    const CellBox feet =
        intersection(cells_of({stack % counts.x, 0, stack / counts.x}), {Cell(0), {size.x - 1, 0, size.z - 1}});
    ChunkColumns columns;
    for_each_cell(feet.first, feet.last,
                  [&](const Cell& foot) { columns.set(Chunk::index(foot), column_at(foot.x, foot.z), sea_level); });
    const int height = std::min(columns.height(), size.y);
    for (int first_y = 0; first_y < height; first_y += kChunkSide) {
      Chunk::Cells cells{};
      for (int y = first_y; y < std::min(first_y + kChunkSide, height); ++y)
        columns.fill_layer(static_cast<std::int16_t>(y), sea_level, &cells[Chunk::index({0, y, 0})]);
      chunks[first_y / kChunkSide * stacks + stack] = Chunk(cells);
    }
  });

  BlockTable kinds;
  kinds.add_torch_and_lamp();
  World world(size, kinds, std::move(chunks));
  Environment environment;
  environment.surroundings = Surroundings::sea;
  environment.sea_level = sea_level;
  world.set_environment(environment);
  return world;
}

double distance_inland(const WorldSize& size, double belt, int x, int z) {
  const auto into_belt = [&](int at, int side) {
    return std::max(0.0, 1 - std::min(at + 0.5, side - at - 0.5) / belt);
  };
  return 1 - glm::length(glm::dvec2(into_belt(x, size.x), into_belt(z, size.z)));
}

}  // namespace softvox
