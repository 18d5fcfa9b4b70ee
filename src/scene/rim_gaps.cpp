#include "scene/rim_gaps.h"

#include <algorithm>

namespace softvox {
namespace {

/// How high a wall must be and may be behind one column of the rim.
struct WallRange {
  int least = 0;
  int most = 0;
};

WallRange wall_range_at(const World& world, Cell cell, int sea_top) {
  WallRange range{0, sea_top};
  if (sea_top > world.size().y) return {sea_top, sea_top};
  for (cell.y = sea_top - 1; cell.y >= 0 && range.least == 0; --cell.y) {
    const BlockKind& kind = world.kind_at(cell);
    if (kind.liquid != Liquid::none)
      range.most = cell.y;
    else if (!kind.is_opaque_cube())
      range.least = cell.y + 1;
  }
  return range;
}

void add_gaps_in_side(std::vector<RimGap>& gaps, const World& world, Face facing, int sea_top) {
  const int across = axis_of(facing);
  const int along = 2 - across;
  Cell cell(0);
  cell[across] = is_positive(facing) ? 0 : world.size()[across] - 1;
  int most = -1;  // How high the last gap may grow. It is -1 while there is none that could.
  for (; cell[along] < world.size()[along]; ++cell[along]) {
    const WallRange range = wall_range_at(world, cell, sea_top);
    const bool joins = most >= 0 && std::max(gaps.back().top, range.least) <= std::min(most, range.most);
    if (range.least == 0) {
      most = joins ? std::min(most, range.most) : -1;
      continue;
    }
    if (!joins) gaps.push_back({facing, cell[along], 0, 0});
    gaps.back().end = cell[along] + 1;
    gaps.back().top = std::max(gaps.back().top, range.least);
    most = joins ? std::min(most, range.most) : range.most;
  }
}

bool has_open_floor(const World& world, const ChunkPlace& place) {
  const Chunk& chunk = world.chunk(place);
  const Cell first = first_cell_of(place);
  const Cell last = chunk.is_uniform() ? first : glm::min(first + kChunkSide, world.size()) - 1;
  bool is_open = false;
  std::optional<Block> previous;
  for_each_cell(first, {last.x, 0, last.z}, [&](const Cell& cell) {
    const Block block = chunk.at(Chunk::index(cell));
    if (block == previous) return;
    previous = block;
    is_open = is_open || world.kinds()[block].shape == Shape::empty || world.kinds()[block].draw != Draw::opaque;
  });
  return is_open;
}

}  // namespace

void RimGaps::update(const World& world) {
  const Environment& environment = world.environment();
  if (seen_ == world.revision() || environment.surroundings != Surroundings::sea) return;
  const auto has_changed = [&](const ChunkPlace& place) {
    return !seen_ || world.chunk_revision(world.chunk_index(place)) > *seen_;
  };
  const int sea_top = environment.sea_level + std::max(environment.side_offset, 0);
  const ChunkPlace last = world.chunk_counts() - 1;
  const int last_layer = std::min(last.y, (sea_top - 1) / kChunkSide);
  has_open_floor_.resize(cell_count({last.x + 1, 1, last.z + 1}));

  bool rim_has_changed = !seen_;
  for_each_cell(ChunkPlace(0), {last.x, 0, last.z}, [&](ChunkPlace place) {
    if (has_changed(place)) {
      const int index = world.chunk_index(place);
      open_floor_chunks_ -= has_open_floor_[index] ? 1 : 0;
      has_open_floor_[index] = has_open_floor(world, place);
      open_floor_chunks_ += has_open_floor_[index] ? 1 : 0;
    }
    if (place.x != 0 && place.z != 0 && place.x != last.x && place.z != last.z) return;
    for (; place.y <= std::max(last_layer, 0); ++place.y) rim_has_changed = rim_has_changed || has_changed(place);
  });
  seen_ = world.revision();
  if (!rim_has_changed) return;
  in_sides_.clear();
  for (const Face facing : kFaces)
    if (axis_of(facing) != 1) add_gaps_in_side(in_sides_, world, facing, sea_top);
}

}  // namespace softvox
