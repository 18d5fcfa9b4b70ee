#include "formats/level_reader.h"

#include <glm/ext/vector_int3_sized.hpp>
#include <limits>

#include "encoding/byte_io.h"

namespace softvox {

Error inflates_too_far() {
  return Error("the file inflates to over the limit of {} MiB beyond its blocks; check that it is a world",
               kMaxBytesBesideBlocks / kMebibyte);
}

WorldSize checked_world_size(std::int64_t x, std::int64_t y, std::int64_t z) {
  using Limits = std::numeric_limits<int>;
  const WorldSize size(glm::clamp(glm::i64vec3(x, y, z), std::int64_t{Limits::min()}, std::int64_t{Limits::max()}));
  check_world_size(size);
  return size;
}

void check_block_count(const WorldSize& size, std::uint64_t bytes) {
  if (bytes != static_cast<std::uint64_t>(cell_count(size)))
    throw damaged("the world is {}x{}x{} but has {} blocks", size.x, size.y, size.z, bytes);
}

}  // namespace softvox
