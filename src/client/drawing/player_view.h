#pragma once

#include <vector>

#include "client/live_game.h"
#include "net/session/avatars.h"

namespace softvox::client {

struct Context;

/// What the player has switched on or off with a key. None of it outlasts the run.
struct ViewSwitches {
  bool hud = true;  ///< With the held block, and the marks on the target and the selection.
  bool third_person = false;
  bool statistics = false;
};

/// The player's eye or, in third person, a place over the right shoulder that no block hides it from.
Pose camera_of(const LiveGame& live, bool third_person);

/// Adds what only the player sees to the view of a game: their own figure or held block, and their selection.
class PlayerView {
 public:
  /// The view lasts until the next call. The controls of 0.0.11a, which `classic` stands for, show no held block, and a
  /// ghost of the block that would be placed.
  WorldView of(const LiveGame& live, const ViewSwitches& shows, bool classic);

  /// Adds the other players, if there are any, to the view that of() has last returned. On a server, the player's own
  /// figure also gets the skin and the model that the others see.
  void add_company(WorldView& view, const Context& context);

 private:
  GameDrawer drawer_;
  std::vector<Figure> figures_;
  std::vector<net::Avatar> company_;  ///< Owns the names that `avatars_` point to.
  std::vector<AvatarFigure> avatars_;
};

}  // namespace softvox::client
