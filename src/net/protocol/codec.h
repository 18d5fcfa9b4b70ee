// Packets to and from bytes, for both sides of Classic protocol 7. Nothing here has a socket or a clock.
#pragma once

#include <optional>
#include <vector>

#include "net/protocol/client_packets.h"
#include "net/protocol/extensions.h"
#include "net/protocol/server_packets.h"

namespace softvox::net {

/// Each appends one packet. A number that is too wide for its field loses its high bits, so the sender must choose
/// blocks, textures and places that the agreed extensions can express.
void write_to_client(Bytes& out, const ServerPacket& packet, const Extensions& agreed);
void write_to_server(Bytes& out, const ClientPacket& packet, const Extensions& agreed);

/// Appends an ExtInfo that names this program, and an ExtEntry for each extension. They are the same from either side.
void write_extension_list(Bytes& out, const Extensions& extensions);

/// Turns a stream of bytes, which may arrive in pieces of any size, into packets. `Packet` is ServerPacket for a client
/// that reads a server, and ClientPacket for a server that reads a client.
template <class Packet>
class PacketReader {
 public:
  /// Adds bytes. It keeps only those that next() has not yet used.
  void feed(ByteSpan bytes);

  /// The next packet, once all of it has arrived. Throws an Error for a bad one, after which the stream is useless. The
  /// message names neither side, and holds no text from the stream.
  std::optional<Packet> next(const Extensions& agreed);

  /// How many bytes have been fed and not yet used.
  std::size_t waiting() const { return bytes_.size() - used_; }

 private:
  Bytes bytes_;
  std::size_t used_ = 0;
  Extensions measured_for_;
  std::array<std::uint16_t, 256> sizes_{};  ///< By id, with those extensions. 0 where it is not yet known.
};

extern template class PacketReader<ServerPacket>;
extern template class PacketReader<ClientPacket>;

}  // namespace softvox::net
