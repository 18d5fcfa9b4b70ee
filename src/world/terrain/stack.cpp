#include "world/terrain/stack.h"

#include <array>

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
    heights_[index] = static_cast<std::int16_t>(column.height(sea_level));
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

Stack::Stack(const WorldSize& size, int sea_level, const Cell& first, const Plot<Column>& columns)
    : bounds_{first, glm::min(first + Cell(kChunkSide, 1, kChunkSide), size) - 1}, columns_(columns) {
  ChunkColumns layers;
  for_each_cell(bounds_.first, bounds_.last,
                [&](const Cell& foot) { layers.set(Chunk::index(foot), column(foot.x, foot.z), sea_level); });
  bounds_.last.y = std::min(layers.height(), size.y) - 1;
  chunks_.resize(chunk_of(bounds_.last).y + 1);
  for (int y = 0; y <= bounds_.last.y; ++y)
    layers.fill_layer(static_cast<std::int16_t>(y), sea_level, &at({first.x, y, first.z}));
}

}  // namespace softvox
