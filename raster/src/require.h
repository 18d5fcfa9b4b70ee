#pragma once

#include <stdexcept>
#include <string>

namespace softvox::raster {

/// Checks an argument of the public interface. `what` states what must hold.
inline void require(bool holds, const char* what) {
  if (!holds) throw std::invalid_argument(std::string("softvox::raster requires that ") + what);
}

}  // namespace softvox::raster
