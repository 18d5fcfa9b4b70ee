#pragma once

#include "base/image.h"

namespace softvox {

/// A cover of clouds as seen from below, which repeats seamlessly. Its side is a power of two.
Image paint_clouds(Pixel colour);

}  // namespace softvox
