#include "client/together/guest.h"

#include "client/context.h"
#include "client/together/loading_screen.h"
#include "client/together/obeying.h"

namespace softvox::client {

Guest::Guest(Context& context, net::ServerAddress address) : context_(context), visit_(std::move(address)) {
  // A server without block permissions lets only its operators place water, which the usual hotbar has.
  std::ranges::replace(between_maps_.hotbar, Block::still_water, Block::leaves);
}

void Guest::exchange(double seconds) {
  try {
    visit_.exchange(seconds);
  } catch (const Error& error) {
    return context_.worlds.leave_server(error.what());
  }
  if (context_.live && !session().is_playing()) leave_map();
  if (std::optional<net::Arrival> arrival = session().take_arrival()) enter_map(std::move(*arrival));
  if (context_.live) follow_map(context_.live->stage());
  follow_news(session().take_news());
  context_.display.shows.third_person &= session().limits().movement().may_use_third_person;
}

Events Guest::tick(Game& game, Input input) {
  const std::vector<net::Avatar> avatars = others();
  for (const net::Click& click : clicks_.of(input, context_.live->steering(), game, avatars))
    session().report_click(click);
  obey(session(), avatars, game, input);
  Events events = game.tick(input);

  // The place comes first, since a server checks each edit against the player's reach.
  const Player& player = game.player();
  session().report_place({player.body.feet, player.yaw, player.pitch}, player.selected);
  for (const Edit& edit : events.edits) session().report_edit(edit.cell, edit.after, player.selected);
  visit_.flush();
  return events;
}

void Guest::leave_map() {
  between_maps_ = context_.live->player();
  show_loading_screen(context_);
  context_.live.reset();
}

void Guest::enter_map(net::Arrival arrival) {
  Game game(std::move(arrival.world), arrival.spawn);
  game.set_remote(true);
  Player& player = game.player_to_change();
  player.hotbar = between_maps_.hotbar;
  player.select_slot(between_maps_.slot);
  player.mode = between_maps_.mode;
  player.flying = between_maps_.flying;
  context_.worlds.enter_server_map(std::move(game));
}

void Guest::follow_map(Stage& stage) {
  if (!session().apply_map_changes(stage.game())) return;
  // A stage's meshes and textures are made for one table of kinds.
  stage = Stage(stage.saved(), stage.style());
  stage.remesh_on_sight();
}

void Guest::follow_news(const net::News& news) {
  std::optional<LiveGame>& live = context_.live;
  Player& player = live ? live->stage().game().player_to_change() : between_maps_;
  for (const net::SetHotbar& change : news.hotbar)
    if (change.slot < kHotbarSlots) player.hotbar[change.slot] = change.block;
  player.select_slot(player.slot);
  if (news.held) player.hold(*news.held);
  if (!live) return;
  if (news.spawn) live->stage().game().set_spawn(*news.spawn);
  if (news.teleport) live->teleport(*news.teleport);
}

}  // namespace softvox::client
