#pragma once

#include "cli/options.h"
#include "terminal/graphics.h"

namespace softvox {

/// Adds --graphics, for a command that can show pictures in a terminal.
inline CLI::Option* add_graphics_option(CLI::App& command, std::optional<terminal::Graphics>& graphics) {
  using terminal::Graphics;
  const auto type = types::choice<Graphics>({{"kitty", Graphics::kitty},
                                             {"sixel", Graphics::sixel},
                                             {"blocks", Graphics::blocks},
                                             {"blocks256", Graphics::blocks_256}});
  return add_option(command, {"graphics", types::optional(type, "auto"), "How a terminal shows pictures"}, graphics);
}

}  // namespace softvox
