// Finds the rays of a strip that may still meet a face of one chunk.
//
// A ray is live if it passes through the box around the chunk's faces, and has met no solid surface in an earlier
// chunk. Where a chunk is only a few samples wide, that is far fewer than the samples of the open stamps in its
// rectangle. Often it is none, and then the chunk's faces are never read.
#pragma once

#include <algorithm>
#include <array>

#include "kernel/context.h"
#include "kernel/set_up/chunk_bounds.h"
#include "kernel/simd/compaction.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// How far to widen a box or a face of the chunk, in blocks, so that rounding cannot make a ray miss it that coverage
/// would find in it. With u = 2^-24, screen_bounds.h shows that such a ray is within 12u (reach + E) + 2q of the shape
/// along each axis, where E and q are 0 in perspective. That leaves 20u (reach + E) for the rounding of the caller.
inline float margin_of(const View& view, const ChunkPlace& place) {
  return (place.reach + view.parallel.extent) * 0x1p-19F + 2 * view.parallel.time_step;
}

class LiveRays {
 public:
  /// Rays are listed only if there are at most this many, in at most this many stamps.
  static constexpr int kMostRays = 256;
  static constexpr unsigned kMostStamps = 16;

  struct Stamp {
    StampSet bits;
    std::uint32_t tile;
  };

  /// Looks at the samples of `stamps`, which must be open and not all empty, for the chunk in a node's `slot`.
  SOFTVOX_INLINE LiveRays(const StripContext& context, const Node& node, int slot, float margin,
                          const StripStamps& stamps) {
    Strip& strip = context.strip;
    strip.require_rays(context.view);
    std::array<Stamp, kStripTiles + 1> by_tile;
    Stamp* end = by_tile.data();
    StampSet unready = 0;
    for (std::uint32_t tile = 0; tile < kStripTiles; ++tile) {
      *end = {stamps[tile], tile};
      end += stamps[tile] != 0 ? 1 : 0;
      unready |= stamps[tile] & ~strip.tiles[tile].solid.ready;
    }
    end->bits = 0;
    const std::span<const Stamp> tiles(by_tile.data(), end);
    if (unready != 0)
      for (const Stamp& some : tiles) strip.tiles[some.tile].solid.prepare(strip.tiles[some.tile].rays, some.bits);

    std::array<Extent, 3> box;
    for (int axis = 0; axis < 3; ++axis)
      box[axis] = {key_of(context.view, axis, node.low[axis][slot], -margin),
                   key_of(context.view, axis, node.high[axis][slot], margin)};
    const bool is_translucent = (node.may_be_solid >> slot & 1) == 0;
    const Words in_packet = (lane_numbers() & (kStampSide - 1)) << kColumnShift | lane_numbers() >> 2 << kRowShift;
    int count = 0;
    unsigned stamp_count = 0;
    for_each_bit_of(tiles, [&](const Stamp& some, unsigned stamp) {
      const Tile& tile = strip.tiles[some.tile];
      const int count_before = count;
      for (std::size_t part = 0; part < kVectorsPerStamp; ++part) {
        const Packet packet{stamp, part};
        unsigned live = bits_of(passes_through(tile.rays, packet, box) & (tile.solid.depth[packet] >= kNothingHit));
        if (is_translucent) live &= ~bits_of(tile.deep.full_lanes(packet));
        const auto row = static_cast<unsigned>(stamp / kTileStamps * kStampSide + part * kLanes / kStampSide);
        const unsigned column = some.tile * kTileSide + stamp % kTileStamps * kStampSide;
        store_compacted(live, in_packet + (column << kColumnShift | row << kRowShift | 1U << stamp_count % kMostStamps),
                        &rays_[std::min(count, kMostRays)]);
        count += std::popcount(live);
      }
      stamps_[stamp_count] = {StampSet{1} << stamp, some.tile};
      stamp_count += count != count_before ? 1 : 0;
    });
    std::fill_n(&rays_[std::min(count, kMostRays)], kBatchSize, 0);
    count_ = count;
    stamp_count_ = stamp_count;
  }

  int count() const { return count_; }
  bool are_listed() const { return count_ <= kMostRays && stamp_count_ <= kMostStamps; }

  /// The stamps that have a live ray, one by one and all together.
  const Stamp& stamp(unsigned number) const { return stamps_[number]; }
  StripStamps stamps() const {
    StripStamps all{};
    for (const Stamp& stamp : std::span(stamps_).first(stamp_count_)) all[stamp.tile] |= stamp.bits;
    return all;
  }

  /// A vector of listed rays. The list is followed by a batch of rays that have no stamp bit.
  struct Some {
    Floats column;  ///< Of each ray's sample in the strip.
    Floats row;
    Words stamp_bit;  ///< The low half has one bit, whose number is that of the ray's stamp().
  };
  Some from(int first) const {
    const Words rays = Words::load_aligned(&rays_[first]);
    return {to_floats(rays >> kColumnShift & 0xFF), to_floats(rays >> kRowShift), rays};
  }

 private:
  static constexpr int kColumnShift = 16;
  static constexpr int kRowShift = 24;

  /// The key of a plane that is moved by `shift`. Adding that to the coordinate itself could round it away.
  static float key_of(const View& view, int axis, float coordinate, float shift) {
    const float offset = offset_from(view.eye[axis], coordinate) + shift;
    return kOrthographic ? offset * view.parallel.inverse[axis] : offset;
  }

  /// The slab test: a ray passes through a box if it is between all three pairs of planes at some time.
  static Mask passes_through(const Rays& rays, Packet packet, const std::array<Extent, 3>& box) {
    const auto between = [&](auto axis) {
      const Floats one = rays.crossing<axis>(box[axis].low, packet);
      const Floats other = rays.crossing<axis>(box[axis].high, packet);
      return Extent{min(one, other), max(one, other)};
    };
    const Extent along_x = between(std::integral_constant<int, 0>());
    const Extent along_y = between(std::integral_constant<int, 1>());
    const Extent along_z = between(std::integral_constant<int, 2>());
    return max(max(along_x.low, along_y.low), along_z.low) <= min(min(along_x.high, along_y.high), along_z.high);
  }

  /// Each word is a stamp bit, a column and a row. There is room to store a whole batch past the last.
  alignas(64) std::array<std::uint32_t, kMostRays + kBatchSize> rays_;
  int count_;
  unsigned stamp_count_;
  std::array<Stamp, kStripTiles * kStampCount> stamps_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
