// The light on faces and crosses, in either look.
#pragma once

#include "base/look.h"
#include "mesh/neighbourhood.h"
#include "softvox/raster/surface.h"

namespace softvox {

/// A face takes the light of the cell that it faces.
inline raster::Surface classic_surface(const Neighbourhood& around, const BlockForm& form, const Cell& cell,
                                       Face face) {
  const int tile = form.tiles[index_of(face)];
  if (form.bright) return raster::Surface::flat(tile);
  return raster::Surface::flat(
      tile, face_shade(face), around.is_lit(cell + normal_of(face)) ? raster::Exposure::sun : raster::Exposure::shadow);
}

/// Each corner takes its light from the four cells in front of it, and so agrees with the faces that share it.
raster::Surface smooth_surface(const Neighbourhood& around, const BlockForm& form, const Cell& cell, Face face);

/// A cross takes the light of its own cell.
raster::Surface cross_surface(const Neighbourhood& around, const Cell& cell, Look look);

}  // namespace softvox
