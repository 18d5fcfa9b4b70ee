// The checks on what a playing client reports. A client shows its own moves and edits before it tells the server, so
// to refuse one is to tell the client how things really are.
#pragma once

#include "net/server/room.h"

namespace softvox::net {

/// Bedrock, and the water and lava that flow, are for operators.
bool may_place(const Room& room, const Peer& peer, Block block);
bool may_break(const Room& room, const Peer& peer, Block block);

void take_movement(Room& room, Peer& peer, const Movement& movement);
void take_edit(Room& room, Peer& peer, const EditBlock& edit);

}  // namespace softvox::net
