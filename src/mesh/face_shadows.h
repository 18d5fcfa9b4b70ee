#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/face.h"
#include "light/sun_shadows.h"
#include "softvox/raster/chunk.h"

namespace softvox {

/// As in raster::LitSurface.
struct SunlitTriangles {
  std::uint8_t sunny = 0;
  std::uint8_t dappled = 0;

  bool operator==(const SunlitTriangles&) const = default;
};

/// Finds the sun's shadows on blocks' faces. The edges of all shadows run along the edges of a face's eight triangles,
/// since all the rays from one triangle pass through the same halves of cells.
class FaceShadows {
 public:
  /// `shadows` must outlive it.
  explicit FaceShadows(const SunShadows& shadows);

  /// A side that lies within its cell gets the shadows of the cell's own side. A top, which is at the height `top` in
  /// its cell, gets those of the nearest half of a block.
  SunlitTriangles on_face(const Cell& cell, Face face, raster::Units top) const {
    const int axis = axis_of(face);
    if (is_positive(face) != (step_[axis] > 0)) return {};
    const int halves_below_top = axis == 1 ? (raster::kUnitsPerBlock * 5 / 4 - top) / (raster::kUnitsPerBlock / 2) : 0;
    const std::uint32_t* entries = &shadows_.entries()[shadows_.index_of(cell)];
    const auto height = static_cast<std::int16_t>(cell.y);
    Tops triangles{};  // For each top, those that it shades.
    for (const ProbePair& pair : probes_[axis == 1 ? 2 + halves_below_top : axis / 2]) {
      using Diagonals = std::uint64_t __attribute__((vector_size(sizeof(Tops))));
      const Diagonals tops{diagonal_at(entries + pair.offsets[0]), diagonal_at(entries + pair.offsets[1])};
      triangles |= (std::bit_cast<Tops>(tops) > pair.heights + height) & pair.triangles;
    }
    const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(triangles);
    const std::uint64_t shaded = first | second;
    const auto blocked = static_cast<std::uint8_t>(shaded | shaded >> 32);
    const auto shaded_at_all = static_cast<std::uint8_t>(shaded >> 16 | shaded >> 48);
    return {static_cast<std::uint8_t>(~shaded_at_all), static_cast<std::uint8_t>(shaded_at_all & ~blocked)};
  }

  bool has_falling_diagonals(Face face) const {
    return step_[raster::u_axis(axis_of(face))] != step_[raster::v_axis(axis_of(face))];
  }

 private:
  /// A diagonal's two entries hold four tops of 16 bits. The tops of two diagonals are tested at once.
  using Tops = std::int16_t __attribute__((vector_size(16)));
  static constexpr int kTopsPerDiagonal = 4;

  /// A probe is a cell that some of a face's rays pass through. Those rays also meet all the higher cells of its
  /// diagonal, and in the same halves.
  struct ProbePair {
    Tops heights{};                ///< Each probe's y, from the block's own. A top that is higher casts a shadow.
    Tops triangles{};              ///< For each top, those whose rays pass through its half.
    std::array<int, 2> offsets{};  ///< Of each probe's entries, from the block's own.
  };
  using Probes = std::vector<ProbePair>;

  static std::uint64_t diagonal_at(const std::uint32_t* entries) {
    std::uint64_t tops = 0;
    std::memcpy(&tops, entries, sizeof tops);
    return tops;
  }

  Probes find_probes(int axis, double plane) const;

  const SunShadows& shadows_;
  Cell step_;
  std::array<Probes, 5> probes_;  ///< For the sides along x and along z, and for tops at the heights 1, ½ and 0.
};

}  // namespace softvox
