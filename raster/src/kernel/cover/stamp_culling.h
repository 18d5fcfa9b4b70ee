// Spares most samples of large faces their tests, by judging whole stamps first. It takes three passes over a list:
//
//   1. Each large face loses the stamps that lie outside its edges. Where an opaque face covers a stamp wholly, its
//      least nearness is noted, as in a hierarchical depth buffer.
//   2. Each face loses the stamps in which it is certainly less near than that.
//   3. The stamps that a face covers wholly, and that no other face is left in, become a patch.
#pragma once

#include <cmath>

#include "kernel/context.h"
#include "kernel/cover/face_list.h"
#include "kernel/cover/stamp_edges.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// What culling needs to know about the faces of a run. They are numbers, so that using them takes no branch.
struct RunTraits {
  FaceAxes axes;
  float handicap;         ///< Added to a face's nearness where it hides others. It is vast unless the face is opaque.
  StampSet patch_stamps;  ///< All stamps if the faces may make patches, and none otherwise.
};
inline constexpr auto kRunTraits = [] {
  std::array<RunTraits, kCrossRun> traits{};
  for (int run = 0; run < kCrossRun; ++run) {
    const bool is_opaque = blend_of_run(run) == Blend::opaque;
    traits[run] = {FaceAxes::across(axis_of_run(run)), is_opaque ? 0.0F : -0x1p120F,
                   is_opaque || (kHorizontalTranslucentRuns >> run & 1) != 0 ? kAllStamps : 0};
  }
  return traits;
}();

/// Returns the set-up of a large face, from the workspace's cache if it is there.
inline const LargeFace& large_face(const StripContext& context, const ChunkSetUp& chunk, FaceNumber number) {
  Workspace& workspace = context.workspace;
  const Workspace::LargeFaceKey key{chunk.outlines + number.index(), workspace.frame, chunk.corner};
  const std::size_t place =
      reinterpret_cast<std::uintptr_t>(key.outline) / sizeof *key.outline % Workspace::kLargeFaces;
  if (workspace.large_face_keys[place] != key) {
    workspace.large_face_keys[place] = key;
    const FaceAxes axes = kRunTraits[number.run()].axes;
    set_up_large_face(context.view, axes, face_of(context.job, chunk, axes, number), workspace.large_faces[place]);
  }
  return workspace.large_faces[place];
}

/// Culls the stamps of the list's large faces. Returns the stamps in which any face of the list is left to be tested.
[[gnu::noinline, gnu::flatten]] inline StripStamps cull_stamps(const StripContext& context, FaceList& list,
                                                               Layer Tile::*layer) {
  struct Candidate {
    FaceList::Entry* entry;
    Patch patch;
    Linear<float> least_nearness;
    float nearness_range;
  };
  std::array<Candidate, FaceList::kMostEntries> all;
  Candidate* end = all.data();
  PerTile<Tile>& tiles = context.strip.tiles;
  PerTile<std::array<Floats, kStampVectors>> all_hiding;  // Whatever is less near than this in a stamp is hidden.
  for (auto& hiding : all_hiding) hiding.fill(Floats(Projector::kLeastNearness));
  StripStamps once = list.small_stamps();  // The stamps that at least one face is left in.
  for (FaceList::Entry* entry : list.large()) {
    if (entry->number.run() == kCrossRun) {
      once[entry->tile] |= entry->stamps;
      continue;
    }
    const Rays& rays = tiles[entry->tile].rays;
    auto& hiding = all_hiding[entry->tile];
    const RunTraits& run = kRunTraits[entry->number.run()];
    const LargeFace& face = large_face(context, list.chunk(), entry->number);
    const StampsOfFace stamps =
        stamps_within_edges(rays, face, [&](int vector, const Mask& is_certain, const Floats& nearness) {
          hiding[vector] = choose(is_certain, max(hiding[vector], nearness + run.handicap), hiding[vector]);
        });
    entry->stamps &= stamps.possible;
    *end = {entry,
            {stamps.certain & run.patch_stamps, face.plane, run.axes.normal, face.surface},
            face.least_nearness,
            face.nearness_range};
    end += entry->stamps != 0 ? 1 : 0;
  }
  const std::span candidates(all.data(), end);
  StripStamps twice{};  // Those that at least two are left in.
  for (const Candidate& face : candidates) {
    const std::size_t tile = face.entry->tile;
    StampValues nearness(tiles[tile].rays, face.least_nearness);
    StampSet hidden = 0;
#pragma GCC unroll 16
    for (int vector = 0; vector < kStampVectors; ++vector)
      hidden |= StampSet{bits_of(nearness.next(vector) + face.nearness_range < all_hiding[tile][vector])}
                << vector * kLanes;
    const StampSet stamps = face.entry->stamps &= ~hidden;
    twice[tile] |= once[tile] & stamps;
    once[tile] |= stamps;
  }
  for (Candidate& face : candidates) {
    const std::size_t tile = face.entry->tile;
    face.patch.stamps &= face.entry->stamps & ~twice[tile];
    const StampSet patched = (tiles[tile].*layer).add_patch(face.patch);
    tiles[tile].count_stamps(patched, context.workspace.counters);
    face.entry->stamps &= ~patched;
    once[tile] &= ~patched;
  }
  return once;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
