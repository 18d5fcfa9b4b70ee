#include "image.h"

#include <sstream>
#include <stdexcept>
#include <string>

namespace softvox::art {

Color mix(Color from, Color to, int percent) {
  const auto channel = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * percent / 100); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

Grid<char> read_picture(std::string_view rows) {
  std::istringstream words{std::string(rows)};
  std::vector<std::string> lines;
  for (std::string line; words >> line;) {
    if (!lines.empty() && line.size() != lines[0].size()) {
      throw std::logic_error("picture row " + line + " is not as long as the first; fix it in tools/art");
    }
    lines.push_back(line);
  }
  return paint([&](int x, int y) { return lines[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; },
               static_cast<int>(lines.at(0).size()), static_cast<int>(lines.size()));
}

Image sprite(std::string_view rows, const Ramp& ramp) {
  const Grid<char> picture = read_picture(rows);
  const auto color = [&](int x, int y) {
    return picture(x, y) == '.' ? Color{} : ramp[std::stoi(std::string(1, picture(x, y)), nullptr, 16)];
  };
  return paint(color, picture.width(), picture.height());
}

void stamp(Image& image, const Image& top, int left, int upper) {
  top.each([&](int x, int y) {
    if (top(x, y).a != 0) image(left + x, upper + y) = top(x, y);
  });
}

}  // namespace softvox::art
