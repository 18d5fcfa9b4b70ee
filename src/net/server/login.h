// Who may come in, and as what.
#pragma once

#include "net/server/room.h"

namespace softvox::net {

/// Takes a packet from a peer that has not been admitted yet. Throws an Error, for the client to read, to refuse it.
void take_login_packet(Room& room, Peer& peer, const ClientPacket& packet);

}  // namespace softvox::net
