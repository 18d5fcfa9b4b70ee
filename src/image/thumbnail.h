#pragma once

#include "base/image.h"

namespace softvox {

/// Shrinks a picture by the least whole factor that leaves no side longer than `side`.
Image thumbnail_of(const Image& picture, int side);

/// Each pixel of the result is the mean of a square of that side, or of as much of it as the picture has.
Image shrunk_by(const Image& picture, int factor);

}  // namespace softvox
