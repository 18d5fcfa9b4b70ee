// Sorts the cells of a tile against large faces, before any sample is tested.
#pragma once

#include <cmath>

#include "cell_edges.h"
#include "context.h"
#include "face_list.h"

namespace softvox::raster::SOFTVOX_ISA {

/// What sorting needs to know of a run of faces.
struct RunTraits {
  FaceAxes axes;
  float opacity;
  CellSet patch_cells;  ///< All, if it makes patches.
};
inline constexpr auto kRunTraits = [] {
  std::array<RunTraits, kCrossRun> traits{};
  for (int run = 0; run < kCrossRun; ++run) {
    const bool is_opaque = blend_of_run(run) == Blend::opaque;
    traits[run] = {FaceAxes::across(axis_of_run(run)), is_opaque ? 1.0F : 0.0F,
                   is_opaque || (blend_of_run(run) == Blend::translucent && axis_of_run(run) == 1) ? kAllCells : 0};
  }
  return traits;
}();

inline const LargeFace& large_face(const Context& context, const ChunkSetUp& chunk, FaceNumber number) {
  Workspace& workspace = context.workspace;
  const std::uint32_t* key = chunk.outlines + number.index();
  const std::size_t place = reinterpret_cast<std::uintptr_t>(key) / sizeof *key % Workspace::kLargeFaces;
  if (workspace.large_face_keys[place] != key) {
    workspace.large_face_keys[place] = key;
    const FaceAxes axes = kRunTraits[number.run()].axes;
    set_up_large_face(context.view, axes, face_of(context.view, chunk, axes, number), workspace.large_faces[place]);
  }
  return workspace.large_faces[place];
}

/// Takes from the list's large faces the cells that they miss, those where they are hidden, and those that one of them
/// has all to itself, which become patches. Returns the cells in which any face of the list is left to be tested.
[[gnu::noinline, gnu::flatten]] inline CellSet sort_cells(const Context& context, FaceList& list, Layer& layer) {
  struct Sorted {
    FaceList::Entry* entry;
    Patch patch;
    Linear<float> least_nearness;
    float nearness_range;
  };
  std::array<Sorted, FaceList::kMostFaces> all;
  Sorted* end = all.data();
  const Rays& rays = context.tile.rays;
  std::array<Floats, kCellVectors> hiding;  // In each cell, whatever is less near is behind an opaque face.
  hiding.fill(Floats(0));
  CellSet once = list.small_cells();
  for (FaceList::Entry* entry : list.large()) {
    if (entry->number.run() == kCrossRun) {
      once |= entry->cells;
      continue;
    }
    const RunTraits& run = kRunTraits[entry->number.run()];
    const LargeFace& face = large_face(context, list.chunk(), entry->number);
    CellValues nearness(rays, face.least_nearness);
    const CellsOfFace cells = cells_within_edges(rays, face, [&](int vector, const Mask& is_certain) {
      hiding[vector] = choose(is_certain, max(hiding[vector], nearness.next(vector) * run.opacity), hiding[vector]);
    });
    entry->cells &= cells.possible;
    *end = {entry,
            {cells.certain & run.patch_cells, face.plane, run.axes.normal, face.surface},
            face.least_nearness,
            face.nearness_range};
    end += entry->cells != 0 ? 1 : 0;
  }
  const std::span sorted(all.data(), end);
  CellSet twice = 0;
  for (const Sorted& face : sorted) {
    if (sorted.size() > 1) {
      CellValues nearness(rays, face.least_nearness);
      CellSet hidden = 0;
#pragma GCC unroll 16
      for (int vector = 0; vector < kCellVectors; ++vector)
        hidden |= CellSet{bits_of(nearness.next(vector) + face.nearness_range < hiding[vector])} << vector * kLanes;
      face.entry->cells &= ~hidden;
    }
    twice |= once & face.entry->cells;
    once |= face.entry->cells;
  }
  for (Sorted& face : sorted) {
    face.patch.cells &= face.entry->cells & ~twice;
    const CellSet patched = layer.add_patch(face.patch);
    face.entry->cells &= ~patched;
    once &= ~patched;
  }
  return once;
}

}  // namespace softvox::raster::SOFTVOX_ISA
