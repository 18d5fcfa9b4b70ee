#pragma once

#include "client/context.h"
#include "hud/block_grid.h"

namespace softvox::client {

/// The grid of all blocks, from which the hotbar is filled. The game runs on behind it.
class BlockScreen final : public Screen {
 public:
  explicit BlockScreen(Context& context);

  Pace pace() const override { return Pace::running; }
  void resize(const glm::ivec2& size) override;
  void draw(hud::Canvas& canvas) const override;
  bool on_key(const KeyPress& press) override;
  void on_motion(const hud::Position& position, const glm::ivec2& counts) override;
  void on_button(Button button, bool is_down, const hud::Position& position) override;
  void on_wheel(int steps) override { grid_.picker().scroll(steps); }

 private:
  bool has_hotbar() const { return context_.settings().controls == Scheme::modern; }
  void choose();

  Context& context_;
  BlockTable kinds_;  ///< A copy, since a server may replace the world's table while the grid is open.
  hud::BlockGrid grid_;
};

}  // namespace softvox::client
