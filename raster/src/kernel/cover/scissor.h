// Finds which of a batch of screen rectangles overlap a tile, and in which stamps.
//
// Each rectangle is clipped to a scissor in 16-bit arithmetic, its column and its row at once. Two small tables then
// turn the columns and rows that are left into a set of stamps.
#pragma once

#include <array>

#include "kernel/stamps.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// Makes a table that is indexed by `first | last << 3`. An entry has the stamps in those columns if `step` is 1, or in
/// those rows if it is 8. `line` is the first column or row.
constexpr std::array<StampSet, 64> make_span_table(StampSet line, int step) {
  std::array<StampSet, 64> table{};
  for (int first = 0; first < kTileStamps; ++first)
    for (int last = first; last < kTileStamps; ++last)
      for (int at = first; at <= last; ++at) table[first | last << 3] |= line << at * step;
  return table;
}
inline constexpr std::array kColumnSpans = make_span_table(kFirstColumn, 1);
inline constexpr std::array kRowSpans = make_span_table(kFirstRow, kTileStamps);

/// For each rectangle of a batch, its indices in kColumnSpans and kRowSpans.
using Spans = Batch<std::array<std::uint16_t, 2>>;

inline StampSet stamps_of(const Spans::value_type& spans) { return kColumnSpans[spans[0]] & kRowSpans[spans[1]]; }

/// The same for a rectangle that may have missed the scissor, whose indices then mean nothing.
inline StampSet stamps_of(const Spans::value_type& spans, bool met) {
  return stamps_if(met, kColumnSpans[spans[0] % kColumnSpans.size()] & kRowSpans[spans[1] % kRowSpans.size()]);
}

/// The smallest rectangle around some stamps of a tile.
class Scissor {
 public:
  Scissor() = default;

  /// `first_x` and `first_y` are the tile's top left sample. A scissor around no stamps overlaps nothing.
  Scissor(int first_x, int first_y, StampSet stamps) {
    StampSet columns = stamps | stamps >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & kFirstRow;
    const auto first_of = [](StampSet bits) { return static_cast<unsigned>(std::countr_zero(bits)); };
    const auto last_of = [](StampSet bits) { return static_cast<unsigned>(63 - std::countl_zero(bits | 1)); };
    origin_ = pair(static_cast<unsigned>(first_x) / kStampSide, static_cast<unsigned>(first_y) / kStampSide);
    first_ = pair(first_of(columns), first_of(stamps) / kTileStamps);  // With no stamps, that is past the last.
    last_ = pair(last_of(columns), last_of(stamps) / kTileStamps);
  }

  /// The whole of some tiles side by side. It gives no meaningful spans.
  static Scissor around_tiles(int first_x, int first_y, unsigned count) {
    Scissor scissor(first_x, first_y, kAllStamps);
    scissor.last_ = pair(count * kTileStamps - 1, kTileStamps - 1);
    return scissor;
  }

  /// Returns a bit for each rectangle that overlaps the scissor. Only the `spans` of those rectangles are meaningful.
  unsigned overlap(const Rectangles& rectangles, Spans& spans) const {
    unsigned lanes = 0;
    for (int lane = 0; lane < kBatchSize; lane += kLanes) {
      const auto from_origin = [&](const Batch<std::uint32_t>& stamps) {
        return as<SignedHalves>(Words::load_aligned(&stamps[lane])) - origin_;
      };
      const SignedHalves first = greater(from_origin(rectangles.first), first_);
      const SignedHalves last = lesser(from_origin(rectangles.last), last_);
      as<Halves>(as<Words>(first) | as<Words>(last) << 3).store_aligned(spans[lane].data());
      lanes |= bits_of(lacks(as<Words>(as<Halves>(last) - as<Halves>(first)), kSignBits)) << lane;
    }
    return lanes;
  }

 private:
  static constexpr std::uint32_t kSignBits = 0x80008000;

  static SignedHalves pair(unsigned column, unsigned row) { return as<SignedHalves>(Words(column | row << 16)); }

  SignedHalves origin_;  ///< The tile's first stamp, counted in the whole frame.
  SignedHalves first_;   ///< The scissor's corners, counted from `origin_`.
  SignedHalves last_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
