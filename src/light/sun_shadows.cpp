#include "light/sun_shadows.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/parallel.h"
#include "os/buffer.h"
#include "world/column_scan.h"

namespace softvox {
namespace {

constexpr int kEmptyDiagonals = 4;  // On each side of those that meet the world.
constexpr int kPlanesPerTask = 64;

int blocking_top(std::uint32_t entry) { return static_cast<int>(entry & 0xFFFF); }
int shading_top(std::uint32_t entry) { return static_cast<int>(entry >> 16); }

}  // namespace

SunShadows::SunShadows(const World& world, const LightKinds& kinds, const ColumnHeights& shade_tops, Sun sun)
    : sun_(sun), mirror_(glm::min(step_towards(sun), 0)) {
  lay_out(world.size());
  // A diagonal stays in one upright plane, so threads that take different planes write different entries.
  const int planes = world.size().x + world.size().z - 1;
  parallel_for((planes + kPlanesPerTask - 1) / kPlanesPerTask, [&](int task) {
    find_casters(world, kinds, shade_tops, task * kPlanesPerTask, (task + 1) * kPlanesPerTask);
  });
}

void SunShadows::lay_out(const WorldSize& size) {
  const Cell first = mirror_ * size;
  const Cell last = first + size - 1;
  const int reference = size.y <= std::min(size.x, size.z) ? 1 : size.x <= size.z ? 0 : 2;
  map_.mirrors_x = mirror_.x != 0;
  map_.mirrors_z = mirror_.z != 0;
  map_.reference_axis = reference;
  int stride = 2;
  auto difference = map_.differences.begin();
  for (int axis = 0; axis < 3; ++axis) {
    if (axis == reference) continue;
    const int lowest = first[axis] - last[reference];
    const int highest = last[axis] - first[reference];
    *difference++ = {axis, lowest - 2, highest + 2};
    map_.strides[axis] = stride;
    map_.strides[reference] -= stride;
    map_.origin -= (lowest - kEmptyDiagonals) * stride;
    stride *= highest - lowest + 1 + 2 * kEmptyDiagonals;
  }
  tops_.reserve(stride);
  prefer_huge_pages(tops_.data(), tops_.capacity() * sizeof(std::uint32_t));
  tops_.resize(stride);
  map_.tops = tops_.data();
}

// Each plane is swept away from the sun, with the height below which all of its diagonals have met a whole block. Only
// the cells between that height and a column's top are looked at, which on open ground is one.
[[gnu::flatten]] void SunShadows::find_casters(const World& world, const LightKinds& kinds,
                                               const ColumnHeights& shade_tops, int first_plane, int end_plane) {
  const WorldSize& size = world.size();
  const Cell first = mirror_ * size;
  std::array<int, kPlanesPerTask> hidden_below{};
  for (int z = size.z - 1; z >= 0; --z) {
    const int plane_at_zero = size.z - 1 - z;
    for (int x = std::max(first_plane - plane_at_zero, 0); x < std::min(end_plane - plane_at_zero, size.x); ++x) {
      const Cell foot = first + Cell(x, 0, z);
      Cell top = foot ^ mirror_;
      if (((foot.x | ~foot.z) & (kChunkSide - 1)) == 0) prefetch_surface(world, top.x, top.z);  // A new chunk.
      top.y = shade_tops.line(top.z)[top.x] - 1;
      int& bottom = hidden_below[x + plane_at_zero - first_plane];
      const int foot_index = index_of_mirrored(foot);
      int run_top = 0;  // Whole blocks fill the column from `run_bottom` up to, but not including, this.
      int run_bottom = -1;
      kinds.scan_column(world, top, bottom, [&](int y, const LightKind& kind) {
        add_caster(foot_index + y * map_.strides[1], y, kind);
        if (!kind.hides_sun()) return true;
        if (y + 1 != run_bottom) run_top = y + 1;
        run_bottom = y;
        return true;
      });
      bottom = std::max((run_bottom == bottom ? run_top : bottom) - 1, 0);
    }
  }
}

void SunShadows::add_caster(int index, int y, const LightKind& kind) {
  using Tops = std::int16_t __attribute__((vector_size(8)));  // The four in a diagonal's two entries.
  Tops tops;
  std::memcpy(&tops, &tops_[index], sizeof tops);
  const Tops raised = std::bit_cast<Tops>(kind.top_masks) & static_cast<std::int16_t>(y + 1);
  tops = tops > raised ? tops : raised;
  std::memcpy(&tops_[index], &tops, sizeof tops);
}

void SunShadows::prefetch(const CellBox& cells) const {
  constexpr int kEntriesPerLine = 16;
  if (map_.reference_axis != 1) return;  // Only a world that is higher than it is wide has another layout.
  const CellBox box = box_between(cells.first ^ mirror_, cells.last ^ mirror_);
  const int height = box.last.y - box.first.y;
  for (int z = box.first.z - height - 1; z <= box.last.z + 1; ++z) {
    const int end = index_of_mirrored({box.last.x + 1, box.first.y, z}) + kEntriesPerLine;
    for (int at = index_of_mirrored({box.first.x - height - 1, box.first.y, z}); at < end; at += kEntriesPerLine)
      __builtin_prefetch(&tops_[std::clamp(at, 0, static_cast<int>(tops_.size()) - 1)]);
  }
}

void SunShadows::update(const World& world, const LightKinds& kinds, std::span<const Cell> cells, ChunkSet& changed) {
  std::vector<std::pair<int, const Cell*>> diagonals;
  for (const Cell& cell : cells) {
    const int index = index_of(cell);
    const bool is_hidden = cell.y + 1 < std::min(blocking_top(tops_[index]), blocking_top(tops_[index + 1]));
    if (!is_hidden) diagonals.emplace_back(index, &cell);
  }
  // A hidden cell can come to light only if its diagonal's highest block has changed too, which is then in the list.
  std::sort(diagonals.begin(), diagonals.end());
  for (std::size_t at = 0; at < diagonals.size(); ++at)
    if (at == 0 || diagonals[at].first != diagonals[at - 1].first)
      rescan_diagonal(world, kinds, *diagonals[at].second, changed);
}

void SunShadows::rescan_diagonal(const World& world, const LightKinds& kinds, const Cell& cell, ChunkSet& changed) {
  const int index = index_of(cell);
  const std::array before{std::exchange(tops_[index], 0), std::exchange(tops_[index + 1], 0)};
  const Cell step = step_towards(sun_);
  Cell at = cell;
  while (world.contains(at + step)) at += step;
  for (; world.contains(at); at -= step) {
    const LightKind& kind = kinds[world.at(at)];
    add_caster(index, at.y, kind);
    if (kind.hides_sun()) break;
  }

  // A face looks at the diagonals of cells that are up to two steps sunward of its block.
  for (int half = 0; half < 2; ++half)
    for (const auto top_of : {blocking_top, shading_top}) {
      const int one = top_of(before[half]);
      const int other = top_of(tops_[index + half]);
      for (int y = std::min(one, other); y < std::max(one, other); ++y) {
        const Cell passed = cell + step * (y - cell.y);
        changed.add_cells(glm::min(passed, passed - 2 * step), glm::max(passed, passed - 2 * step));
      }
    }
}

}  // namespace softvox
