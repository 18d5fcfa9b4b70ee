#pragma once

#include <string_view>

#include "formats/bytes.h"

namespace softvox {

/// Says what a file is from its content, for a message about a wrong file. It completes "this is ...".
std::string_view identify(ByteSpan file);

}  // namespace softvox
