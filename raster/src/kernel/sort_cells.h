// Sorts the cells of a strip against large faces, before any sample is tested.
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

inline const LargeFace& large_face(const StripContext& context, const ChunkSetUp& chunk, FaceNumber number) {
  Workspace& workspace = context.workspace;
  const Workspace::LargeFaceKey key{chunk.outlines + number.index(), workspace.frame};
  const std::size_t place =
      reinterpret_cast<std::uintptr_t>(key.outline) / sizeof *key.outline % Workspace::kLargeFaces;
  if (workspace.large_face_keys[place] != key) {
    workspace.large_face_keys[place] = key;
    const FaceAxes axes = kRunTraits[number.run()].axes;
    set_up_large_face(context.view, axes, face_of(context.view, chunk, axes, number), workspace.large_faces[place]);
  }
  return workspace.large_faces[place];
}

/// Takes from the list's large faces the cells that they miss, those where they are hidden, and those that one of them
/// has all to itself, which become patches. Returns the cells in which any face of the list is left to be tested.
[[gnu::noinline, gnu::flatten]] inline StripCells sort_cells(const StripContext& context, FaceList& list,
                                                             Layer Tile::*layer) {
  struct Sorted {
    FaceList::Entry* entry;
    Patch patch;
    Linear<float> least_nearness;
    float nearness_range;
  };
  std::array<Sorted, FaceList::kMostEntries> all;
  Sorted* end = all.data();
  ByTile<Tile>& tiles = context.strip.tiles;
  ByTile<std::array<Floats, kCellVectors>> all_hiding;  // In each cell, whatever is less near is behind an opaque face.
  for (auto& hiding : all_hiding) hiding.fill(Floats(0));
  StripCells once = list.small_cells();
  for (FaceList::Entry* entry : list.large()) {
    if (entry->number.run() == kCrossRun) {
      once[entry->tile] |= entry->cells;
      continue;
    }
    const Rays& rays = tiles[entry->tile].rays;
    auto& hiding = all_hiding[entry->tile];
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
  StripCells twice{};
  for (const Sorted& face : sorted) {
    const std::size_t tile = face.entry->tile;
    CellValues nearness(tiles[tile].rays, face.least_nearness);
    CellSet hidden = 0;
#pragma GCC unroll 16
    for (int vector = 0; vector < kCellVectors; ++vector)
      hidden |= CellSet{bits_of(nearness.next(vector) + face.nearness_range < all_hiding[tile][vector])}
                << vector * kLanes;
    const CellSet cells = face.entry->cells &= ~hidden;
    twice[tile] |= once[tile] & cells;
    once[tile] |= cells;
  }
  for (Sorted& face : sorted) {
    const std::size_t tile = face.entry->tile;
    face.patch.cells &= face.entry->cells & ~twice[tile];
    const CellSet patched = (tiles[tile].*layer).add_patch(face.patch);
    tiles[tile].count_cells(patched, context.workspace.counters);
    face.entry->cells &= ~patched;
    once[tile] &= ~patched;
  }
  return once;
}

}  // namespace softvox::raster::SOFTVOX_ISA
