// A map's blocks as a compressed stream, cut into packets.
//
// The stream holds one byte for each cell, in order of y, then z, then x. It is gzip, and starts with the number of
// cells; with FastMap it is bare DEFLATE, and MapStart has that number. With ExtendedBlocks, a second such stream may
// hold the high bytes of the ids. The map's size comes last, in MapEnd.
#pragma once

#include <memory>
#include <span>

#include "net/protocol/extensions.h"
#include "net/protocol/world_packets.h"

namespace softvox::net {

/// The largest map that is received, such as 2048x64x2048. MCGalaxy lets its administrators make 225 million cells.
inline constexpr std::uint32_t kMaxMapCells = 1 << 28;

/// Appends the MapData packets of a world. The caller writes MapStart before them and MapEnd after them, and may put
/// block definitions between. `sent_as` gives the id that the client gets for each of the world's ids, and those past
/// its end are sent as stone. It only reads the world, so it may run on another thread with a copy. The ids are never
/// held whole.
void write_map_data(Bytes& out, const World& world, std::span<const Block> sent_as, const Extensions& agreed);

/// Inflates a map as it arrives. It takes one byte of memory for each cell that has really come, or two if there are
/// high bytes. Each function throws an Error if the map is too large, cut short or damaged.
class MapReceiver {
 public:
  MapReceiver(const MapStart& start, const Extensions& agreed);
  MapReceiver(const MapReceiver&) = delete;
  MapReceiver& operator=(const MapReceiver&) = delete;
  ~MapReceiver();

  void add(const MapData& data);

  /// From 0 to 1.
  double progress() const;

  World finish(const MapEnd& end, BlockTable kinds) const;

 private:
  class Stream;

  std::optional<std::uint32_t> cells_;  ///< Known from the start only with FastMap.
  bool may_have_high_bytes_;
  std::unique_ptr<Stream> low_;
  std::unique_ptr<Stream> high_;
};

}  // namespace softvox::net
