// PNG's filters, which store each byte of a row as its difference from a prediction.
#pragma once

#include <cstdint>
#include <span>

namespace softvox {

/// The byte that starts each row. The prediction is 0, the pixel to the left, the one above, the mean of those two, or
/// Paeth's choice among those two and the one above and to the left.
enum class PngFilter : std::uint8_t { none, sub, up, average, paeth };

/// Undoes a filter in place. `above` is the row before, or zeros. A pixel has 1 to 4 bytes.
void unfilter_row(PngFilter filter, int pixel_size, std::span<std::uint8_t> row, const std::uint8_t* above);

}  // namespace softvox
