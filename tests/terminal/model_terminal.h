// Just enough of a terminal to show what the game sends. Any sequence that it does not know fails the test.
#pragma once

#include "base/text.h"
#include "support/catch.h"
#include "terminal/input/sequences.h"
#include "terminal/output/cells.h"

namespace softvox::terminal {

class ModelTerminal {
 public:
  static constexpr glm::ivec2 kCellPixels{4, 8};

  explicit ModelTerminal(const glm::ivec2& size)
      : halves(size.x, 2 * size.y),
        pixels(size.x * kCellPixels.x, size.y * kCellPixels.y),
        letters(size.y, std::vector<std::string>(size.x, " ")) {}

  void take(std::string_view bytes) {
    SequenceReader reader;
    reader.add(bytes, 0);
    while (const std::optional<Sequence> sequence = reader.next(0)) {
      if (sequence->kind == Sequence::Kind::character)
        put(sequence->text);
      else if (sequence->text.starts_with("_G"))
        kitty_commands.push_back(sequence->text);
      else if (sequence->text.starts_with("P0;1q"))
        draw_sixel(std::string_view(sequence->text).substr(5));
      else if (sequence->is_control("H"))
        cursor_ = {sequence->number(1) - 1, sequence->number(0) - 1};
      else if (sequence->is_control("C"))
        cursor_.x += glm::max(sequence->number(0), 1);
      else if (sequence->is_control("m"))
        set_colours(*sequence);
      else if (!sequence->is_control("J"))
        FAIL("unknown sequence " << sequence->text);
    }
  }

  std::string row(int y) const {
    std::string text;
    for (const std::string& letter : letters[y]) text += letter;
    return text;
  }

  Image halves;  ///< The colours of each cell's upper and lower half.
  Image pixels;  ///< What sixel has drawn, and no letter has wiped out since.
  std::vector<std::vector<std::string>> letters;
  std::vector<std::string> kitty_commands;

 private:
  void put(const std::string& letter) {
    if (static_cast<unsigned char>(letter[0]) < ' ') FAIL("a control character was sent");
    letters.at(cursor_.y).at(cursor_.x) = letter == "▄" ? " " : letter;
    halves.at(cursor_.x, 2 * cursor_.y) = background_;
    halves.at(cursor_.x, 2 * cursor_.y + 1) = letter == "▄" ? foreground_ : background_;
    for (int y = 0; y < kCellPixels.y; ++y)
      std::fill_n(&pixels.at(cursor_.x * kCellPixels.x, cursor_.y * kCellPixels.y + y), kCellPixels.x, 0);
    ++cursor_.x;
  }

  void set_colours(const Sequence& sequence) {
    constexpr std::array kCube{0, 95, 135, 175, 215, 255};
    for (std::size_t at = 0; at < sequence.parameters.size();) {
      const auto next = [&] { return sequence.number(at++); };
      const int order = next();
      Pixel& colour = order == 38 ? foreground_ : background_;
      if (order != 38 && order != 48) {
        colour = kNoColour;
      } else if (next() == 2) {
        colour = make_pixel(sequence.number(at), sequence.number(at + 1), sequence.number(at + 2));
        at += 3;
      } else {
        const int index = next() - 16;
        const int grey = 8 + 10 * (index - 216);
        colour = index >= 216 ? make_pixel(grey, grey, grey)
                              : make_pixel(kCube.at(index / 36), kCube.at(index / 6 % 6), kCube.at(index % 6));
      }
    }
  }

  void draw_sixel(std::string_view data) {
    const auto take_numbers = [&] {
      std::vector<int> numbers{0};
      for (; !data.empty() && data[0] >= '0' && data[0] <= ';'; data.remove_prefix(1))
        data[0] == ';' ? numbers.push_back(0) : void(numbers.back() = 10 * numbers.back() + data[0] - '0');
      return numbers;
    };
    std::array<Pixel, 256> palette{};
    const glm::ivec2 corner = cursor_ * kCellPixels;
    glm::ivec2 at = corner;
    for (int colour = 0, count = 1; !data.empty();) {
      const char order = data[0];
      data.remove_prefix(1);
      const std::vector<int> numbers = order < '?' ? take_numbers() : std::vector<int>();
      if (order == '!') count = numbers[0];
      if (order == '#') colour = numbers[0];
      if (order == '#' && numbers.size() == 5)
        palette.at(colour) = make_pixel(numbers[2] * 255 / 100, numbers[3] * 255 / 100, numbers[4] * 255 / 100);
      if (order == '$' || order == '-') at = {corner.x, at.y + (order == '-' ? 6 : 0)};
      if (order < '?') continue;
      for (const int end = at.x + std::exchange(count, 1); at.x < end; ++at.x)
        for (int bit = 0; bit < 6; ++bit)
          if (((order - '?') >> bit & 1) != 0) pixels.pixels.at((at.y + bit) * pixels.width + at.x) = palette[colour];
    }
  }

  glm::ivec2 cursor_{0};
  Pixel foreground_ = kNoColour;
  Pixel background_ = kNoColour;
};

}  // namespace softvox::terminal
