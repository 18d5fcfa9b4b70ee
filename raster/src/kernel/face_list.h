// The faces that a tile has to test next.
//
// A wrongly predicted branch costs as much as several tests. So faces are listed first, by loops that decide nothing,
// and the loops that follow know their course from the list, long before their vectors' results are in.
#pragma once

#include <array>
#include <span>

#include "chunk_layout.h"
#include "overlap.h"
#include "workspace.h"

namespace softvox::raster::SOFTVOX_ISA {

/// The faces keep their order, which decides between two that are equally near.
class FaceList {
 public:
  static constexpr int kMostBatches = 64;
  static constexpr int kMostFaces = kMostBatches * kBatchSize;

  struct Entry {
    CellSet cells;  ///< In which it may be seen.
    FaceNumber number;
  };

  /// Lists those of a chunk's faces that are in the batches [first, end) and meet any of `cells`.
  FaceList(const Workspace& workspace, const ChunkSetUp& chunk, int first, int end, const Window& window, CellSet cells)
      : chunk_(chunk) {
    constexpr unsigned kBatchesPerWord = 64 / kBatchSize;
    const Rectangles* bounds = &workspace.batch_bounds[first];
    const FaceNumber* numbers = &workspace.batch_faces[first];
    const auto count = static_cast<unsigned>(end - first);
    std::array<Spans, kMostBatches> spans;
    std::array<std::uint64_t, kMostBatches / kBatchesPerWord> met;
    const unsigned words = (count + kBatchesPerWord - 1) / kBatchesPerWord;
    for (unsigned word = 0; word < words; ++word) {
      std::uint64_t lanes = 0;
      for (unsigned part = 0; part < kBatchesPerWord; ++part) {
        const unsigned batch = word * kBatchesPerWord + part;
        lanes |= std::uint64_t{window.meet(bounds[batch], spans[batch])} << part * kBatchSize;
      }
      met[word] = lanes;
    }
    met[words - 1] &= ~std::uint64_t{0} >> (words * kBatchesPerWord - count) * kBatchSize;

    Entry* next = entries_.data();
    Entry** next_large = large_.data();
    CellSet small_cells = 0;
    for (unsigned word = 0; word < words; ++word) {
      const Spans* word_spans = &spans[word * kBatchesPerWord];
      const FaceNumber* word_numbers = &numbers[word * kBatchesPerWord];
      for_each_bit(met[word], [&](std::uint64_t bit) {
        const CellSet its = cells_of(word_spans->data()[bit]) & cells;
        *next = {its, word_numbers[bit / kBatchSize].plus(static_cast<unsigned>(bit % kBatchSize))};
        *next_large = next;
        const bool is_large = std::popcount(its) >= kLeastLargeCells;
        small_cells |= its & (CellSet{is_large} - 1);
        next_large += is_large;
        next += its != 0;
      });
    }
    finish(next, next_large, small_cells);
  }

  explicit FaceList(const ChunkSetUp& chunk) : chunk_(chunk) { finish(entries_.data(), large_.data(), 0); }

  void add_large(const Entry& entry) {
    *end_ = entry;
    *end_large_ = end_;
    finish(end_ + 1, end_large_ + 1, small_cells_);
  }

  /// What follows the last is of no run.
  std::span<const Entry> entries() const { return {entries_.data(), end_}; }

  const ChunkSetUp& chunk() const { return chunk_; }

  /// Those that have so many cells that it pays to sort them.
  std::span<Entry* const> large() { return {large_.data(), end_large_}; }

  /// The cells of the others.
  CellSet small_cells() const { return small_cells_; }

 private:
  static constexpr int kLeastLargeCells = 20;

  void finish(Entry* end, Entry** end_large, CellSet small_cells) {
    end->number = FaceNumber(kRunCount, 0);
    end_ = end;
    end_large_ = end_large;
    small_cells_ = small_cells;
  }

  const ChunkSetUp& chunk_;
  Entry* end_;
  Entry** end_large_;
  CellSet small_cells_;
  std::array<Entry, kMostFaces + 1> entries_;
  std::array<Entry*, kMostFaces + 1> large_;
};

}  // namespace softvox::raster::SOFTVOX_ISA
