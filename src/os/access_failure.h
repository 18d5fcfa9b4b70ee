// The message for a file that cannot be read or written, which is the same on every system.
#pragma once

#include <cerrno>
#include <cstdint>

#include "base/error.h"

namespace softvox {

enum class Access : std::uint8_t { read, write };

/// Turns the errno of a failed call into a message with a remedy.
Error access_failure(Access access, int code = errno);

}  // namespace softvox
