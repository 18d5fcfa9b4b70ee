#include "hud/text_grid.h"

#include <utf8proc.h>

#include <algorithm>

#include "base/text.h"

namespace softvox::hud {
namespace {

utf8proc_category_t category_of(char32_t code) { return utf8proc_category(static_cast<utf8proc_int32_t>(code)); }

bool is_visible(char32_t code) {
  const utf8proc_category_t category = category_of(code);
  return category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_MN && category != UTF8PROC_CATEGORY_ME &&
         category <= UTF8PROC_CATEGORY_ZS;  // Line separators, controls and format characters come after that.
}

}  // namespace

GridLetter take_grid_letter(std::string_view& text) {
  const char32_t code = take_character(text).code.value_or('?');
  if (!is_visible(code)) return {'?', 0, 1};
  GridLetter letter{code, 0, std::max(1, utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)))};
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t next = take_character(rest).code.value_or('?');
    if (category_of(next) != UTF8PROC_CATEGORY_MN) break;
    if (letter.mark == 0) letter.mark = next;
  }
  return letter;
}

void TextGrid::put(const glm::ivec2& place, const GridLetter& letter, Pixel colour) {
  const glm::ivec2 last = place + glm::ivec2(letter.columns - 1, 0);
  if (!contains(place) || !contains(last)) return;
  erase(place, last + 1);
  cell(last).colour = colour;
  cell(place) = {letter, colour};
}

void TextGrid::put_cursor(const glm::ivec2& place, Pixel colour) {
  if (!contains(place)) return;
  if (at(place).letter.code == 0) put(place, {' ', 0, 1}, colour);
  cell(place).colour = colour;
  cell(place).has_cursor = true;
}

void TextGrid::erase(const glm::ivec2& first, const glm::ivec2& end) {
  const glm::ivec2 low = glm::max(first, 0);
  const glm::ivec2 high = glm::min(end, size_);
  for (int y = low.y; y < high.y && low.x < high.x; ++y) {
    const int left = low.x > 0 && at({low.x - 1, y}).letter.columns == 2 ? low.x - 1 : low.x;
    const int right = at({high.x - 1, y}).letter.columns == 2 ? high.x + 1 : high.x;
    std::fill_n(&cell({left, y}), right - left, TextCell{});
  }
}

bool TextGrid::contains(const glm::ivec2& place) const {
  return place.x >= 0 && place.y >= 0 && place.x < size_.x && place.y < size_.y;
}

}  // namespace softvox::hud
