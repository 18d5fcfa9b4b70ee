// Lays out and draws one page of a menu, and finds the item that a key or a click is meant for.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hud/picker.h"

namespace softvox::hud {

struct MenuItem {
  std::string label;
  /// Gets 1 for a press or a step forward, and -1 for a step back. It may show another page. An item without an
  /// action only informs.
  std::function<void(int step)> act{};
  std::string value{};  ///< Is shown at the right. Without a value, the label is centred.
  std::string help{};   ///< Is shown under the page while the item has the focus.
  bool steps = false;   ///< The left and right keys step through a list of values.
  /// Is shown at the left, 16 wide to 9 high, with the value under the label. An empty image leaves that place dark.
  std::optional<Image> picture{};
};

struct MenuPage {
  std::string title;
  std::vector<MenuItem> items;
};

/// Pixels to a unit for menus, which are read rather than glanced at, and so grow sooner than the HUD.
inline int menu_unit(const glm::ivec2& frame) { return glm::max(1, glm::min(frame.x / 400, frame.y / 360)); }

class Menu {
 public:
  /// Replaces the page, and puts the focus on an item.
  void show(MenuPage page, int focus = 0);
  const MenuPage& page() const { return page_; }
  int focus() const { return picker_.focus(); }

  /// Lays the page out for a canvas of that size, whose text may go to a grid.
  void resize(const glm::ivec2& size, bool is_in_grid = false);

  /// An arrow key: up and down move the focus, and left and right step its value.
  void move(const glm::ivec2& step);
  void press() { act(1); }
  void scroll(int rows) { picker_.scroll(rows); }
  void point_at(const Position& position) { picker_.point_at(position); }
  void click(const Position& position);

  void draw(Canvas& canvas) const;

 private:
  void act(int step);
  void draw_item(Canvas& canvas, int index) const;

  MenuPage page_;
  glm::ivec2 size_{0};
  bool is_in_grid_ = false;
  Picker picker_;
};

}  // namespace softvox::hud
