// The working set of one tile: 8 by 8 cells of 4 by 4 samples. It fits the first-level cache.
#pragma once

#include <array>
#include <cstdint>

#include "job.h"
#include "simd.h"

namespace softvox::raster::SOFTVOX_ISA {

/// A bit for each cell of a tile, row by row.
using CellSet = std::uint64_t;

inline constexpr int kCellSamples = kCellSide * kCellSide;
inline constexpr int kCellCount = kTileCells * kTileCells;
inline constexpr unsigned kVectorsPerCell = kCellSamples / kLanes;

/// One vector of a tile's samples: a cell, or some rows of one.
struct Spot {
  unsigned cell;
  unsigned part;
};

template <class Visit>
[[gnu::always_inline]] inline void for_each_spot(CellSet cells, const Visit& visit) {
  for (; cells != 0; cells &= cells - 1)
    for (unsigned part = 0; part < kVectorsPerCell; ++part)
      visit(Spot{static_cast<unsigned>(std::countr_zero(cells)), part});
}

/// A value for each sample.
template <class Vector>
struct Plane {
  std::array<Vector, kCellCount * kVectorsPerCell> vectors;

  Vector& operator[](Spot spot) { return vectors[spot.cell * kVectorsPerCell + spot.part]; }
  const Vector& operator[](Spot spot) const { return vectors[spot.cell * kVectorsPerCell + spot.part]; }
};

/// A value for each column of samples. Every vector of a cell spans the same columns.
struct ByColumn {
  std::array<Floats, kTileCells> vectors;

  Floats& operator[](Spot spot) { return vectors[spot.cell % kTileCells]; }
  const Floats& operator[](Spot spot) const { return vectors[spot.cell % kTileCells]; }
};

/// A value for each row of samples.
struct ByRow {
  std::array<Floats, kTileCells * kVectorsPerCell> vectors;

  Floats& operator[](Spot spot) { return vectors[spot.cell / kTileCells * kVectorsPerCell + spot.part]; }
  const Floats& operator[](Spot spot) const { return vectors[spot.cell / kTileCells * kVectorsPerCell + spot.part]; }
};

inline constexpr CellSet kAllCells = ~CellSet{0};
inline constexpr CellSet kFirstRow = 0xFF;
inline constexpr CellSet kFirstColumn = 0x0101010101010101;

/// The tile's rays, by View's formulas.
class Rays {
 public:
  /// `first_x` and `first_y` are the tile's corner, in samples.
  void aim(const View& view, int first_x, int first_y) {
    const Floats lane_x = to_floats(lane_numbers() & (kCellSide - 1));
    const Floats lane_y = to_floats(lane_numbers() >> 2);
    for (unsigned step = 0; step < kTileCells; ++step) {
      const Spot column{step, 0};
      x_[column] = lane_x + centred(first_x + static_cast<int>(step) * kCellSide, view.width);
      column_x_[column] = x_[column] * view.per_column[0];
      column_z_[column] = x_[column] * view.per_column[2];
      for (unsigned part = 0; part < kVectorsPerCell; ++part) {
        const Spot row{step * kTileCells, part};
        y_[row] =
            lane_y + centred(first_y + static_cast<int>(step * kCellSide + part * kLanes / kCellSide), view.height);
        for (int axis = 0; axis < 3; ++axis) rows_[axis][row] = y_[row] * view.per_row[axis] + view.forward[axis];
        inverse_y_[row] = invert(rows_[1][row]);
      }
    }
  }

  /// Makes inverse<0> and inverse<2> ready. A tile of sky never needs them.
  void invert_all() {
    for (unsigned row = 0; row < kTileCells; ++row)
      for (unsigned column = 0; column < kTileCells; ++column)
        for (unsigned part = 0; part < kVectorsPerCell; ++part) {
          const Spot spot{row * kTileCells + column, part};
          inverse_x_[spot] = invert(along<0>(spot));
          inverse_z_[spot] = invert(along<2>(spot));
        }
  }

  /// The position of the sample `index` of `count`, from the middle of the frame.
  static float centred(int index, int count) { return static_cast<float>(2 * index + 1 - count) * 0.5F; }

  const Floats& x(Spot spot) const { return x_[spot]; }
  const Floats& y(Spot spot) const { return y_[spot]; }

  template <int axis>
  Floats along(Spot spot) const {
    if constexpr (axis == 1) return rows_[1][spot];
    return (axis == 0 ? column_x_ : column_z_)[spot] + rows_[axis][spot];
  }

  template <int axis>
  const Floats& inverse(Spot spot) const {
    if constexpr (axis == 1) return inverse_y_[spot];
    return (axis == 0 ? inverse_x_ : inverse_z_)[spot];
  }

 private:
  static Floats invert(const Floats& slope) { return divide(Floats(1), slope + kLeastSlope); }

  ByColumn x_;
  ByRow y_;
  ByColumn column_x_;
  ByColumn column_z_;
  std::array<ByRow, 3> rows_;
  ByRow inverse_y_;
  Plane<Floats> inverse_x_;
  Plane<Floats> inverse_z_;
};

/// A depth is a crossing time whose two lowest bits are replaced by the plane's axis. Depths so compare in the order in
/// which a walk through the grid meets the planes, with ties going to the lower axis, whatever the order of drawing.
inline constexpr std::uint32_t kAxisBits = 3;
inline constexpr std::uint32_t kNoAxis = 3;  ///< Of crosses and general quads.
inline constexpr float kNothingHit = 0x1p40F;

inline Floats depth_of(const Floats& time, std::uint32_t axis) {
  return as<Floats>((as<Words>(time) & ~kAxisBits) | axis);
}

/// The nearest surface of each sample, among the solid ones or among the translucent ones.
struct Layer {
  Plane<Floats> depth;
  Plane<Words> surface;
  Plane<Words> fetched_texel;  ///< Where the surface is Surface::kFetched.
  CellSet touched;             ///< Cells in which a quad was tested. While there are none, the planes hold nothing.
  CellSet fetched;             ///< Cells in which `fetched_texel` holds something.

  std::uint32_t surface_bits;  ///< The OR of the surfaces that were tested.

  void clear() {
    surface_bits = 0;
    depth.vectors.fill(Floats(kNothingHit));
    surface.vectors.fill(Words(0));
  }
};

struct Tile {
  Rays rays;
  Layer solid;
  Layer translucent;
  Plane<Words> colour;

  /// The ray through the middle of each cell, by axis.
  alignas(64) std::array<std::array<float, kCellCount>, 3> cell_rays;

  int first_x;  ///< In samples.
  int first_y;
  CellSet in_frame;
  CellSet open;  ///< Cells in which some sample has no solid surface yet.
  bool aimed;    ///< Whether `rays` has been aimed.
  bool entered;  ///< Whether all that coverage needs is ready.

  /// For each cell, a bit for each sample that a solid face has hit.
  alignas(64) std::array<std::uint32_t, kCellCount> covered;

  bool counts_tests;
  std::array<int, kCellCount> tests;  ///< For the heat map.

  void aim(const View& view) {
    if (!aimed) rays.aim(view, first_x, first_y);
    aimed = true;
  }

  /// Readies the tile for its first quad.
  [[gnu::noinline, gnu::flatten]] void enter(const View& view) {
    aim(view);
    rays.invert_all();
    solid.clear();
    covered.fill(0);
    constexpr float kToCellMiddle = (kCellSide - 1) / 2.0F;
    for (unsigned first = 0; first < kCellCount; first += kLanes) {
      const Words cell = lane_numbers() + first;
      const Floats x = to_floats((cell & (kTileCells - 1)) << 2) + (Rays::centred(first_x, view.width) + kToCellMiddle);
      const Floats y = to_floats(cell >> 3 << 2) + (Rays::centred(first_y, view.height) + kToCellMiddle);
      for (int axis = 0; axis < 3; ++axis)
        (x * view.per_column[axis] + (y * view.per_row[axis] + view.forward[axis]))
            .store_aligned(&cell_rays[axis][first]);
    }
    entered = true;
  }

  static constexpr std::uint32_t kAllSamples = (1 << kCellSamples) - 1;

  void close_full_cells() {
    CellSet full = 0;
    for (int first = 0; first < kCellCount; first += kLanes)
      full |= CellSet{bits_of(as_mask(Words::load_aligned(&covered[first]) == kAllSamples))} << first;
    open &= ~full;
  }

  /// The layer in which a quad is about to be tested in `cells`.
  template <Blend blend>
  Layer& layer_for(CellSet cells, std::uint32_t surface, Counters& counters) {
    Layer& layer = blend == Blend::translucent ? translucent : solid;
    if (blend == Blend::translucent && layer.touched == 0) layer.clear();
    layer.touched |= cells;
    layer.surface_bits |= surface;
    ++counters.quads_drawn;
    counters.cells_tested += std::popcount(cells);
    if (counts_tests) [[unlikely]]
      for_each_bit(cells, [&](int cell) { ++tests[cell]; });
    return layer;
  }
};

/// Those of the `hits` at `depth` that are in front of the eye, and nearer than every surface that could hide them.
template <Blend blend>
Mask nearest_of(const Signs& hits, const Tile& tile, Spot spot, const Floats& depth) {
  Floats limit = tile.solid.depth[spot];
  if constexpr (blend == Blend::translucent) limit = min(limit, tile.translucent.depth[spot]);
  return (hits & Signs::less(depth, limit)).and_not(Signs::negative(depth)).mask();
}

template <Blend blend>
Mask is_nearest(const Tile& tile, Spot spot, const Floats& depth) {
  return nearest_of<blend>({Words(~0U)}, tile, spot, depth);
}

inline void record_hits(Layer& layer, Spot spot, const Mask& hit, const Floats& depth, const Words& surface) {
  layer.depth[spot] = choose(hit, depth, layer.depth[spot]);
  layer.surface[spot] = choose(hit, surface, layer.surface[spot]);
}

/// Records hits whose texels are known already.
inline void record_fetched_hits(Layer& layer, Spot spot, const Mask& hit, const Floats& depth, std::uint32_t surface,
                                const Words& texels) {
  record_hits(layer, spot, hit, depth, Words((surface & ~Surface::kTileMask) | Surface::kFetched));
  layer.fetched_texel[spot] = choose(hit, texels, layer.fetched_texel[spot]);
  layer.fetched |= CellSet{1} << spot.cell;
}

}  // namespace softvox::raster::SOFTVOX_ISA
