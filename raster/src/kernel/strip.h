#pragma once

#include <array>

#include "job.h"
#include "tile.h"

namespace softvox::raster::SOFTVOX_ISA {

template <class Value>
using ByTile = std::array<Value, kStripTiles>;

/// Cells in each tile of a strip.
using StripCells = ByTile<CellSet>;

inline bool any_of(const StripCells& cells) {
  CellSet all = 0;
  for (const CellSet some : cells) all |= some;
  return all != 0;
}

/// Tiles side by side, which walk the grid together. The walk is mostly short loops whose ends are mispredicted, and a
/// strip has hardly more of those than one tile has.
struct Strip {
  ByTile<Tile> tiles;
  RayRows ray_rows;
  Plane<Words> colour;     ///< Of one tile after another.
  ByTile<Window> windows;  ///< Around each tile's open cells.
  float reach;             ///< No face so far is further from the eye along any axis.
  bool aimed;              ///< Whether the rays are this strip's. Plain sky needs none.

  void aim(const View& view) {
    if (!aimed) aim_now(view);
  }

  void set_open(std::size_t index, CellSet cells) {
    Tile& tile = tiles[index];
    tile.open = cells;
    windows[index] = Window(tile.first_x, tile.first_y, cells);
  }

 private:
  [[gnu::noinline, gnu::flatten]] void aim_now(const View& its_view) {
    const View view = its_view;  // A copy stays in registers.
    ray_rows.aim(view, tiles[0].first_y);
    for (Tile& tile : tiles) tile.rays.aim(view, ray_rows, tile.first_x);
    aimed = true;
  }
};

}  // namespace softvox::raster::SOFTVOX_ISA
