// Tests samples against crosses, which are two upright squares on the diagonals of a block.
//
// On one diagonal x - z is constant, and on the other x + z. A ray reaches such a plane when it has made up the
// difference in that value between its origin and the block's middle. It hits the square if it is then near enough to
// the middle, and if the texel there is not a hole.
//
// Most packets miss a square. Those that meet one are listed, without branches and for many crosses together, and only
// they look at the texture.
#pragma once

#include "kernel/context.h"
#include "kernel/cover/face_test.h"
#include "kernel/shade/lit_faces.h"
#include "kernel/shade/texel_fetch.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The packets that would see a square of a cross if it had no holes, in the order of the crosses.
class CrossHits {
 public:
  bool has_room_for_cross() const { return count_ + kMostOfCross <= hits_.size(); }

  /// Lists the packets of `stamps` that meet either square of the cross in `block`.
  SOFTVOX_INLINE void add(Tile& tile, StampSet stamps, const FaceKeys block) {
    Hit* next = &hits_[count_];
    for_each_packet(
        stamps, [&](Packet packet) __attribute__((always_inline, flatten)) {
          next += meet_diagonal<1>(tile, packet, block, *next) ? 1 : 0;
          next += meet_diagonal<-1>(tile, packet, block, *next) ? 1 : 0;
        });
    count_ = next - hits_.data();
  }

  /// Records the hits whose texels are solid, and leaves the list empty.
  [[gnu::noinline, gnu::flatten]] void record(const StripContext& context) {
    const TexelAddresser addresser = context.addresser();
    const bool has_mipmaps = context.smooth;
    const std::span hits = std::span(hits_).first(count_);
    const auto fixed = [](const Floats& share) { return truncated(clamp(share * kFixedOne, 0, kFractionMask)); };
    std::array<Words, kMostHits> all_texels;
    for (std::size_t at = 0; at < hits.size(); ++at) {
      const Hit& hit = hits[at];
      const Rays& rays = hit.tile->rays;
      const Floats from_top = rays.offset_to<1>(hit.top, hit.packet) - hit.depth * rays.along<1>(hit.packet);
      const Words index = addresser.index({fixed(hit.from_middle * (0.5F / Cross::kReach) + 0.5F), fixed(from_top)},
                                          Words(hit.surface));
      all_texels[at] = has_mipmaps ? addresser.mipmap(hit.depth).moved(index) : index;
    }
    for (Words& texels : std::span(all_texels).first(hits.size())) fetch(addresser.texels(), texels);

    // An earlier square of the list may have been recorded since a hit was listed.
    for (std::size_t at = 0; at < hits.size(); ++at) {
      const Hit& hit = hits[at];
      Layer& layer = hit.tile->solid;
      layer.record_fetched(hit.packet, is_solid(all_texels[at]) & (hit.depth < layer.depth[hit.packet]), hit.depth,
                           hit.surface, all_texels[at]);
    }
    count_ = 0;
  }

 private:
  static constexpr std::size_t kMostOfCross = std::size_t{2} * kStampCount * kVectorsPerStamp;
  static constexpr std::size_t kMostHits = kMostOfCross + 32;

  struct Hit {
    Floats depth;        ///< It is kNothingHit in the lanes that miss the square.
    Floats from_middle;  ///< Along x.
    Tile* tile;
    Packet packet;
    float top;  ///< The key of the square's top.
    std::uint32_t surface;
  };

  /// Fills in `hit` for the square on which x - z * `slope` is constant. Returns whether any sample meets it.
  template <int slope>
  SOFTVOX_INLINE static bool meet_diagonal(Tile& tile, Packet packet, const FaceKeys& block, Hit& hit) {
    const Rays& rays = tile.rays;
    const Floats x = rays.offset_to<0>(block.plane, packet) + 0.5F;
    const Floats z = rays.offset_to<2>(block.u0, packet) + 0.5F;
    const Floats closing =
        slope > 0 ? rays.along<0>(packet) - rays.along<2>(packet) : rays.along<0>(packet) + rays.along<2>(packet);
    const Floats depth = depth_of(divide(slope > 0 ? x - z : x + z, closing + kRayBias), kNoAxis);
    const Floats from_middle = depth * rays.along<0>(packet) - x;

    // Testing the top and bottom by crossing times keeps every hit inside its block, as the front-to-back walk
    // requires.
    const Signs within_height = is_between<kNoAxis, 1>(rays, packet, depth, Floats(block.v0), Floats(block.v1));
    const Mask meets = hits_before(within_height & Signs::less(abs(from_middle), Floats(Cross::kReach)), depth,
                                   tile.solid.depth[packet]);
    hit.depth = choose(meets, depth, Floats(kNothingHit));
    hit.from_middle = from_middle;
    hit.tile = &tile;
    hit.packet = packet;
    hit.top = block.v1;
    hit.surface = block.surface;
    return any(meets);
  }

  std::size_t count_ = 0;
  std::array<Hit, kMostHits> hits_;
};

/// Tests the run of crosses, and returns its end.
[[gnu::noinline, gnu::flatten]] inline const FaceList::Entry* cover_crosses(const StripContext& context,
                                                                            const FaceList& list,
                                                                            const FaceList::Entry* first) {
  CrossHits hits;
  const FaceList::Entry* const end = for_each_of_run<0, Blend::cut_out>(
      context, list, first, [&](Tile & tile, StampSet stamps, FaceKeys block) __attribute__((always_inline, flatten)) {
        if (context.lit) block.surface = with_shown_tile(context.frame, block.surface);
        tile.solid.fetched |= stamps;
        if (!hits.has_room_for_cross()) hits.record(context);
        hits.add(tile, stamps, block);
      });
  hits.record(context);
  return end;
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
