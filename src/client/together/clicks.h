#pragma once

#include <array>
#include <span>

#include "client/input/steering.h"
#include "game/game.h"
#include "net/protocol/client_packets.h"
#include "net/session/avatars.h"

namespace softvox::client {

/// Finds the clicks that a server hears of, whether or not they change a block. Its games use them for buttons and
/// fights. Breaking counts as the left button, placing as the right, and picking as the middle, whatever their keys.
class Clicks {
 public:
  /// The presses in the input for a tick that has not yet run, and the releases since the last tick.
  std::vector<net::Click> of(const Input& input, Steering& steering, const Game& game,
                             std::span<const net::Avatar> others);

 private:
  std::array<bool, 3> is_down_{};  ///< By net::Click::Button.
};

}  // namespace softvox::client
