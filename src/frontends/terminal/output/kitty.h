// The graphics protocol of kitty: a PNG file in base64, which the terminal scales.
#pragma once

#include <string>
#include <string_view>

#include "base/image.h"
#include "base/vector.h"

namespace softvox::terminal {

/// Shows a picture at the cursor at its own size, and leaves the cursor on its last row.
std::string kitty_picture(const Image& picture);

/// Stretches a picture over cells from the cursor on, behind their text but over their colours. It replaces the one
/// that had the same `id`, which is from 1.
std::string kitty_tile(const Image& picture, int id, const glm::ivec2& cells, const glm::ivec2& cell_pixels);

inline constexpr std::string_view kRemoveKittyPictures = "\x1b_Ga=d,d=A,q=2\x1b\\";

}  // namespace softvox::terminal
