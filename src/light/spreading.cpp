#include "light/spreading.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "base/face.h"
#include "base/parallel.h"

namespace softvox {
namespace {

template <class Visit>
[[gnu::always_inline]] inline void for_each_neighbour(const Cell& cell, const Visit& visit) {
#pragma GCC unroll 6
  for (const Face face : kFaces) visit(cell + normal_of(face));
}

/// A breadth-first flood of light.
class Flood {
 public:
  /// `changed` is null if nobody asks.
  Flood(LightField& field, const World& world, const LightKinds& kinds, ChunkSet* changed)
      : field_(field), world_(world), kinds_(kinds), changed_(changed) {}

  const LightKind& kind_in(const Cell& cell) const {
    return kinds_[world_.chunk(chunk_of(cell)).at(Chunk::index(cell))];
  }

  void store(const Cell& cell, LightLevels levels) {
    field_.store(cell, levels);
    if (changed_) changed_->add_cells(cell - 1, cell + 1);
  }

  /// Brightens a cell of the world, whatever it holds.
  void raise(const Cell& cell, LightLevels levels) {
    const LightLevels before = field_.at(cell);
    if (before.brightest(levels) != before) brighten(cell, levels);
  }

  /// Brightens a cell, if it is in the world and lets light in.
  void offer(const Cell& cell, LightLevels levels) {
    if (field_.contains(cell) && !kind_in(cell).stops_light) raise(cell, levels);
  }

  /// Makes a cell pass on the light that it has.
  void start_from(const Cell& cell) { next_.push_back(cell); }

  [[gnu::flatten]] void finish() {
    while (!next_.empty()) {
      std::swap(front_, next_);
      next_.clear();
      for (const Cell& cell : front_) {
        const LightLevels passed = field_.at(cell).dimmed();
        if (passed.is_dark()) continue;
        for (unsigned faces = faces_to_pass(cell, passed); faces != 0; faces &= faces - 1)
          brighten(cell + normal_of(static_cast<Face>(std::countr_zero(faces))), passed);
      }
    }
  }

 private:
  void brighten(const Cell& cell, LightLevels levels) {
    store(cell, field_.stored(cell).brightest(levels));
    next_.push_back(cell);
  }

  /// A bit for each neighbour that `levels` would brighten. Branches on each would be hard to predict.
  unsigned faces_to_pass(const Cell& cell, LightLevels levels) const {
    unsigned faces = 0;
#pragma GCC unroll 6
    for (int face = 0; face < 6; ++face) {
      const Cell beside = cell + normal_of(kFaces[face]);
      if (static_cast<unsigned>(beside[face / 2]) >= static_cast<unsigned>(world_.size()[face / 2])) continue;
      const LightLevels before = field_.inside_at(beside);
      faces |= (static_cast<unsigned>(before.brightest(levels) != before) & (kind_in(beside).stops_light ? 0 : 1))
               << face;
    }
    return faces;
  }

  LightField& field_;
  const World& world_;
  const LightKinds& kinds_;
  ChunkSet* changed_;
  std::vector<Cell> front_;
  std::vector<Cell> next_;
};

/// The sky's light enters a column from the side, at the heights where the column is covered and a neighbour is not.
void start_from_sky(Flood& flood, const LightField& field, int first_x, int last_x, int z) {
  const std::int16_t* const floors = field.sky_floors(z);
  const std::int16_t* const north = field.sky_floors(z - 1);
  const std::int16_t* const south = field.sky_floors(z + 1);
  for (int x = first_x; x <= last_x; ++x) {
    const int lowest = std::min(std::min(floors[x - 1], floors[x + 1]), std::min(north[x], south[x]));
    for (int y = floors[x] - 2; y >= lowest; --y) flood.offer({x, y, z}, kOpenSky.dimmed());
  }
}

void start_from_blocks(Flood& flood, const World& world, const LightKinds& kinds, const ChunkPlace& place) {
  const Chunk& chunk = world.chunk(place);
  if (!chunk.has_row([&](const BlockRow& row) { return kinds.may_emit(row) != 0; })) return;
  for (int index = 0; index < kCellsPerChunk; index += kChunkSide)
    for (unsigned cells = kinds.may_emit(chunk.row(index)); cells != 0; cells &= cells - 1) {
      const int at = index + std::countr_zero(cells);
      if (const LightLevels emitted = kinds[chunk.at(at)].emitted; !emitted.is_dark())
        flood.raise(cell_in(place, at), emitted);
    }
}

/// The first half of relighting. It takes away all light that may have come from some cells, and lists where it did.
class Ebb {
 public:
  Ebb(const LightField& field, Flood& flood) : field_(field), flood_(flood) {}

  /// `levels` are those that the cell passed on from until now.
  void darken(const Cell& cell, LightLevels levels) {
    flood_.store(cell, {});
    darkened_.emplace_back(cell, levels);
  }

  /// A neighbour's level that is lower than a lost one may have come from it. One that is not has another source.
  const std::vector<std::pair<Cell, LightLevels>>& finish() {
    for (std::size_t at = 0; at < darkened_.size(); ++at) {
      const LightLevels lost = darkened_[at].second;
      for_each_neighbour(Cell(darkened_[at].first), [&](const Cell& beside) {
        if (!field_.contains(beside)) return;
        const LightLevels levels = field_.stored(beside);
        const LightLevels doubtful = levels.those_below(lost);
        if (doubtful.is_dark()) return;
        flood_.store(beside, levels.without(doubtful));
        darkened_.emplace_back(beside, doubtful);
      });
    }
    return darkened_;
  }

 private:
  const LightField& field_;
  Flood& flood_;
  std::vector<std::pair<Cell, LightLevels>> darkened_;
};

}  // namespace

LightField spread_light(const World& world, const LightKinds& kinds, ColumnHeights sky_floors) {
  // Light reaches less than a chunk's side beyond the region that it starts in. So regions of two chunks a side that
  // are one region apart share no chunk, and the world is lit in four rounds of such regions.
  constexpr int kRegionSide = 2 * kChunkSide;
  static_assert(LightLevels::kFull < kChunkSide);
  const WorldSize& size = world.size();
  const Cell regions = (size - 1) / kRegionSide + 1;
  LightField field(size, std::move(sky_floors));
  for_each_cell(Cell(0), {1, 0, 1}, [&](const Cell& round) {
    const Cell counts = (regions - round + 1) / 2;
    parallel_for(counts.x * counts.z, [&](int index) {
      const Cell region = round + 2 * Cell(index % counts.x, 0, index / counts.x);
      Flood flood(field, world, kinds, nullptr);
      const ChunkPlace first = chunk_of(region * kRegionSide);
      for_each_cell(first, glm::min(first + ChunkPlace(1, kMaxWorldSide, 1), world.chunk_counts() - 1),
                    [&](const ChunkPlace& place) { start_from_blocks(flood, world, kinds, place); });
      const Cell last = glm::min((region + 1) * kRegionSide, size) - 1;
      for (int z = region.z * kRegionSide; z <= last.z; ++z)
        start_from_sky(flood, field, region.x * kRegionSide, last.x, z);
      flood.finish();
    });
  });
  return field;
}

void respread_light(LightField& field, const World& world, const LightKinds& kinds, std::span<const Cell> cells,
                    ChunkSet& changed) {
  Flood flood(field, world, kinds, &changed);
  Ebb ebb(field, flood);
  for (const Cell& cell : cells) ebb.darken(cell, field.stored(cell));
  for (const Cell& cell : cells) {
    const int before = field.sky_floor(cell.x, cell.z);
    if (cell.y + 1 < before) continue;
    const int after = sky_floor_of(world, kinds, cell.x, cell.z);
    field.sky_floors(cell.z)[cell.x] = static_cast<std::int16_t>(after);
    for (Cell covered(cell.x, before, cell.z); covered.y < after; ++covered.y)
      ebb.darken(covered, field.stored(covered).brightest(kOpenSky));
    for (Cell opened(cell.x, after, cell.z); opened.y < before; ++opened.y) flood.start_from(opened);
    if (after < before) changed.add_cells({cell.x - 1, after - 1, cell.z - 1}, {cell.x + 1, before, cell.z + 1});
  }

  // Each darkened cell takes what it emits and what its neighbours still have, and the flood goes on from there.
  for (const auto& darkened : ebb.finish()) {
    const Cell& cell = darkened.first;
    LightLevels around;
    for_each_neighbour(cell, [&](const Cell& beside) {
      if (beside.y >= 0) around = around.brightest(field.at(beside));
    });
    flood.raise(cell, flood.kind_in(cell).emitted);
    flood.offer(cell, around.dimmed());
  }
  flood.finish();
}

}  // namespace softvox
