// The surfaces of Shading::lit. Their light does not fit in a Surface, which holds their number in a table instead.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "softvox/raster/surface.h"

namespace softvox::raster {

/// An Atlas tile and the light on it, which repeat in every block of a face.
///
/// For the sun's shadows, a block's face is cut into four squares and each of those into two triangles. With u and v
/// from 0 to 1, a point is in the triangle `(u >= ½) + 2 * (v >= ½) + 4 * (p >= q)`, where p and q are its u and v
/// within its square. With `falling_diagonals`, p is counted from the square's other side.
struct LitSurface {
  int tile = 0;

  /// The light without the sun's rays, in which 128 leaves a texel as it is. It is bilinear between the corners (0,0),
  /// (1,0), (0,1) and (1,1).
  std::array<Pixel, 4> corners{};

  std::uint8_t sunny = 0;    ///< A bit for each triangle that the sun reaches freely.
  std::uint8_t dappled = 0;  ///< A bit for each that it reaches through foliage.
  bool falling_diagonals = false;
};

/// Numbers lit surfaces, each once. Many threads may add to it at once, or many may draw with it.
class LitSurfaces {
 public:
  static constexpr std::size_t kMaxSize = 1 << 28;

  /// Starts with one black surface.
  LitSurfaces();

  /// The Surface that stands for `surface` in frames that have this table. Equal surfaces give equal results. Throws
  /// std::invalid_argument unless the tile is below Atlas::kMaxTiles and the table has room.
  Surface add(const LitSurface& surface);

  /// The same for many, with a result for each. This is much faster while other threads are adding too.
  void add(std::span<const LitSurface> surfaces, std::span<Surface> results);

  /// What add() was given for one of its results. The corners have no alpha.
  LitSurface at(Surface surface) const;

  /// The number of surfaces that it holds.
  int size() const { return static_cast<int>(records_.size() - free_numbers_.size()); }

  /// These two make room in a table that lives long. free_unused() removes every surface that add() has not been given
  /// since mark_all_unused(), and add() then gives their numbers to others. Until then, all can still be drawn.
  void mark_all_unused();
  void free_unused();

 private:
  friend struct LitRecord;
  using Record = std::array<std::uint32_t, 4>;

  static Record record_of(const LitSurface& surface);
  std::size_t first_slot_of(const Record& record) const;
  std::uint32_t& slot_of(const Record& record);
  /// Returns its number.
  std::uint32_t store(const Record& record);
  void grow_slots();

  std::mutex mutex_;
  std::vector<Record> records_;
  std::vector<std::uint8_t> is_used_;  ///< For each record.
  std::vector<std::uint32_t> free_numbers_;
  std::vector<std::uint32_t> slots_;  ///< A hash table of 1 + the number of each record, with 0 where it is empty.
  int highest_tile_ = 0;
};

}  // namespace softvox::raster
