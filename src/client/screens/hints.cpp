#include "client/screens/hints.h"

#include "hud/theme.h"

namespace softvox::client {
namespace {

std::vector<hud::HintLine> main_controls(const Context& context) {
  const auto key = [&](Control control) { return context.key_label(control); };
  const auto any = [&](Control control) { return context.binding_label(control); };
  std::vector<hud::HintLine> lines{{fmt::format("{} {} {} {}, {}", key(Control::forward), key(Control::left),
                                                key(Control::back), key(Control::right), key(Control::jump)),
                                    "move, jump"},
                                   {context.mouse.look().drags() ? "Drag, arrows" : "Mouse, arrows", "look"}};
  if (context.settings().controls == Scheme::classic) {
    const bool places = context.live->game().player().mode == EditMode::place;
    lines.insert(lines.end(), {{any(Control::break_block), places ? "place" : "destroy"},
                               {any(Control::place_block), "switch mode"},
                               {"Wheel, " + key(Control::blocks), "choose a block"},
                               {any(Control::fly), "free camera"}});
  } else {
    lines.insert(lines.end(), {{any(Control::break_block), "break"},
                               {any(Control::place_block), "place"},
                               {any(Control::pick), "pick"},
                               {fmt::format("{}-{}, wheel", key(Control::block_1), key(Control::block_9)), "hotbar"},
                               {any(Control::blocks), "all blocks"},
                               {key(Control::fly) + ", " + key(Control::fast), "fly, sprint"}});
  }
  if (context.has_own_world()) {
    lines.insert(lines.end(), {{key(Control::undo) + ", " + key(Control::redo), "undo, redo"},
                               {any(Control::mark), "select a box"}});
  }
  if (context.company) lines.push_back({key(Control::chat) + ", " + key(Control::players), "chat, players"});
  lines.insert(lines.end(), {{any(Control::command), "commands"}, {any(Control::hints), "hide this"}, {"Esc", "menu"}});
  return lines;
}

}  // namespace

void draw_hints(hud::Canvas& canvas, const Context& context) {
  if (context.settings().hints && !context.display.shows.statistics) hud::draw_hint(canvas, main_controls(context));

  const Game& game = context.live->game();
  if (context.settings().hints && game.player().selection.second) {
    canvas.centred_text({0, hud::kMargin, canvas.size().x, hud::kLineHeight},
                        context.binding_label(Control::command) + " then extend, fill, hollow, copy...",
                        hud::kAccentColour);
  }

  const std::optional<Pick> target = game.target(context.live->view());
  if (!context.has_own_world() || !target || game.world().at(target->cell) != Block::tnt) return;
  if (!BlockRoles(game.world().kinds()).is_built_in(Block::tnt)) return;
  canvas.centred_text({0, canvas.size().y / 2 + hud::kLineHeight, canvas.size().x, hud::kLineHeight},
                      context.binding_label(Control::ignite) + " lights it", hud::kAccentColour);
}

}  // namespace softvox::client
