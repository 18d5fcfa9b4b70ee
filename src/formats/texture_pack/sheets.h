// Checks the shape of each image of a pack, and brings it into the form that a TexturePack holds. A wrong shape is an
// Error, and leaves the pack as it was.
#pragma once

#include "base/texture_pack.h"

namespace softvox {

/// A character's advance is measured in these parts of its cell.
inline constexpr int kFontCellUnits = 8;

/// Scales an image to `width`, taking the nearest texel, and keeps the top `height` rows.
Image resampled(const Image& image, int width, int height);

/// Rows that `sheet` lacks come from the terrain that the pack has now.
void set_terrain(TexturePack& pack, const Image& sheet);
void set_font(TexturePack& pack, Image sheet);
void set_skin(TexturePack& pack, const Image& sheet);

}  // namespace softvox
