// Lists the faces that a strip has to test next, each with the stamps that its rectangle overlaps.
//
// A mispredicted branch costs as much as several tests of a stamp. So faces are listed first, by loops without
// branches: each item is written, and the end of the list moves on only if the item is wanted. The loops that test the
// faces then take their course from the list, and never have to wait for the result of a vector.
#pragma once

#include <array>
#include <span>

#include "chunk_layout.h"
#include "kernel/strip.h"
#include "workspace.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// A face is listed once for each tile that it overlaps, or by face_sieve.h once for each stamp. The runs keep their
/// order, and so do the faces of each tile. That order decides between two faces that are equally near.
class FaceList {
 public:
  static constexpr std::size_t kMostEntries = 512;

  struct Entry {
    StampSet stamps;  ///< The stamps in which the face may be seen.
    FaceNumber number;
    std::uint32_t tile;
  };

  explicit FaceList(const ChunkSetUp& chunk) : chunk_(chunk) { clear(); }

  void clear() {
    small_stamps_ = {};
    finish(entries_.data(), large_.data());
  }

  bool is_full() const { return end_ == &entries_[kMostEntries]; }

  /// Fills an empty list with the faces that overlap any of `stamps`, from the workspace's batches `first` to `end`.
  /// Returns `end`, or the first batch for which there was no room.
  int add_batches(const Workspace& workspace, int first, int end, const PerTile<Scissor>& scissors,
                  const StripStamps& stamps) {
    constexpr std::size_t kMostOfBatch = std::size_t{kStripTiles} * kBatchSize;
    static_assert(kMostOfBatch <= 64);
    struct Met {
      std::uint64_t bits;  ///< For each tile, a bit for each face that overlaps its scissor.
      FaceNumber first;
      PerTile<Spans> spans;
    };
    constexpr std::size_t kMostBatches = 32;
    std::array<Met, kMostBatches + 1> met;
    Met* next_met = met.data();
    for (std::size_t count = 0; first < end && next_met < &met[kMostBatches] && count + kMostOfBatch <= kMostEntries;
         ++first) {
      std::uint64_t bits = 0;
      for (std::size_t tile = 0; tile < kStripTiles; ++tile)
        bits |= std::uint64_t{scissors[tile].overlap(workspace.batch_bounds[first], next_met->spans[tile])}
                << tile * kBatchSize;
      next_met->bits = bits;
      next_met->first = workspace.batch_faces[first];
      next_met += bits != 0 ? 1 : 0;
      count += std::popcount(bits);
    }
    next_met->bits = 0;

    Entry* next = entries_.data();
    Entry** next_large = large_.data();
    for_each_bit_of(std::span<const Met>(met.data(), next_met), [&](const Met& batch, std::size_t bit) {
      const std::size_t tile = bit / kBatchSize;
      const StampSet its = stamps_of(batch.spans[tile][bit % kBatchSize]) & stamps[tile];
      *next = {its, batch.first.plus(bit % kBatchSize), static_cast<std::uint32_t>(tile)};
      *next_large = next;
      const bool is_large = std::popcount(its) >= kLeastLargeStamps;
      small_stamps_[tile] |= stamps_if(!is_large, its);
      next_large += is_large ? 1 : 0;
      next += its != 0 ? 1 : 0;
    });
    finish(next, next_large);
    return first;
  }

  /// Appends one face, which is to count as small.
  void add_small(const Entry& entry) {
    *end_ = entry;
    small_stamps_[entry.tile] |= entry.stamps;
    (++end_)->number = FaceNumber(kRunCount, 0);
  }

  /// Appends one face, which is to count as large.
  void add_large(const Entry& entry) {
    *end_ = entry;
    *end_large_ = end_;
    finish(end_ + 1, end_large_ + 1);
  }

  const ChunkSetUp& chunk() const { return chunk_; }

  /// The entry after the last can be read too. Its run is kRunCount, which ends any loop over a run.
  std::span<const Entry> entries() const { return {entries_.data(), end_}; }

  /// The entries that have so many stamps that it pays to cull them: see stamp_culling.h.
  std::span<Entry* const> large() const {
    return {large_.data(), static_cast<std::size_t>(end_large_ - large_.data())};
  }

  /// All stamps of the other entries.
  const StripStamps& small_stamps() const { return small_stamps_; }

 private:
  static constexpr int kLeastLargeStamps = 16;

  void finish(Entry* end, Entry** end_large) {
    end->number = FaceNumber(kRunCount, 0);
    end_ = end;
    end_large_ = end_large;
  }

  const ChunkSetUp& chunk_;
  Entry* end_;
  Entry** end_large_;
  StripStamps small_stamps_;
  std::array<Entry, kMostEntries + 1> entries_;
  std::array<Entry*, kMostEntries + 1> large_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
