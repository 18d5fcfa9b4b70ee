#pragma once

#include "base/image.h"
#include "os/buffer.h"

namespace softvox {

/// The zlib stream of a PNG's filtered rows, with 3 or 4 channels. It does not depend on the number of threads, but
/// may on the kind of CPU.
Buffer compress_png_rows(const Image& image, int channels);

}  // namespace softvox
