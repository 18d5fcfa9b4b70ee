#include "cave_culling.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace softvox::peer {
namespace {

constexpr Sides kAllSides = 0x3F;

Sides side_bit(int axis, bool positive) { return static_cast<Sides>(1 << index_of(face_along(axis, positive))); }

/// For each y and z of a chunk, a bit for each cell along x.
using CellRows = std::array<std::array<std::uint16_t, kChunkSide>, kChunkSide>;

/// Takes the cells that are connected to those of `seed` out of `open`, and returns the sides that they touch.
Sides flood(CellRows& open, int first_y, int first_z, unsigned seed) {
  struct Run {
    int y;
    int z;
    unsigned cells;
  };
  constexpr int kLast = kChunkSide - 1;
  Sides touched = 0;
  std::vector<Run> pending{{first_y, first_z, seed}};
  while (!pending.empty()) {
    auto [y, z, cells] = pending.back();
    pending.pop_back();
    const unsigned row = open[y][z];
    cells &= row;
    if (cells == 0) continue;
    for (unsigned before = 0; before != cells;) before = std::exchange(cells, (cells | cells << 1 | cells >> 1) & row);
    open[y][z] = static_cast<std::uint16_t>(row & ~cells);
    if ((cells & 1) != 0) touched |= side_bit(0, false);
    if ((cells >> kLast) != 0) touched |= side_bit(0, true);
    for (const int step : {-1, 1}) {
      const int end = step > 0 ? kLast : 0;
      if (y == end)
        touched |= side_bit(1, step > 0);
      else
        pending.push_back({y + step, z, cells});
      if (z == end)
        touched |= side_bit(2, step > 0);
      else
        pending.push_back({y, z + step, cells});
    }
  }
  return touched;
}

/// Calls `visit` for 0 up to `count`, so that each comes after its neighbour on the side of `middle`.
template <class Visit>
void for_each_outwards(int middle, int count, const Visit& visit) {
  for (int at = std::max(middle, 0); at < count; ++at) visit(at);
  for (int at = std::min(middle, count) - 1; at >= 0; --at) visit(at);
}

}  // namespace

Passages passages_through(const World& world, const BlockForms& forms, const ChunkPlace& place) {
  CellRows open{};
  for_each_cell(Cell(0), Cell(kChunkSide - 1), [&](const Cell& cell) {
    if (!forms[world.at(first_cell_of(place) + cell)].opaque_cube)
      open[cell.y][cell.z] |= static_cast<std::uint16_t>(1 << cell.x);
  });
  Passages passages{};
  for (int y = 0; y < kChunkSide; ++y)
    for (int z = 0; z < kChunkSide; ++z)
      while (open[y][z] != 0) {
        const Sides joined = flood(open, y, z, 1U << std::countr_zero(open[y][z]));
        for (std::size_t side = 0; side < passages.size(); ++side)
          if ((joined >> side & 1) != 0) passages[side] |= joined;
      }
  return passages;
}

void trace_passages(const World& world, const std::vector<Passages>& passages, const Frustum& frustum,
                    std::vector<Sides>& entered) {
  const ChunkPlace home = chunk_of(cell_at(frustum.eye()));
  const ChunkPlace counts = world.chunk_counts();
  entered.assign(passages.size(), 0);
  const auto visit = [&](const ChunkPlace& place) {
    const int index = world.chunk_index(place);
    Sides& ways_in = entered[index];
    for (int axis = 0; axis < 3; ++axis) {  // From outside the world, its near sides are open.
      if (place[axis] == 0 && home[axis] < 0) ways_in |= side_bit(axis, false);
      if (place[axis] == counts[axis] - 1 && home[axis] >= counts[axis]) ways_in |= side_bit(axis, true);
    }
    Sides ways_out = 0;
    if (place == home) ways_in = ways_out = kAllSides;
    const glm::vec3 low(first_cell_of(place));
    if (ways_in != 0 && !frustum.meets(low, low + float{kChunkSide})) ways_in = 0;
    for (std::size_t side = 0; side < kFaces.size(); ++side)
      if ((ways_in >> side & 1) != 0) ways_out |= passages[index][side];
    for (const Face face : kFaces) {
      const int axis = axis_of(face);
      const ChunkPlace next = place + normal_of(face);
      const bool leads_outwards = is_positive(face) ? next[axis] > home[axis] : next[axis] < home[axis];
      if ((ways_out >> index_of(face) & 1) != 0 && leads_outwards && next[axis] >= 0 && next[axis] < counts[axis])
        entered[world.chunk_index(next)] |= side_bit(axis, !is_positive(face));
    }
  };
  for_each_outwards(home.y, counts.y, [&](int y) {
    for_each_outwards(home.z, counts.z, [&](int z) {
      for_each_outwards(home.x, counts.x, [&](int x) { visit({x, y, z}); });
    });
  });
}

}  // namespace softvox::peer
