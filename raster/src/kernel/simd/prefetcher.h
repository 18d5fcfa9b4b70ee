// Asks for memory ahead of its use. The nodes and faces of a large world are not in any cache.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace softvox::raster::SOFTVOX_KERNEL {

/// Goes through memory a cache line at a time. Prefetching never faults, so it may start at null or run past the end.
class Prefetcher {
 public:
  static constexpr std::size_t kLineBytes = 64;

  explicit Prefetcher(const void* start) : next_(reinterpret_cast<std::uintptr_t>(start)) {}

  void fetch(std::size_t lines) {
    for (; lines != 0; --lines, next_ += kLineBytes) __builtin_prefetch(std::bit_cast<const void*>(next_));
  }

 private:
  std::uintptr_t next_;  ///< A pointer could not be moved outside its array.
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
