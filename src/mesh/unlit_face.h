#pragma once

#include <glm/ext/vector_uint3_sized.hpp>

#include "mesh/block_forms.h"

namespace softvox {

/// A face of a chunk that has been found, and that waits for its surface.
struct UnlitFace {
  const BlockForm* form;
  raster::Surface* surface;  ///< Where to put it.
  glm::u8vec3 cell;
};

}  // namespace softvox
