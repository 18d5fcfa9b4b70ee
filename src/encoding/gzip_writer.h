#pragma once

#include <functional>

#include "os/buffer.h"

namespace softvox {

/// Makes a gzip file of one member from content that is never held whole. It calls `part(index)` for each index from 0
/// up to `count`, on many threads at once, and compresses each part on its own. So parts should be large, about a
/// mebibyte. The file's bytes depend on the parts alone.
Buffer gzip_of_parts(int count, const std::function<Buffer(int index)>& part);

}  // namespace softvox
