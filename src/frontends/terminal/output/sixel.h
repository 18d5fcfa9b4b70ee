// DEC's sixel graphics. A picture is sent in bands that are six pixels high, one colour after another. Each character
// says which of a column's six pixels have that colour.
#pragma once

#include <string>

#include "base/image.h"
#include "base/vector.h"

namespace softvox::terminal {

/// Shows a picture at the cursor, enlarged to `size` in the terminal's pixels. Where its alpha is zero, the screen is
/// left as it is.
std::string sixel_picture(const Image& picture, const glm::ivec2& size, int most_colours);

}  // namespace softvox::terminal
