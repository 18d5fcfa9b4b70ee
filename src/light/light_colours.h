// From levels of light to colours.
#pragma once

#include <array>
#include <cstdint>

#include "base/face.h"
#include "base/image.h"
#include "light/light_levels.h"
#include "world/environment.h"

namespace softvox {

/// What up to four cells give to the corner of a face that they touch. The cells' shares are simply added up.
class LightSum {
 public:
  /// The words of four sums, as a vector of the compiler's.
  using Four = std::uint32_t __attribute__((vector_size(16)));

  /// The bits of a word that count its open cells.
  static constexpr std::uint32_t kOpenCells = 7 << 3;

  constexpr LightSum() = default;

  /// From what word() gave.
  explicit constexpr LightSum(std::uint32_t fields) : fields_(fields) {}

  /// The share of a cell that has light. Only these count in the mean.
  static constexpr LightSum of(LightLevels levels) { return LightSum(kOpenCell) + levels_of(levels); }

  /// The same without the count, to add to a cell that is counted already.
  static constexpr LightSum levels_of(LightLevels levels) {
    return LightSum(static_cast<std::uint32_t>(levels.sky() << 6 | levels.red() << 12 | levels.green() << 18 |
                                               levels.blue() << 24));
  }

  /// The share of a cell that darkens the corners next to it. Foliage has both shares.
  static constexpr LightSum occluder() { return LightSum(1); }

  constexpr LightSum operator+(LightSum other) const { return LightSum(fields_ + other.fields_); }
  constexpr LightSum only_if(bool condition) const {
    return LightSum(fields_ & -static_cast<std::uint32_t>(condition));
  }
  constexpr LightSum unoccluded() const { return LightSum(fields_ & ~7U); }

  constexpr int occluders() const { return static_cast<int>(fields_ & 7); }
  constexpr int open_cells() const { return static_cast<int>(fields_ >> 3 & 7); }
  constexpr int sky() const { return static_cast<int>(fields_ >> 6 & 63); }
  constexpr glm::uvec3 of_blocks() const { return {fields_ >> 12 & 63, fields_ >> 18 & 63, fields_ >> 24}; }

  constexpr std::uint32_t word() const { return fields_; }
  constexpr bool operator==(const LightSum&) const = default;

 private:
  static constexpr std::uint32_t kOpenCell = 8;

  std::uint32_t fields_ = 0;
};

/// The colours of one world's light. They are pixels in which 128 leaves a texel as it is, so that light can brighten.
class LightColours {
 public:
  explicit LightColours(const Environment& environment);

  /// All the light at a corner of a face, but for the sun's own rays.
  ///
  /// Out of doors, the tops of blocks at odd heights are a little darker. Terraces that fall towards the sun throw no
  /// shadows, and would otherwise merge.
  Pixel at_corner(Face face, LightSum sum, bool is_odd_top = false) const {
    return at_corners(face, {sum, sum, sum, sum}, is_odd_top)[0];
  }
  std::array<Pixel, 4> at_corners(Face face, const std::array<LightSum, 4>& sums, bool is_odd_top) const;

  /// What the sun's rays add to a face that is turned to it, by the axis of its normal.
  const std::array<Pixel, 3>& sunlight() const { return sunlight_; }

  /// The light on a block that shines by itself.
  static constexpr Pixel kShining = make_pixel(186, 186, 186);

  bool operator==(const LightColours&) const = default;

 private:
  std::array<glm::vec3, 6> sky_by_face_;
  float least_sky_;  ///< The share of the sky's light that is left where none of it has spread.
  float odd_top_share_;
  std::array<Pixel, 3> sunlight_;
};

}  // namespace softvox
