// The bytes of each packet after its id, described once for both writing and reading. Only codec.cpp includes this.
#pragma once

#include "net/protocol/client_packets.h"
#include "net/protocol/server_packets.h"
#include "net/protocol/wire.h"
#include "net/protocol/world_layouts.h"

namespace softvox::net {

void orientation(auto& wire, auto& value) { byte(wire, value.yaw, value.pitch); }

void location(auto& wire, auto& value) {
  if (wire.extensions.has(Extension::ext_entity_positions))
    triple<std::int32_t>(wire, value.position);
  else
    triple<std::int16_t>(wire, value.position);
  orientation(wire, value.orientation);
}

/// The user types from 100 to 127 are operators.
void user_type(auto& wire, auto& is_operator) {
  coded<std::int8_t>(
      wire, is_operator, [](bool is) { return is ? 100 : 0; }, [](std::int8_t type, bool& is) { is = type >= 100; });
}

// Both sides.

SOFTVOX_LAYOUT(Ping) {}
SOFTVOX_LAYOUT(CustomBlockLevel) { byte(wire, packet.level); }

SOFTVOX_LAYOUT(ExtInfo) {
  wire.text(packet.software);
  number<std::uint16_t>(wire, packet.count);
}

SOFTVOX_LAYOUT(ExtEntry) {
  wire.text(packet.name);
  number<std::int32_t>(wire, packet.version);
}

SOFTVOX_LAYOUT(TwoWayPing) {
  byte(wire, packet.started_by_server);
  number<std::uint16_t>(wire, packet.number);
}

// From a client.

SOFTVOX_LAYOUT(Login) {
  byte(wire, packet.version);
  wire.text(packet.name);
  wire.converted(
      packet.mppass, [&](auto& text) { wire.text(text); }, [](const Mppass& mppass) { return mppass.reveal(); },
      [](const std::string& text, Mppass& mppass) { mppass = Mppass(text); });
  flag(wire, packet.wants_extensions, 0x42, 0);
}

SOFTVOX_LAYOUT(EditBlock) {
  triple<std::uint16_t>(wire, packet.cell);
  byte(wire, packet.places);
  block_id(wire, packet.held);
}

SOFTVOX_LAYOUT(Movement) {
  block_id(wire, packet.held);
  location(wire, packet.location);
}

SOFTVOX_LAYOUT(Say) {
  // Without the extension this byte is the speaker's number, which is always kSelf.
  const bool may_continue = wire.extensions.has(Extension::longer_messages);
  coded<std::uint8_t>(
      wire, packet.continues, [&](bool continues) { return may_continue ? int{continues} : kSelf; },
      [&](std::uint8_t stored, bool& continues) { continues = may_continue && stored != 0; });
  wire.text(packet.text);
}

SOFTVOX_LAYOUT(Click) {
  byte(wire, packet.button, packet.released);
  number<std::uint16_t>(wire, packet.yaw, packet.pitch);
  byte(wire, packet.entity);
  triple<std::int16_t>(wire, packet.cell);
  // The protocol counts the positive side of each axis first.
  coded<std::uint8_t>(
      wire, packet.face, [](std::optional<Face> face) { return face ? index_of(opposite(*face)) : 255; },
      [](std::uint8_t stored, std::optional<Face>& face) {
        if (stored < kFaces.size()) face = opposite(kFaces[stored]);
      });
}

// From a server, to one player.

SOFTVOX_LAYOUT(Welcome) {
  byte(wire, packet.version);
  wire.text(packet.name);
  wire.text(packet.motd);
  user_type(wire, packet.is_operator);
}

SOFTVOX_LAYOUT(Message) {
  byte(wire, packet.type);
  wire.text(packet.text);
}

SOFTVOX_LAYOUT(Kick) { wire.text(packet.reason); }
SOFTVOX_LAYOUT(SetOperator) { user_type(wire, packet.is_operator); }
SOFTVOX_LAYOUT(SetReach) { number<std::uint16_t>(wire, packet.units); }
SOFTVOX_LAYOUT(SetSpawn) { location(wire, packet.location); }

SOFTVOX_LAYOUT(HoldBlock) {
  block_id(wire, packet.block);
  byte(wire, packet.locked);
}

SOFTVOX_LAYOUT(BlockPermission) {
  block_id(wire, packet.block);
  byte(wire, packet.may_place, packet.may_break);
}

SOFTVOX_LAYOUT(HackControl) {
  byte(wire, packet.may_fly, packet.may_pass_through_blocks, packet.may_speed, packet.may_respawn,
       packet.may_use_third_person);
  number<std::int16_t>(wire, packet.jump_height);
}

SOFTVOX_LAYOUT(SetTextColour) {
  // A Pixel is 0xAARRGGBB, and the packet holds 0xRRGGBBAA.
  coded<std::uint32_t>(
      wire, packet.colour, [](Pixel colour) { return std::rotl(colour, 8); },
      [](std::uint32_t stored, Pixel& colour) { colour = std::rotr(stored, 8); });
  byte(wire, packet.code);
}

SOFTVOX_LAYOUT(InventoryOrder) {
  block_id(wire, packet.block);
  block_id(wire, packet.place);
}

SOFTVOX_LAYOUT(SetHotbar) {
  block_id(wire, packet.block);
  byte(wire, packet.slot);
}

// From a server, about players.

SOFTVOX_LAYOUT(AddEntity) {
  byte(wire, packet.entity);
  wire.text(packet.name);
  location(wire, packet.location);
}

SOFTVOX_LAYOUT(AddUnplacedEntity) {
  byte(wire, packet.entity);
  wire.text(packet.name);
  wire.text(packet.skin);
}

SOFTVOX_LAYOUT(AddSkinnedEntity) {
  byte(wire, packet.entity);
  wire.text(packet.name);
  wire.text(packet.skin);
  location(wire, packet.location);
}

SOFTVOX_LAYOUT(Teleport) {
  byte(wire, packet.entity);
  location(wire, packet.location);
}

SOFTVOX_LAYOUT(MoveAndTurn) {
  byte(wire, packet.entity);
  triple<std::int8_t>(wire, packet.step);
  orientation(wire, packet.orientation);
}

SOFTVOX_LAYOUT(Move) {
  byte(wire, packet.entity);
  triple<std::int8_t>(wire, packet.step);
}

SOFTVOX_LAYOUT(Turn) {
  byte(wire, packet.entity);
  orientation(wire, packet.orientation);
}

SOFTVOX_LAYOUT(RemoveEntity) { byte(wire, packet.entity); }

SOFTVOX_LAYOUT(ChangeModel) {
  byte(wire, packet.entity);
  wire.text(packet.model);
}

SOFTVOX_LAYOUT(AddListEntry) {
  number<std::uint16_t>(wire, packet.entry);
  wire.text(packet.name);
  wire.text(packet.shown_name);
  wire.text(packet.group);
  byte(wire, packet.rank);
}

SOFTVOX_LAYOUT(RemoveListEntry) { number<std::uint16_t>(wire, packet.entry); }

}  // namespace softvox::net
