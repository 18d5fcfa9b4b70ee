// A world's block table, as light needs it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "light/light_levels.h"
#include "world/row_bits.h"
#include "world/world.h"

namespace softvox {

/// What half of a cell does to the sun's rays.
enum class Shade : std::uint8_t { none, dappled, full };

struct LightKind {
  LightLevels emitted;
  std::array<Shade, 2> shade{};  ///< Of the cell's lower half, and of its upper half.
  bool stops_light = false;      ///< No light spreads into its cell. It does if either half casts a full shade.
  /// All bits for each of a diagonal's tops that it can raise, in the order of raster::ShadowMap.
  std::array<std::int16_t, 4> top_masks{};

  bool casts_shade() const { return (static_cast<int>(shade[0]) | static_cast<int>(shade[1])) != 0; }
  bool hides_sun() const { return shade[0] == Shade::full && shade[1] == Shade::full; }

  bool operator==(const LightKind&) const = default;
};

class LightKinds {
 public:
  explicit LightKinds(const BlockTable& kinds);

  /// All ids past the table share the last kind.
  const LightKind& operator[](Block block) const { return kinds_[std::min(id_of(block), last_)]; }

  /// A quick test, which gives a bit for each cell of a row that may emit light. The others emit none.
  unsigned may_emit(const BlockRow& row) const {
    return cells_between(row, emitters_[0].first, emitters_[0].last) |
           cells_between(row, emitters_[1].first, emitters_[1].last);
  }

  /// Calls `visit(y, kind)` for the cells of a column that cast any shade, from `top` down to `bottom`, until it
  /// returns false.
  template <class Visit>
  void scan_column(const World& world, const Cell& top, int bottom, const Visit& visit) const {
    constexpr int kLayerCells = kChunkSide * kChunkSide;
    for (int y = top.y; y >= bottom;) {
      const Chunk& chunk = world.chunk(chunk_of({top.x, y, top.z}));
      const int last = std::max(y & -kChunkSide, bottom);
      for (int index = Chunk::index({top.x, y, top.z}); y >= last; --y, index -= kLayerCells) {
        const Block block = chunk.at(index);
        if (const LightKind& kind = (*this)[block]; kind.casts_shade()) {
          if (!visit(y, kind)) return;
        } else if (chunk.is_uniform()) {
          y = last;
        } else {
          // Air and water come in long runs.
          for (; y > last && chunk.at(index - kLayerCells) == block; --y) index -= kLayerCells;
        }
      }
    }
  }

 private:
  struct IdRange {
    Block first;
    Block last;
  };

  int last_;
  std::array<IdRange, 2> emitters_{};  ///< All ids that emit light are in these.
  std::vector<LightKind> kinds_;
};

}  // namespace softvox
