#pragma once

#include <functional>

#include "client/context.h"
#include "hud/menu.h"

namespace softvox::client {

/// One page of a menu. Esc closes it. An Error from one of its actions is shown, and the game goes on.
class MenuScreen : public Screen {
 public:
  /// Describes the page. It is called again after each of the page's actions, so the page never shows a stale value.
  using MakePage = std::function<hud::MenuPage()>;

  MenuScreen(Context& context, MakePage make_page)
      : screens_(context.screens),
        messages_(context.messages),
        display_(context.display),
        make_page_(std::move(make_page)) {}

  const hud::Menu& menu() const { return menu_; }

  Pace pace() const override { return Pace::paused; }
  void resize(const glm::ivec2& size) override { menu_.resize(size, display_.has_text_grid()); }
  void draw(hud::Canvas& canvas) const override { menu_.draw(canvas); }
  void on_shown() override { refresh(); }
  bool on_key(const KeyPress& press) override;
  void on_motion(const hud::Position& position, const glm::ivec2& /*counts*/) override { menu_.point_at(position); }
  void on_button(Button button, bool is_down, const hud::Position& position) override;
  void on_wheel(int steps) override { menu_.scroll(steps); }

 protected:
  void refresh();

 private:
  void act(const std::function<void()>& work_the_menu);

  ScreenStack& screens_;
  Messages& messages_;
  const Display& display_;
  MakePage make_page_;
  hud::Menu menu_;
};

/// Opens a page over the present screen.
void open_page(Context& context, MenuScreen::MakePage make_page);

/// An item that calls `action` when it is pressed.
hud::MenuItem button(std::string label, std::function<void()> action, std::string help = "");

/// An item that closes its page.
hud::MenuItem back_button(ScreenStack& screens);

}  // namespace softvox::client
