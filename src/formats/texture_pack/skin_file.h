#pragma once

#include "base/skin.h"
#include "os/buffer.h"

namespace softvox {

/// Reads a PNG of 64 by 32 or 64 by 64 texels, or a multiple of that up to 1024 across. One that is more than 256
/// across is reduced to that, so a skin takes at most 256 KiB. Anything else is an Error.
Skin decode_skin(ByteSpan file);

}  // namespace softvox
