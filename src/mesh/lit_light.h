#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "mesh/lit_world.h"
#include "mesh/neighbourhood.h"
#include "mesh/unlit_face.h"

namespace softvox {

/// The light on a chunk's faces and crosses in the lit look. As in the smooth look, each corner of a face takes its
/// light from the four cells in front of it.
class LitLight {
 public:
  LitLight(const Neighbourhood& around, const ChunkPlace& place, LitWorld& lit);

  raster::Surface on_face(const BlockForm& form, const Cell& cell, Face face) const {
    const LitFace described = describe(form, cell, face);
    raster::Surface surface;
    const UnlitFace unlit{&form, &surface, cell};
    lit_.set_surfaces({&unlit, 1}, {&described, 1});
    return surface;
  }

  /// The same for many faces, and faster. Most of a face's time would go into waiting for its entry in the cache, so
  /// the entries of a batch of faces are all fetched before any is read.
  template <Face face>
  void on_faces(std::span<const UnlitFace> faces) const {
    constexpr std::size_t kBatchSize = 128;
    std::array<LitFace, kBatchSize> described;
    for (std::size_t first = 0; first < faces.size(); first += kBatchSize) {
      const std::span<const UnlitFace> batch = faces.subspan(first, std::min(kBatchSize, faces.size() - first));
      for (std::size_t at = 0; at < batch.size(); ++at)
        lit_.prefetch(described[at] = describe(*batch[at].form, batch[at].cell, face));
      lit_.set_surfaces(batch, described);
    }
  }

  raster::Surface on_cross(const BlockForm& form, const Cell& cell) const;

 private:
  static constexpr int kSide = Neighbourhood::kSide;
  static int index(const Cell& cell) { return ((cell.y + 1) * kSide + cell.z + 1) * kSide + cell.x + 1; }

  LitFace describe(const BlockForm& form, const Cell& cell, Face face) const {
    const int tile = form.tiles[index_of(face)];
    if (form.bright) return LitFace::shining(tile, face);
    std::array<LightSum, 4> corners = corners_of(cell, face);
    if (form.blend == raster::Blend::translucent)
      for (LightSum& corner : corners) corner = corner.unoccluded();
    const bool is_odd_top = face == Face::plus_y && (cell.y & (form.liquid == Liquid::none ? 1 : 0)) != 0;
    return {tile, face, is_odd_top, corners, lit_.face_shadows().on_face(first_ + cell, face, form.high[1])};
  }

  std::array<LightSum, 4> corners_of(const Cell& cell, Face face) const {
    constexpr std::array kSteps{1, kSide * kSide, kSide};
    const int u = kSteps[raster::u_axis(axis_of(face))];
    const int v = kSteps[raster::v_axis(axis_of(face))];
    const LightSum* front = &shares_[index(cell + normal_of(face))];
    const auto at_corners = [&](int du, int dv) {
      return LightSum::Four{front[-du - dv].word(), front[du - dv].word(), front[dv - du].word(),
                            front[du + dv].word()};
    };
    const LightSum::Four sides = at_corners(u, 0) + at_corners(0, v);
    // Two walls that meet hide the cell behind their corner, so no light leaks through the joint.
    const LightSum::Four behind = (sides & LightSum::kOpenCells) == 0 ? LightSum::occluder().word() : at_corners(u, v);
    const auto corners = std::bit_cast<std::array<LightSum, 4>>(front->word() + sides + behind);
    if (front->open_cells() == 0) [[unlikely]]
      return with_closed_corners_lit(corners);
    return corners;
  }

  [[gnu::noinline]] static std::array<LightSum, 4> with_closed_corners_lit(std::array<LightSum, 4> corners);
  void add_open_sky(const Neighbourhood& around, std::uint32_t layers);
  void add_spread_light(std::uint32_t layers);

  LitWorld& lit_;
  Cell first_;
  std::array<std::int32_t, kSide * kSide> sky_floors_;
  std::array<LightSum, kSide * kSide * kSide> shares_;  ///< Only in layers with faces, and next to them.
};

}  // namespace softvox
