// Coverage of axis-aligned faces that have holes.
#pragma once

#include "cover_face.h"
#include "fetch.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The spots in which a face would be seen but for its holes. Listing them spares the others a look at the texture.
class PossibleHits {
 public:
  void add(Spot spot, const Floats& depth, const Mask& hits) {
    cells_[count_] = static_cast<std::uint32_t>(spot.cell);
    parts_[count_] = static_cast<std::uint32_t>(spot.part);
    depths_[count_] = depth;
    hits_[count_] = hits;
    count_ += any(hits) ? 1 : 0;
  }

  /// Calls `visit(number, spot, depth, hits)`.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (std::size_t at = 0; at < count_; ++at) visit(at, Spot{cells_[at], parts_[at]}, depths_[at], hits_[at]);
  }

  static constexpr std::size_t kMost = std::size_t{kCellCount} * kVectorsPerCell;

 private:
  std::size_t count_ = 0;
  std::array<std::uint32_t, kMost> cells_;
  std::array<std::uint32_t, kMost> parts_;
  std::array<Floats, kMost> depths_;
  std::array<Mask, kMost> hits_;
};

/// If `in_registers`, the atlas has solid_rows().
template <int axis, bool in_registers, bool smooth>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_holed_faces(const StripContext& context,
                                                                         const FaceList& list,
                                                                         const FaceList::Entry* first) {
  const TexelFinder finder = context.finder();
  const Atlas& atlas = *context.frame.atlas;
  return for_each_of_run<axis, Blend::cut_out>(
      context, list, first, [&](Tile& tile, CellSet cells, const SeenFace& face) {
        const Words surface(face.surface);
        const auto place_at = [&](Spot spot, const Floats& depth, const Mask& hits) {
          const KnownOrientation<axis> lie;
          return TexelFinder::upright(finder.place(tile.rays, spot, depth * kFixedOne, lie, hits), lie, surface);
        };
        const auto index_at = [&](Spot spot, const Floats& depth, const Mask& hits) {
          const Words index = finder.index(place_at(spot, depth, hits), surface);
          return smooth ? finder.mipmap(depth, tile.rays.inverse<axis>(spot), surface).moved(index) : index;
        };
        const auto record = [&](Spot spot, const Floats& depth, const Mask& hits, const Signs& is_solid) {
          tile.solid.record(spot, hits & is_solid.mask(), depth, surface);
        };
        PossibleHits possible;
        const auto list_hits = [&] {
          meet_face<axis, Blend::cut_out>(tile, cells, face, [&](Spot spot, const Floats& depth, const Mask& hits) {
            possible.add(spot, depth, hits);
          });
        };
        if constexpr (in_registers) {
          const RegisterTable<Atlas::kSmallTileSize> rows(
              atlas.solid_rows(static_cast<int>(face.surface & Surface::kTileMask)).data());
          const auto test = [&](Spot spot, const Floats& depth, const Mask& hits) {
            if constexpr (smooth) {
              const Words index = index_at(spot, depth, hits);
              record(spot, depth, hits, {rows.at(index >> 5) << (index & 31)});
            } else {
              const FacePlace place = place_at(spot, depth, hits);
              record(spot, depth, hits,
                     {rows.at(place.v >> (kFractionBits - 4)) << (place.u >> (kFractionBits - 5) & 30)});
            }
          };
          // With a cell in one vector, listing costs more than it saves.
          if constexpr (kVectorsPerCell == 1) return meet_face<axis, Blend::cut_out>(tile, cells, face, test);
          list_hits();
          possible.for_each(
              [&](std::size_t, Spot spot, const Floats& depth, const Mask& hits) { test(spot, depth, hits); });
        } else {
          list_hits();
          std::array<Words, PossibleHits::kMost> texels;
          possible.for_each([&](std::size_t at, Spot spot, const Floats& depth, const Mask& hits) {
            texels[at] = index_at(spot, depth, hits);
          });
          possible.for_each([&](std::size_t at, const auto&...) { fetch(finder.texels(), texels[at]); });
          possible.for_each([&](std::size_t at, Spot spot, const Floats& depth, const Mask& hits) {
            record(spot, depth, hits, {texels[at]});
          });
        }
      });
}

template <int axis>
const FaceList::Entry* cover_cut_outs(const StripContext& context, const FaceList& list, const FaceList::Entry* first) {
  if constexpr (kHasRegisterTables)
    if (context.frame.atlas->tile_size() == Atlas::kSmallTileSize)
      return (context.smooth ? cover_holed_faces<axis, true, true> : cover_holed_faces<axis, true, false>)(context,
                                                                                                           list, first);
  return (context.smooth ? cover_holed_faces<axis, false, true> : cover_holed_faces<axis, false, false>)(context, list,
                                                                                                         first);
}

}  // namespace softvox::raster::SOFTVOX_ISA
