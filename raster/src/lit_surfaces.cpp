#include "softvox/raster/lit_surfaces.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "lit_record.h"
#include "require.h"

namespace softvox::raster {
namespace {

/// Locks a mutex that is only ever held for a moment. Going to sleep on it would take a hundred times as long as that,
/// so this first tries for a while.
std::unique_lock<std::mutex> lock_briefly(std::mutex& mutex) {
  constexpr int kTries = 1000;
  for (int tries = 0; tries < kTries; ++tries)
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
  return std::unique_lock(mutex);
}

}  // namespace

LitSurfaces::LitSurfaces() : slots_(4096) { add({}); }

LitSurfaces::Record LitSurfaces::record_of(const LitSurface& surface) {
  require(surface.tile >= 0 && surface.tile < Atlas::kMaxTiles, "a surface has a tile from 0 to 8191");
  Record record{};
  for (int channel = 0; channel < 3; ++channel)
    for (int corner = 0; corner < 4; ++corner)
      record[channel] |= (surface.corners[corner] >> 8 * channel & 255) << 8 * corner;
  record[LitRecord::kSurfaceWord] =
      static_cast<std::uint32_t>(surface.tile) | (surface.falling_diagonals ? LitRecord::kFallingDiagonals : 0) |
      std::uint32_t{surface.sunny} << LitRecord::kSunnyShift |
      static_cast<std::uint32_t>(surface.dappled & ~surface.sunny) << LitRecord::kDappledShift;
  return record;
}

Surface LitSurfaces::add(const LitSurface& surface) {
  Surface result;
  add({&surface, 1}, {&result, 1});
  return result;
}

void LitSurfaces::add(std::span<const LitSurface> surfaces, std::span<Surface> results) {
  require(results.size() == surfaces.size(), "there is a result for each surface");
  constexpr std::size_t kBatchSize = 32;
  std::array<Record, kBatchSize> records;
  for (std::size_t first = 0; first < surfaces.size(); first += kBatchSize) {
    const std::size_t count = std::min(kBatchSize, surfaces.size() - first);
    for (std::size_t at = 0; at < count; ++at) records[at] = record_of(surfaces[first + at]);
    const std::unique_lock lock = lock_briefly(mutex_);
    for (std::size_t at = 0; at < count; ++at) __builtin_prefetch(&slots_[first_slot_of(records[at])]);
    for (std::size_t at = 0; at < count; ++at) {
      if (free_numbers_.empty() && 3 * records_.size() >= slots_.size()) grow_slots();
      std::uint32_t& slot = slot_of(records[at]);
      if (slot == 0) slot = store(records[at]) + 1;
      is_used_[slot - 1] = 1;
      highest_tile_ = std::max(highest_tile_, surfaces[first + at].tile);
      results[first + at] = Surface(std::rotl(slot - 1, 16));
    }
  }
}

std::uint32_t LitSurfaces::store(const Record& record) {
  if (free_numbers_.empty()) {
    require(records_.size() < kMaxSize, "there are at most 2^28 lit surfaces");
    records_.push_back(record);
    is_used_.push_back(1);
    return static_cast<std::uint32_t>(records_.size() - 1);
  }
  const std::uint32_t number = free_numbers_.back();
  free_numbers_.pop_back();
  records_[number] = record;
  return number;
}

// The black surface stays, since a default Surface stands for it.
void LitSurfaces::mark_all_unused() { std::fill(is_used_.begin() + 1, is_used_.end(), 0); }

void LitSurfaces::free_unused() {
  if (std::find(is_used_.begin(), is_used_.end(), 0) == is_used_.end()) return;
  free_numbers_.clear();
  std::fill(slots_.begin(), slots_.end(), 0);
  for (std::uint32_t number = 0; number < records_.size(); ++number)
    if (is_used_[number] != 0)
      slot_of(records_[number]) = number + 1;
    else
      free_numbers_.push_back(number);
}

// No number may be free.
void LitSurfaces::grow_slots() {
  slots_.assign(4 * slots_.size(), 0);
  for (std::uint32_t number = 0; number < records_.size(); ++number) slot_of(records_[number]) = number + 1;
}

LitSurface LitSurfaces::at(Surface surface) const {
  const Record& record = records_.at(LitRecord::number_in(surface.word()));
  const std::uint32_t word = record[LitRecord::kSurfaceWord];
  LitSurface found{static_cast<int>(word & SurfaceWord::kTileMask),
                   {},
                   static_cast<std::uint8_t>(word >> LitRecord::kSunnyShift),
                   static_cast<std::uint8_t>(word >> LitRecord::kDappledShift),
                   (word & LitRecord::kFallingDiagonals) != 0};
  for (int channel = 0; channel < 3; ++channel)
    for (int corner = 0; corner < 4; ++corner)
      found.corners[corner] |= (record[channel] >> 8 * corner & 255) << 8 * channel;
  return found;
}

std::size_t LitSurfaces::first_slot_of(const Record& record) const {
  const std::uint64_t hash = (record[0] | std::uint64_t{record[1]} << 32) * 0x9E3779B97F4A7C15 +
                             (record[2] | std::uint64_t{record[3]} << 32) * 0xC2B2AE3D27D4EB4F;
  return hash >> (64 - std::countr_zero(slots_.size()));
}

// Returns the slot that names `record`, or the empty one where it belongs.
std::uint32_t& LitSurfaces::slot_of(const Record& record) {
  for (std::size_t at = first_slot_of(record);; ++at) {
    std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
    if (slot == 0 || std::memcmp(&records_[slot - 1], &record, sizeof record) == 0) return slot;
  }
}

}  // namespace softvox::raster
