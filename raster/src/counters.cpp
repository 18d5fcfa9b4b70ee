#include "softvox/raster/counters.h"

namespace softvox::raster {

Counters& Counters::operator+=(const Counters& other) {
  tiles += other.tiles;
  chunks_set_up += other.chunks_set_up;
  quads_set_up += other.quads_set_up;
  chunks_drawn += other.chunks_drawn;
  quads_drawn += other.quads_drawn;
  cells_tested += other.cells_tested;
  pixels_shaded += other.pixels_shaded;
  seconds.set_up += other.seconds.set_up;
  seconds.coverage += other.seconds.coverage;
  seconds.shading += other.seconds.shading;
  seconds.output += other.seconds.output;
  pending_chunks += other.pending_chunks;
  return *this;
}

}  // namespace softvox::raster
