// Finds where general quads cannot be seen, a rectangle of samples at a time: where they are missed, or are behind all
// that the rectangle holds already. In a crowd that is nearly everywhere.
//
// This needs no margin for rounding. It takes the same steps as quad_test.h, and a rounded sum, product or quotient
// never falls as its exact value rises. So the least and greatest values that any sample of a rectangle gets are those
// that the steps give at its corners.
#pragma once

#include "kernel/cover/stamp_edges.h"
#include "kernel/set_up/screen_bounds.h"
#include "kernel/tile.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The equations of one quad in each lane, as in QuadBatch.
struct QuadEquations {
  Floats distance;
  Linear<Floats> w;
  Linear<Floats> u;
  Linear<Floats> v;

  /// Every lane gets the quad that is in `lane` of the batch.
  static QuadEquations of_one(const QuadBatch& batch, int lane) {
    return read(batch, [&](const Batch<float>& values) { return Floats(values[lane]); });
  }

  /// The lanes get the batch's quads from `first` on.
  static QuadEquations of_each(const QuadBatch& batch, int first) {
    return read(batch, [&](const Batch<float>& values) { return Floats::load_aligned(&values[first]); });
  }

  /// The lanes in which no sample from `x.low` to `x.high` and from `y.low` to `y.high` meets the quad before `limit`.
  Mask is_unseen(const Extent& x, const Extent& y, const Floats& limit) const {
    // Changing the signs of all equations changes no result, and makes w positive wherever the quad is ahead.
    const Floats sign = bitofsign(distance);
    const auto range_of = [&](const Linear<Floats>& function) {
      const auto times = [&](const Extent& extent, const Floats& factor) {
        const Floats one = extent.low * (factor ^ sign);
        const Floats other = extent.high * (factor ^ sign);
        return Extent{min(one, other), max(one, other)};
      };
      const Extent columns = times(x, function.per_column);
      const Extent rows = times(y, function.per_row);
      const Floats middle = function.middle ^ sign;
      return Extent{columns.low + (rows.low + middle), columns.high + (rows.high + middle)};
    };
    const Extent ahead = range_of(w);
    const Extent across = range_of(u);
    const Extent down = range_of(v);
    const Floats least_scale = kOrthographic ? Floats(1) : divide(Floats(1), ahead.high);
    const Floats least_depth = depth_of(kOrthographic ? ahead.low : least_scale * abs(distance), kNoAxis);
    return (ahead.high < 0.0F) | (least_depth >= limit) | (min(across.high, down.high) * least_scale < 0.0F) |
           (max(across.low, down.low) * least_scale > 1.0F);
  }

 private:
  template <class Load>
  static QuadEquations read(const QuadBatch& batch, const Load& load) {
    const auto linear = [&](const Linear<Batch<float>>& of) {
      return Linear<Floats>{load(of.per_column), load(of.per_row), load(of.middle)};
    };
    return {kOrthographic ? Floats(0) : load(batch.distance), linear(batch.w), linear(batch.u), linear(batch.v)};
  }
};

/// A hierarchical depth buffer for one tile: bounds on the depths of its solid layer, for each stamp and for them all.
class QuadCuller {
 public:
  QuadCuller() { stamp_limits_.fill(kNothingHit); }

  /// Whether update() has been called. Until then, quads are culled only where they are missed.
  bool has_depths() const { return has_depths_; }

  [[gnu::noinline, gnu::flatten]] void update(Tile& tile) {
    tile.solid.fill_depths(tile.rays, tile.in_frame);
    tile_limit_ = 0;
    for_each_bit(tile.in_frame, [&](unsigned stamp) {
      stamp_limits_[stamp] = reduce_max(tile.solid.furthest_in(stamp));
      tile_limit_ = std::max(tile_limit_, stamp_limits_[stamp]);
    });
    has_depths_ = true;
  }

  /// Returns a bit for each quad of a batch that cannot be seen anywhere in the tile.
  unsigned unseen_quads(const View& view, const Tile& tile, const QuadBatch& batch) const {
    const auto extent = [](int first, int count) {
      return Extent{centred(first, count), centred(first + kTileSide - 1, count)};
    };
    unsigned unseen = 0;
    for (int first = 0; first < kBatchSize; first += kLanes)
      unseen |=
          bits_of(QuadEquations::of_each(batch, first)
                      .is_unseen(extent(tile.first_x, view.width), extent(tile.first_y, view.height), tile_limit_))
          << first;
    return unseen;
  }

  /// Returns the stamps in which one quad cannot be seen.
  [[gnu::noinline, gnu::flatten]] StampSet unseen_stamps(const Rays& rays, const QuadBatch& batch, int lane) const {
    const QuadEquations quad = QuadEquations::of_one(batch, lane);
    const auto around = [](const Floats& middles, int stamps_on) {
      const auto offset = static_cast<float>(stamps_on * kStampSide);
      return Extent{middles + (offset - kToStampMiddle), middles + (offset + kToStampMiddle)};
    };
    StampSet unseen = 0;
#pragma GCC unroll 4
    for (int first = 0; first < kStampCount; first += kLanes)
      unseen |= StampSet{bits_of(quad.is_unseen(around(rays.stamp_x(), first % kTileStamps),
                                                around(rays.stamp_y(), first / kTileStamps),
                                                Floats::load_aligned(&stamp_limits_[first])))}
                << first;
    return unseen;
  }

 private:
  alignas(64) std::array<float, kStampCount> stamp_limits_;
  float tile_limit_ = kNothingHit;
  bool has_depths_ = false;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
