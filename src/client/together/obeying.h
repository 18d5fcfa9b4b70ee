// Keeps a guest within what the server allows.
#pragma once

#include <optional>
#include <span>

#include "client/input/controls.h"
#include "game/game.h"
#include "net/session/session.h"

namespace softvox::client {

/// Why a control does nothing on this server, as a line for the player. There is none if it is allowed.
std::optional<std::string_view> refusal_of(Control control, const net::Session& session);

/// Prepares a tick: sets the player's reach and jump, and takes out of `input` all that is forbidden. That includes a
/// solid block where one of `others` stands.
void obey(const net::Session& session, std::span<const net::Avatar> others, Game& game, Input& input);

}  // namespace softvox::client
