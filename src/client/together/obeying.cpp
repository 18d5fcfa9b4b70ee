#include "client/together/obeying.h"

#include <algorithm>

#include "client/input/control_actions.h"
#include "client/input/steering.h"

namespace softvox::client {
namespace {

bool may_break_target(const net::Limits& limits, const World& world, const Player& player) {
  const std::optional<Pick> target = find_target(world, player, player.eye());
  return target && limits.may_break(world.at(target->cell));
}

bool may_place_at_target(const net::Limits& limits, std::span<const net::Avatar> others, const World& world,
                         const Player& player) {
  const std::optional<Pick> target = find_target(world, player, player.eye());
  if (!target || !limits.may_place(player.selected)) return false;
  const Block replaced = world.at(target->beyond());
  if (replaced != Block::air && !limits.may_break(replaced)) return false;
  const BlockKind& kind = world.kinds()[player.selected];
  const Box box = kind.box.moved(Point(target->beyond()));
  return !kind.solid || std::ranges::none_of(others, [&](const net::Avatar& other) {
    return box.overlaps(kBodyShape.moved(other.place.feet));
  });
}

/// `player` is as the actions before this one leave it.
bool is_allowed(const Action& action, const net::Session& session, std::span<const net::Avatar> others,
                const World& world, const Player& player) {
  const net::Limits& limits = session.limits();
  if (std::holds_alternative<Select>(action) || std::holds_alternative<SelectSlot>(action) ||
      std::holds_alternative<FillSlot>(action))
    return !session.is_held_block_locked();
  if (const auto* const noclip = std::get_if<SetNoclip>(&action))
    return !noclip->on || limits.movement().may_pass_through_blocks;
  const auto* const press = std::get_if<Press>(&action);
  if (press == nullptr) return std::holds_alternative<TurnTo>(action) || std::holds_alternative<GoTo>(action);
  if (breaks(action, player)) return may_break_target(limits, world, player);
  if (places(action, player)) return may_place_at_target(limits, others, world, player);
  return *press == Press::mode || (*press == Press::fly && (player.flying || limits.movement().may_fly)) ||
         (*press == Press::respawn && limits.movement().may_respawn);
}

}  // namespace

std::optional<std::string_view> refusal_of(Control control, const net::Session& session) {
  const net::HackControl& movement = session.limits().movement();
  const auto unless = [](bool allowed, std::string_view refusal) {
    return allowed ? std::nullopt : std::optional(refusal);
  };
  const bool changes_block = slot_of(control) || control == Control::blocks || control == Control::next_block ||
                             control == Control::previous_block;
  if (changes_block) return unless(!session.is_held_block_locked(), "The server has chosen the block that you hold");
  switch (control) {
    case Control::fly:
      return unless(movement.may_fly, "This server does not allow flying here");
    case Control::noclip:
      return unless(movement.may_pass_through_blocks, "This server does not allow flying through blocks here");
    case Control::respawn:
      return unless(movement.may_respawn, "This server does not allow respawning here");
    case Control::third_person:
      return unless(movement.may_use_third_person, "This server does not allow the third person here");
    case Control::save:
      return "The server saves this world";
    case Control::undo:
    case Control::redo:
    case Control::mark:
    case Control::ignite:
    case Control::zombie:
      return "That is for your own worlds. A server has its own commands: try /help";
    default:
      return std::nullopt;
  }
}

void obey(const net::Session& session, std::span<const net::Avatar> others, Game& game, Input& input) {
  const net::Limits& limits = session.limits();
  game.player_to_change().reach = std::min(limits.reach(), kMaxReach);
  game.player_to_change().jump_height = limits.jump_height();
  input.held.fast = input.held.fast && limits.movement().may_speed;

  Player player = game.player();
  std::vector<Action> allowed;
  for (const Action& action : input.actions) {
    if (!is_allowed(action, session, others, game.world(), player)) continue;
    allowed.push_back(action);
    foresee(action, player);
  }
  if (player.flying && !limits.movement().may_fly) allowed.emplace_back(Press::fly);
  if (player.noclip && !limits.movement().may_pass_through_blocks) allowed.emplace_back(SetNoclip{false});
  input.actions = std::move(allowed);
}

}  // namespace softvox::client
