// Classic's colour codes: a `&` followed by a hex digit is not drawn, and sets the colour of what follows.
#pragma once

#include <optional>
#include <string_view>

#include "base/image.h"

namespace softvox::hud {

/// If `text` starts with a colour code, removes it and returns its colour.
std::optional<Pixel> take_colour_code(std::string_view& text);

}  // namespace softvox::hud
