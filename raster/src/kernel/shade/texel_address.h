// Finds a sample's texel: from its depth to its coordinates on the face, and from those to an index in the atlas.
//
// A coordinate is the ray's position at the depth, and is subject to rounding. Next to a border between blocks, it
// could fall in another block than the one whose face coverage found. The texture would then wrap round, and show its
// far side as a seam. So coordinates within a margin of a border are checked against that border's crossing time, which
// is what coverage went by.
//
// The margin must cover any disagreement between the two. Let u = 2^-24 be the relative error of one rounding, and let
// the reach be the greatest offset of a face from the eye along any axis.
//
//   - In perspective, both use the same rounded ray, so its own error cancels. The border's crossing has 3u from its
//     offset, the inverse and the product, and 6u from the axis bits. The coordinate has 2u from a product and a sum.
//     So they agree within 11u reach, and the margin is 16u reach.
//   - In an orthographic view, both use the same lead. The border's key has 5u and half a time step, and the coordinate
//     4u. The subtraction and the axis bits add 9u of the distance that the ray has moved along the axis, which is at
//     most (1 + √3) / 2 times the reach. That makes 22u reach, and the margin is 24u reach and half a step.
//
// One more unit covers rounding the coordinate to fixed point, and another one rounding the margin down.
#pragma once

#include <bit>
#include <cmath>

#include "kernel/tile.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Fixed-point coordinates along a face's own axes (see u_axis()), counted from the low corner of the eye's block.
struct FaceUv {
  Words u;
  Words v;

  /// Use this to store one. With AVX2, GCC copies a whole structure in halves of vectors, and the next load stalls on
  /// them.
  void set(const FaceUv& other) {
    u = other.u;
    v = other.v;
  }
};

/// The axis of each lane's face, which picks among values for x, y and z. Lanes in neither mask have a face across z.
struct LaneOrientations {
  Mask across_x;
  Mask across_y;

  static LaneOrientations of(const Floats& depth) {
    const Words axis = as<Words>(depth) & kAxisBits;
    return {lacks(as<Words>(depth), kAxisBits), as_mask(axis == 1)};
  }

  template <class Vector>
  Vector on_u(const Vector& x, const Vector& z) const {
    return choose(across_x, z, x);
  }
  template <class Vector>
  Vector on_v(const Vector& y, const Vector& z) const {
    return choose(across_y, z, y);
  }
  template <class Vector>
  Vector on_normal(const Vector& x, const Vector& y, const Vector& z) const {
    return choose(across_x, x, choose(across_y, y, z));
  }
};

/// The same where every lane's face is known to be across `axis`, so that picking costs nothing.
template <int axis>
struct KnownOrientation {
  template <class Vector>
  Vector on_u(const Vector& x, const Vector& z) const {
    return axis == 0 ? z : x;
  }
  template <class Vector>
  Vector on_v(const Vector& y, const Vector& z) const {
    return axis == 1 ? z : y;
  }
  template <class Vector>
  Vector on_normal(const Vector& x, const Vector& y, const Vector& z) const {
    return axis == 0 ? x : axis == 1 ? y : z;
  }
};

/// A mipmap level for each lane, as the two masks that lead to it in the layout of atlas_layout.h.
struct Mipmap {
  Words dropped;
  Words added;

  /// Turns the index of a full-size texel into that of the texel which covers it at this level.
  Words moved(const Words& index) const { return bitwise_andnot(index, dropped) | added; }
};

class TexelAddresser {
 public:
  explicit TexelAddresser(const Job& job)
      : eye_(job.view.eye),
        time_step_(job.view.parallel.time_step),
        size_shift_(job.atlas ? job.atlas->size_shift() : 0),
        texels_(job.atlas ? job.atlas->texels() : &kWhite),
        size_(static_cast<float>(1 << size_shift_)),
        quarter_size_(size_ / 4),
        texels_per_footprint_(size_ / job.view.scale / 2) {
    for (int axis = 0; axis < 3; ++axis) {
      eye_block_[axis] = std::floor(eye_[axis]);
      // Taking off a half turns rounding to the nearest into rounding down.
      eye_fraction_[axis] = (eye_[axis] - eye_block_[axis]) * kFixedOne - 0.5F;
    }
  }

  /// Returns a copy whose margin suits faces that are no further than `reach` from the eye along any axis.
  TexelAddresser within(float reach) const {
    TexelAddresser addresser = *this;
    const float error = kOrthographic ? reach * 0x18p-24F + time_step_ / 2 : reach * 0x10p-24F;
    const auto margin = static_cast<std::uint32_t>(static_cast<int>(error * kFixedOne)) + 2;
    addresser.border_margin_ = 1U << std::bit_width(margin - 1);
    return addresser;
  }

  const Pixel* texels() const { return texels_; }
  const Axes& eye_block() const { return eye_block_; }

  /// Where rays meet their faces, with no care for the borders between blocks. `fixed_depth` is the depth times
  /// Projector::kDepthFactor.
  template <class Orientation>
  FaceUv rough_uv(const Rays& rays, Packet packet, const Floats& fixed_depth, const Orientation& orientation) const {
    const auto coordinate = [&](const auto& on_axis) {
      return rounded(rays.position(fixed_depth, packet, on_axis) + picked(eye_fraction_, on_axis));
    };
    return {coordinate(OnAxis<Orientation, true>{orientation}), coordinate(OnAxis<Orientation, false>{orientation})};
  }

  /// The same, but in the lanes that are `exact` the result is in the very block whose face the ray hit.
  template <class Orientation, class Lanes>
  SOFTVOX_INLINE FaceUv uv(const Rays& rays, Packet packet, const Floats& fixed_depth, const Orientation& orientation,
                           const Lanes& exact) const {
    const FaceUv found = rough_uv(rays, packet, fixed_depth, orientation);
    Words u = found.u;
    Words v = found.v;
    // Adding the margin leaves a coordinate that was near a border with a fraction of less than twice the margin.
    const Mask near_border =
        exact & either_lacks(u + border_margin_, v + border_margin_, kFractionMask & ~(2 * border_margin_ - 1));
    if (any(near_border)) [[unlikely]] {
      const Floats depth = fixed_depth * (1 / Projector::kDepthFactor);
      u = choose(near_border, resolve_border(rays, packet, depth, u, OnAxis<Orientation, true>{orientation}), u);
      v = choose(near_border, resolve_border(rays, packet, depth, v, OnAxis<Orientation, false>{orientation}), v);
    }
    return {u, v};
  }

  /// Chooses the mipmap in which a texel is about as large as a sample. Cut-outs stop at 4 by 4 texels, since a smaller
  /// mipmap could not keep their holes. Blend::opaque stands for the solid layer, where each surface says whether it is
  /// a cut-out.
  template <Blend blend>
  Mipmap mipmap(const Floats& depth, const Floats& inverse_on_normal, const Words& surface) const {
    const Floats largest = blend == Blend::translucent ? Floats(size_)
                           : blend == Blend::cut_out
                               ? Floats(quarter_size_)
                               : choose(lacks(surface, SurfaceWord::kCutOut), Floats(size_), Floats(quarter_size_));
    return mipmap_for(stretched(depth, abs(inverse_on_normal)), largest);
  }

  /// The level of the mipmap that a cut-out gets, which is 0 for the full size.
  Words cut_out_level(const Floats& depth, const Floats& inverse_on_normal) const {
    const Floats texels = texels_across(stretched(depth, abs(inverse_on_normal)), quarter_size_);
    return (as<Words>(texels) >> 23) - 127;  // This is its exponent.
  }

  /// Whether mipmap() chooses the full size for everything up to `depth` and `slant`. The limit is just under 2, to
  /// allow for rounding.
  bool is_full_size(float depth, float slant) const { return stretched(depth, slant) * texels_per_footprint_ < 1.999F; }

  /// Chooses the mipmap for a cross, whose slant is ignored.
  Mipmap mipmap(const Floats& depth) const {
    return mipmap_for(Projector::footprint(depth) * 2.0F, Floats(quarter_size_));
  }

  /// Turns coordinates on a face into coordinates in its texture, whose v runs down a side and whose u may be mirrored.
  template <class Orientation>
  static FaceUv upright(const FaceUv& uv, const Orientation& orientation, const Words& surface) {
    if constexpr (std::is_same_v<Orientation, KnownOrientation<1>>) return uv;
    const Words mirror = as<Words>(as<Ints>(Signs::flag(surface, SurfaceWord::kMirrored).bits) >> 31);
    return {uv.u ^ mirror, orientation.on_v(~uv.v, uv.v)};
  }

  /// Where in the atlas a surface's tile starts, and where in a tile the full-size texel is that has coordinates from
  /// upright(). The two have no bits in common.
  Words tile_start(const Words& surface) const {
    return (surface & SurfaceWord::kTileMask) << ShiftCount(2 * size_shift_ + 1);
  }
  Words index_in_tile(const FaceUv& uv) const {
    const std::uint32_t last = (1U << size_shift_) - 1;
    return (uv.v >> ShiftCount(kFractionBits - 1 - 2 * size_shift_) & last << (size_shift_ + 1)) |
           (uv.u >> ShiftCount(kFractionBits - 1 - size_shift_) & last << 1);
  }
  Words index(const FaceUv& uv, const Words& surface) const { return tile_start(surface) | index_in_tile(uv); }

 private:
  /// Picks, among values for x, y and z, the one for each face's u axis or the one for its v axis.
  template <class Orientation, bool for_u>
  struct OnAxis {
    const Orientation& orientation;

    template <class Vector>
    Vector operator()(const Vector& x, const Vector& y, const Vector& z) const {
      return for_u ? orientation.on_u(x, z) : orientation.on_v(y, z);
    }
  };

  template <class Picker>
  static Floats picked(const Axes& values, const Picker& on_axis) {
    return on_axis(Floats(values[0]), Floats(values[1]), Floats(values[2]));
  }

  /// Twice a sample's footprint on a face. A slant stretches it in one direction only, and so counts for half.
  template <class Value>
  static Value stretched(const Value& depth, const Value& slant) {
    return Projector::footprint(depth) * (slant + 1.8F);
  }

  /// How many full-size texels across one texel should stand for. That is never more than `largest`.
  Floats texels_across(const Floats& footprint, const Floats& largest) const {
    return min(max(footprint * texels_per_footprint_, Floats(1)), largest);
  }

  Mipmap mipmap_for(const Floats& footprint, const Floats& largest) const {
    constexpr std::uint32_t kExponentBits = 0x7F800000;  // Keeping only these rounds a float down to a power of two.
    const Words step = truncated(as<Floats>(as<Words>(texels_across(footprint, largest)) & kExponentBits));
    const Words within = step - 1;
    return {step | within << ShiftCount(size_shift_ + 1), within};
  }

  /// Asks the crossing time of the nearest border between blocks on which side of it the ray is at `depth`, and moves
  /// the coordinate `fixed` to that side.
  template <class Picker>
  Words resolve_border(const Rays& rays, Packet packet, const Floats& depth, const Words& fixed,
                       const Picker& on_axis) const {
    const Ints border = as<Ints>((fixed + (1 << (kFractionBits - 1))) & ~kFractionMask);
    const Floats plane = xsimd::to_float(border >> kFractionBits) + picked(eye_block_, on_axis);
    const Crossing crossing = rays.crossing_on(offset_from(picked(eye_, on_axis), plane), packet, on_axis);
    const Words border_depth = (as<Words>(crossing.time) & ~kAxisBits) | on_axis(Words(0), Words(1), Words(2));
    const Mask below = (as<Floats>(border_depth) < depth) ^ crossing.ascends;
    return as<Words>(choose(below, min(as<Ints>(fixed), border - 1), max(as<Ints>(fixed), border)));
  }

  Axes eye_;
  float time_step_;
  Axes eye_block_{};
  Axes eye_fraction_{};
  std::uint32_t border_margin_ = 0;  ///< In fixed point, and rounded up to a power of two.
  int size_shift_;
  const Pixel* texels_;
  float size_;  ///< Of an atlas tile, in texels.
  float quarter_size_;
  float texels_per_footprint_;  ///< For footprints as stretched() gives them.
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
