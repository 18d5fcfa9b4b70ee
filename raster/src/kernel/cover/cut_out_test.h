// Tests samples against axis-aligned faces that have holes, such as leaves.
//
// Such a face is tested like an opaque one, and then by the alpha of its texel, since a hole must not hide what is
// behind it. Only that one bit is needed here. Where it can, the test reads it from the atlas tile's solid rows, held
// in registers. Otherwise it fetches the texel.
#pragma once

#include "kernel/cover/face_test.h"
#include "kernel/shade/lit_faces.h"
#include "kernel/shade/texel_fetch.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The packets in which a face would be seen if it had no holes. Listing them first spares the others a look at the
/// texture.
class PossibleHits {
 public:
  void add(Packet packet, const Floats& depth, const Mask& hits) {
    stamps_[count_] = static_cast<std::uint32_t>(packet.stamp);
    parts_[count_] = static_cast<std::uint32_t>(packet.part);
    depths_[count_] = depth;
    hits_[count_] = hits;
    count_ += any(hits) ? 1 : 0;
  }

  /// Calls `visit(number, packet, depth, hits)` for each.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (std::size_t at = 0; at < count_; ++at) visit(at, Packet{stamps_[at], parts_[at]}, depths_[at], hits_[at]);
  }

  static constexpr std::size_t kMost = std::size_t{kStampCount} * kVectorsPerStamp;

 private:
  std::size_t count_ = 0;
  std::array<std::uint32_t, kMost> stamps_;
  std::array<std::uint32_t, kMost> parts_;
  std::array<Floats, kMost> depths_;
  std::array<Mask, kMost> hits_;
};

/// Tests a run of cut-out faces, and returns its end. `in_registers` needs an atlas of small tiles.
template <int axis, bool in_registers, bool smooth>
[[gnu::noinline, gnu::flatten]] const FaceList::Entry* cover_cut_out_faces(const StripContext& context,
                                                                           const FaceList& list,
                                                                           const FaceList::Entry* first) {
  const TexelAddresser addresser = context.addresser();
  const AtlasLayout& atlas = *context.job.atlas;
  return for_each_of_run<axis, Blend::cut_out>(
      context, list, first, [&](Tile& tile, StampSet stamps, const FaceKeys& face) {
        const std::uint32_t with_tile =
            smooth && context.lit ? lit_face_surface(context.job, face.surface) : face.surface;
        const Words surface(with_tile);
        const auto uv_at = [&](Packet packet, const Floats& depth, const Mask& hits) {
          const KnownOrientation<axis> orientation;
          return TexelAddresser::upright(
              addresser.uv(tile.rays, packet, depth * Projector::kDepthFactor, orientation, hits), orientation,
              surface);
        };
        const auto index_at = [&](Packet packet, const Floats& depth, const Mask& hits) {
          const Words index = addresser.index(uv_at(packet, depth, hits), surface);
          return smooth ? addresser.mipmap<Blend::cut_out>(depth, tile.rays.inverse<axis>(packet), surface).moved(index)
                        : index;
        };
        const auto record = [&](Packet packet, const Floats& depth, const Mask& hits, const Signs& is_solid) {
          tile.solid.record(packet, hits & is_solid.mask(), depth, Words(face.surface));
        };
        PossibleHits possible;
        const auto list_hits = [&] {
          intersect_face<axis, Blend::cut_out>(
              tile, stamps, face,
              [&](Packet packet, const Floats& depth, const Mask& hits) { possible.add(packet, depth, hits); });
        };
        if constexpr (in_registers) {
          const RegisterTable<AtlasLayout::kSmallTileSize> rows(
              atlas.solid_rows(static_cast<int>(with_tile & SurfaceWord::kTileMask)).data());
          // Shifting a row left by the texel's column brings that texel's bit into the sign.
          const auto test = [&](Packet packet, const Floats& depth, const Mask& hits) {
            const FaceUv uv = uv_at(packet, depth, hits);
            Words column = (uv.u >> (kFractionBits - 4) & 15) | 16;
            if constexpr (smooth) column >>= addresser.cut_out_level(depth, tile.rays.inverse<axis>(packet));
            record(packet, depth, hits, {rows.at(uv.v >> (kFractionBits - 4)) << column});
          };
          // If a stamp is a single packet, listing costs more than it saves.
          if constexpr (kVectorsPerStamp == 1) return intersect_face<axis, Blend::cut_out>(tile, stamps, face, test);
          list_hits();
          possible.for_each(
              [&](std::size_t, Packet packet, const Floats& depth, const Mask& hits) { test(packet, depth, hits); });
        } else {
          list_hits();
          std::array<Words, PossibleHits::kMost> texels;
          possible.for_each([&](std::size_t at, Packet packet, const Floats& depth, const Mask& hits) {
            texels[at] = index_at(packet, depth, hits);
          });
          possible.for_each([&](std::size_t at, const auto&...) { fetch(addresser.texels(), texels[at]); });
          possible.for_each([&](std::size_t at, Packet packet, const Floats& depth, const Mask& hits) {
            record(packet, depth, hits, {texels[at]});
          });
        }
      });
}

/// Picks the variant of the test that suits the frame.
template <int axis>
const FaceList::Entry* cover_cut_outs(const StripContext& context, const FaceList& list, const FaceList::Entry* first) {
  if constexpr (kHasRegisterTables)
    if (context.job.atlas->tile_size() == AtlasLayout::kSmallTileSize)
      return (context.smooth ? cover_cut_out_faces<axis, true, true>
                             : cover_cut_out_faces<axis, true, false>)(context, list, first);
  return (context.smooth ? cover_cut_out_faces<axis, false, true>
                         : cover_cut_out_faces<axis, false, false>)(context, list, first);
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
