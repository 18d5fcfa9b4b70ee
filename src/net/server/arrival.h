// Bringing an admitted player into the world: the map, its blocks and colours, and then the other players.
#pragma once

#include "net/server/room.h"

namespace softvox::net {

/// Does a tick's work for all peers that are loading. However many there are, that work is bounded.
void advance_arrivals(Room& room);

/// Takes a peer back to loading, since the map that it has can no longer be brought up to date.
void restart_arrival(Room& room, Peer& peer);

/// Shows a peer who has an entity to the others, and them to it.
void join_the_others(Room& room, Peer& peer);

/// Tells a client which blocks its role lets it place and break.
void write_permissions(const Room& room, Peer& peer);

}  // namespace softvox::net
