// Which of a batch of screen rectangles meet a tile, and in which cells.
#pragma once

#include <array>

#include "tile.h"

namespace softvox::raster::SOFTVOX_ISA {

/// Indexed by `first | last << 3`: the cells in those columns if `step` is 1, or in those rows if it is 8.
constexpr std::array<CellSet, 64> make_span_table(CellSet line, int step) {
  std::array<CellSet, 64> table{};
  for (int first = 0; first < kTileCells; ++first)
    for (int last = first; last < kTileCells; ++last)
      for (int at = first; at <= last; ++at) table[first | last << 3] |= line << at * step;
  return table;
}
inline constexpr std::array kColumnSpans = make_span_table(kFirstColumn, 1);
inline constexpr std::array kRowSpans = make_span_table(kFirstRow, kTileCells);

/// The smallest rectangle around some cells of a tile.
struct Window {
  SignedHalves origin;  ///< The tile's first cell in the frame.
  SignedHalves first;   ///< From there.
  SignedHalves last;

  /// `cells` is not empty.
  Window(const Tile& tile, CellSet cells) {
    CellSet columns = cells | cells >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & kFirstRow;
    const auto pair = [](int column, int row) { return as<SignedHalves>(Ints(column | row << 16)); };
    origin = pair(tile.first_x / kCellSide, tile.first_y / kCellSide);
    first = pair(std::countr_zero(columns), std::countr_zero(cells) / kTileCells);
    last = pair(63 - std::countl_zero(columns), (63 - std::countl_zero(cells)) / kTileCells);
  }
};

class Overlaps {
 public:
  /// Returns lanes().
  unsigned find(const Window& window, const Rectangles& rectangles) {
    unsigned lanes = 0;
    for (int lane = 0; lane < kBatchSize; lane += kLanes) {
      const auto from_origin = [&](const Batch<std::uint32_t>& cells) {
        return as<SignedHalves>(Words::load_aligned(&cells[lane])) - window.origin;
      };
      const SignedHalves first = max(from_origin(rectangles.first), window.first);
      const SignedHalves last = min(from_origin(rectangles.last), window.last);
      (as<Words>(first) | as<Words>(last) << 3).store_aligned(&spans_[lane]);
      lanes |= bits_of(lacks(as<Words>(as<Halves>(last) - as<Halves>(first)), kSignBits)) << lane;
    }
    return lanes_ = lanes;
  }

  /// A bit for each rectangle that meets the window.
  unsigned lanes() const { return lanes_; }

  /// The cells that one of those shares with the window.
  CellSet cells(int lane) const { return kColumnSpans[spans_[lane] & 0xFFFF] & kRowSpans[spans_[lane] >> 16]; }

 private:
  static constexpr std::uint32_t kSignBits = 0x80008000;

  Batch<std::uint32_t> spans_;
  unsigned lanes_;
};

}  // namespace softvox::raster::SOFTVOX_ISA
