#pragma once

#include <string>

#include "base/bytes.h"

namespace softvox {

/// With the standard alphabet and padding, on one line.
std::string base64_of(ByteSpan bytes);

}  // namespace softvox
