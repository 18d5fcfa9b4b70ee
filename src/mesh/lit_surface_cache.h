#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

#include "mesh/lit_face.h"
#include "softvox/raster/surface.h"

namespace softvox {

/// Remembers the surfaces of faces, which spares a thread their colours and the lock on raster::LitSurfaces. Many
/// threads may use it at once, and none ever waits.
///
/// It is a hash table of a fixed size whose entries are written once. The most common faces come early, and so are
/// found at the first try. A face that finds no room is not remembered.
class LitSurfaceCache {
 public:
  /// The variety of a world's faces grows with about the square root of its size.
  explicit LitSurfaceCache(int chunks)
      : size_bits_(11 + static_cast<int>(std::bit_width(static_cast<unsigned>(chunks))) / 2),
        entries_((std::size_t{1} << size_bits_) + kMostTries) {}

  /// Returns null if it does not have the face's surface.
  const raster::Surface* find(const LitFace& face) const {
    const Entry* entry = &entries_[first_try(face)];
    for (const Entry* const end = entry + kMostTries; entry != end; ++entry) {
      const std::uint32_t rest = entry->rest.load(std::memory_order_acquire);
      if (rest == face.rest && entry->has_light_of(face)) [[likely]]
        return &entry->surface;
      if (rest == kEmpty) break;
    }
    return nullptr;
  }

  void remember(const LitFace& face, raster::Surface surface) {
    Entry* entry = &entries_[first_try(face)];
    for (const Entry* const end = entry + kMostTries; entry != end; ++entry) {
      std::uint32_t rest = entry->rest.load(std::memory_order_acquire);
      if (rest == face.rest && entry->has_light_of(face)) return;
      if (rest != kEmpty || !entry->rest.compare_exchange_strong(rest, kBeingWritten)) continue;
      entry->light = face.light;
      entry->surface = surface;
      return entry->rest.store(face.rest, std::memory_order_release);
    }
  }

  /// Starts to fetch the memory that find() will read.
  void prefetch(const LitFace& face) const {
    const Entry* const entry = &entries_[first_try(face)];
    __builtin_prefetch(entry);
    __builtin_prefetch(&entry[1].rest);
  }

  /// Forgets everything. No other thread may be using it.
  void clear() {
    for (Entry& entry : entries_) entry.rest.store(kEmpty, std::memory_order_relaxed);
  }

 private:
  static constexpr int kMostTries = 8;

  // No face's `rest` has either of these values.
  static constexpr std::uint32_t kEmpty = 0;
  static constexpr std::uint32_t kBeingWritten = 1;

  struct Entry {
    std::array<std::uint64_t, 2> light{};
    std::atomic<std::uint32_t> rest = kEmpty;
    raster::Surface surface;

    bool has_light_of(const LitFace& face) const {
      return ((light[0] ^ face.light[0]) | (light[1] ^ face.light[1])) == 0;
    }
  };

  std::size_t first_try(const LitFace& face) const { return face.hash >> (32 - size_bits_); }

  int size_bits_;
  std::vector<Entry> entries_;
};

}  // namespace softvox
