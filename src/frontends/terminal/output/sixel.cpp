#include "terminal/output/sixel.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "terminal/output/median_cut.h"
#include "terminal/output/pen.h"

namespace softvox::terminal {
namespace {

constexpr int kBandHeight = 6;

/// One colour's pass over one band, with equal columns joined into runs.
class ColourPass {
 public:
  bool is_empty() const { return end_ == 0; }

  /// The columns from `first` up to `end` have these bits. Calls go from left to right.
  void add(int first, int end, int bits) {
    if (first != end_ || bits != bits_) {
      append_run(bits_, end_ - start_);
      append_run(0, first - end_);
      start_ = first;
      bits_ = bits;
    }
    end_ = end;
  }

  /// Appends the pass, and starts a new one.
  void finish(std::string& out) {
    append_run(bits_, end_ - start_);
    out += text_;
    text_.clear();
    start_ = end_ = bits_ = 0;
  }

 private:
  void append_run(int bits, int length) {
    const bool is_counted = length > 3;
    if (is_counted) {
      text_ += '!';
      append_number(text_, length);
    }
    for (int left = is_counted ? 1 : length; left > 0; --left) text_ += static_cast<char>('?' + bits);
  }

  std::string text_;
  int start_ = 0;
  int end_ = 0;
  int bits_ = 0;
};

int percent_of(int channel) { return (channel * 100 + 127) / 255; }

}  // namespace

std::string sixel_picture(const Image& picture, const glm::ivec2& size, int most_colours) {
  const IndexedImage indexed = with_few_colours(picture, most_colours);
  // The 1 leaves pixels that get no colour alone, and "1;1 makes pixels square.
  std::string out = fmt::format("\x1bP0;1q\"1;1;{};{}", size.x, size.y);
  for (int number = 0; const Pixel colour : indexed.colours) {
    out += fmt::format("#{};2;{};{};{}", number++, percent_of(red_of(colour)), percent_of(green_of(colour)),
                       percent_of(blue_of(colour)));
  }

  std::vector<ColourPass> passes(indexed.colours.size());
  std::vector<int> bits(indexed.colours.size());
  for (int top = 0; top < size.y; top += kBandHeight) {
    if (top > 0) out += '-';
    std::vector<const std::int16_t*> rows(std::min(kBandHeight, size.y - top));
    for (int y = top; const std::int16_t*& row : rows)
      row = &indexed.indices[y++ * picture.height / size.y * picture.width];
    for (int x = 0, first = 0; x < picture.width; ++x) {
      const int end = (x + 1) * size.x / picture.width;
      for (std::size_t y = 0; y < rows.size(); ++y)
        if (rows[y][x] != IndexedImage::kTransparent) bits[rows[y][x]] |= 1 << y;
      for (const std::int16_t* row : rows)
        if (row[x] != IndexedImage::kTransparent && bits[row[x]] != 0)
          passes[row[x]].add(first, end, std::exchange(bits[row[x]], 0));
      first = end;
    }
    for (int number = 0; number < std::ssize(passes); ++number) {
      if (passes[number].is_empty()) continue;
      out += '#';
      append_number(out, number);
      passes[number].finish(out);
      out += '$';
    }
  }
  return out + "\x1b\\";
}

}  // namespace softvox::terminal
