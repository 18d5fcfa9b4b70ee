#include "base/version.h"

namespace softvox {

std::string_view version() { return SOFTVOX_VERSION; }

}  // namespace softvox
