#include "client/together/players_screen.h"

#include <algorithm>

#include "client/context.h"
#include "client/input/menu_keys.h"
#include "hud/hotbar.h"
#include "hud/theme.h"

namespace softvox::client {
namespace {

/// The players' names, with each group's name before its first player.
std::vector<ColouredText> rows_of(const std::vector<net::ListedPlayer>& players) {
  std::vector<ColouredText> rows;
  std::string group;
  for (const net::ListedPlayer& player : players) {
    const std::string name = without_colours(player.group);
    if (std::exchange(group, name) != name) {
      rows.push_back(player.group);
      for (TextRun& run : rows.back()) run.colour = run.colour.value_or(hud::kAccentColour);
    }
    rows.push_back(player.shown_name);
    if (!group.empty()) rows.back().insert(rows.back().begin(), TextRun{"  "});
  }
  return rows;
}

class PlayersScreen final : public Screen {
 public:
  explicit PlayersScreen(Context& context) : context_(context) {}

  Pace pace() const override { return Pace::running; }
  bool covers_chat() const override { return true; }

  /// The names run down columns of equal width. Those that do not fit are reached by scrolling, a column at a time.
  void draw(hud::Canvas& canvas) const override {
    if (!context_.company) return;
    const std::vector<net::ListedPlayer> players = context_.company->roster().listed();
    const std::vector<ColouredText> rows = rows_of(players);
    const int count = static_cast<int>(rows.size());
    const glm::ivec2 room = canvas.size() - glm::ivec2(4 * hud::kMargin, hud::kHotbarHeight + 5 * hud::kLineHeight);
    int width = 16 * hud::kLetterSide;
    for (const ColouredText& row : rows) width = std::max(width, canvas.width_of(row) + hud::kLetterSide);
    const int height = std::max(1, std::min(count, room.y / hud::kLineHeight));
    const int columns = (count + height - 1) / height;
    const int shown = std::max(1, std::min(columns, room.x / width));
    first_column_ = std::max(0, std::min(first_column_, columns - shown));

    const hud::Rect panel{(canvas.size().x - shown * width) / 2, 2 * hud::kLineHeight, shown * width,
                          (height + 2) * hud::kLineHeight};
    canvas.fill(panel.grown(2 * hud::kMargin), hud::kPanelColour);
    canvas.centred_text({panel.x, panel.y, panel.width, hud::kLineHeight},
                        fmt::format("{} {}{}", players.size(), players.size() == 1 ? "player" : "players",
                                    shown < columns ? " ◄ ►" : ""),
                        hud::kQuietColour);
    for (int index = first_column_ * height; index < std::min(count, (first_column_ + shown) * height); ++index)
      canvas.text(
          {panel.x + (index / height - first_column_) * width, panel.y + (index % height + 2) * hud::kLineHeight},
          rows[index]);
  }

  bool on_key(const KeyPress& press) override {
    if (context_.settings().keys.control_of(press.key) == Control::screenshot) return false;
    if (const int step = focus_step_of(press).x; step != 0)
      on_wheel(step);
    else if (!press.is_repeat)
      context_.screens.pop();
    return true;
  }

  void on_button(Button /*button*/, bool is_down, const hud::Position& /*position*/) override {
    if (is_down) context_.screens.pop();
  }

  void on_wheel(int steps) override { first_column_ += steps; }

 private:
  Context& context_;
  mutable int first_column_ = 0;  ///< Drawing keeps it in range, since only the canvas knows how wide the names are.
};

}  // namespace

void show_player_list(Context& context) { context.screens.push(std::make_shared<PlayersScreen>(context)); }

}  // namespace softvox::client
