#pragma once

#include "base/image.h"
#include "os/buffer.h"

namespace softvox {

/// The zlib stream of a PNG's filtered rows, with 3 or 4 channels.
Buffer compress_png_rows(const Image& image, int channels);

}  // namespace softvox
