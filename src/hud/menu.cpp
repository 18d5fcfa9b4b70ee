#include "hud/menu.h"

#include <algorithm>
#include <utility>

#include "hud/theme.h"

namespace softvox::hud {
namespace {

constexpr int kMenuWidth = 340;
constexpr int kSideRoom = 8;
constexpr int kTitleHeight = 24;
constexpr int kHelpLines = 3;
constexpr int kHelpGap = 5;
constexpr int kLowestItem = 16;
constexpr int kHighestItem = 24;
constexpr int kItemPadding = 6;
constexpr glm::ivec2 kPictureSize{64, 36};
constexpr int kArrowWidth = 14;
constexpr int kStepperWidth = 2 * kArrowWidth + 13 * kLetterSide;

/// Where a stepping item shows its value, between two arrows.
Rect stepper_of(const Rect& item) { return {item.right() - kStepperWidth - 1, item.y, kStepperWidth, item.height}; }

void draw_with_picture(Canvas& canvas, const MenuItem& item, const Rect& box) {
  const Rect frame{box.x + 1, box.y + 1, kPictureSize.x, kPictureSize.y};
  canvas.fill(frame, kPanelColour);
  canvas.picture(frame, *item.picture);
  Rect line{frame.right() + kItemPadding, box.y + kItemPadding, 0, kLineHeight + kMargin};
  for (const bool is_label : {true, false}) {
    const std::string& text = is_label ? item.label : item.value;
    line.width = std::min(canvas.width_of(text), box.right() - kItemPadding - line.x);
    canvas.centred_text(line, text, is_label ? raster::kWhite : kAccentColour);
    line.y += line.height + kMargin;
  }
}

}  // namespace

void Menu::show(MenuPage page, int focus) {
  page_ = std::move(page);
  resize(size_, is_in_grid_);
  picker_.set_focus(focus);
}

void Menu::resize(const glm::ivec2& size, bool is_in_grid) {
  size_ = size;
  is_in_grid_ = is_in_grid;
  const int count = static_cast<int>(page_.items.size());
  const Rect room{0, kTitleHeight, size.x, size.y - kTitleHeight - kHelpGap - kHelpLines * kLineHeight};
  const bool has_pictures =
      std::any_of(page_.items.begin(), page_.items.end(), [](auto& item) { return item.picture.has_value(); });
  const int share = room.height / std::max(count, 1);
  // In a grid an item is one line, with an empty one after it if there is room.
  const int plain_height =
      is_in_grid ? std::clamp(share / kLineHeight, 1, 2) * kLineHeight : std::clamp(share, kLowestItem, kHighestItem);
  const int item_height = has_pictures ? kPictureSize.y + 4 : plain_height;
  picker_.arrange(room, {std::min(kMenuWidth, size.x - 2 * kSideRoom), item_height}, 1, count);
}

void Menu::move(const glm::ivec2& step) {
  picker_.move({0, step.y});
  if (step.x != 0 && !page_.items.empty() && page_.items[focus()].steps) act(step.x);
}

void Menu::click(const Position& position) {
  if (!picker_.point_at(position)) return;
  Rect back = stepper_of(picker_.cell(focus()));
  back.width /= 2;
  act(page_.items[focus()].steps && back.contains(position) ? -1 : 1);
}

void Menu::act(int step) {
  if (page_.items.empty()) return;
  const auto action = page_.items[focus()].act;  // A copy, since it may replace the page that holds it.
  if (action) action(step);
}

void Menu::draw(Canvas& canvas) const {
  canvas.fill_frame(kVeilColour);
  const Rect& list = picker_.bounds();
  const int title_height = is_in_grid_ ? kTitleHeight - 2 * kMargin : kTitleHeight;  // Exactly two rows above an item.
  canvas.centred_text({0, list.y - kTitleHeight, size_.x, title_height}, page_.title, kAccentColour);
  if (page_.items.empty()) return;
  for (int index = picker_.first_shown(); index < picker_.end_shown(); ++index) draw_item(canvas, index);
  picker_.draw_scroll_bar(canvas);

  std::string_view help = page_.items[focus()].help;
  Rect line{list.x, list.bottom() + kHelpGap, list.width, kLineHeight};
  for (int left = kHelpLines; left > 0 && !help.empty(); --left, line.y += kLineHeight)
    canvas.centred_text(line, left == 1 ? help : canvas.take_line(help, line.width), kQuietColour);
}

void Menu::draw_item(Canvas& canvas, int index) const {
  const MenuItem& item = page_.items[index];
  Rect box = picker_.cell(index).grown(-1);
  if (!item.picture) box.height = canvas.row_height(box.height);
  canvas.fill(box, !item.act ? kPanelColour : index == focus() ? kFocusColour : kButtonColour);
  if (index == focus()) canvas.outline(box, raster::kWhite);
  if (item.picture) return draw_with_picture(canvas, item, box);

  Rect label{box.x + kItemPadding, box.y, box.width - 2 * kItemPadding, box.height};
  if (!item.value.empty()) {
    const int value_width = std::min(canvas.width_of(item.value), label.width / 2);
    Rect value{label.right() - value_width, box.y, value_width, box.height};
    int label_end = value.x - kItemPadding;
    if (item.steps) {
      const Rect stepper = stepper_of(box);
      canvas.centred_text({stepper.x, box.y, kArrowWidth, box.height}, "◄", kQuietColour);
      canvas.centred_text({stepper.right() - kArrowWidth, box.y, kArrowWidth, box.height}, "►", kQuietColour);
      value = {stepper.x + kArrowWidth, box.y, stepper.width - 2 * kArrowWidth, box.height};
      label_end = stepper.x;
    }
    canvas.centred_text(value, item.value, kAccentColour);
    label.width = std::min(canvas.width_of(item.label), label_end - label.x);
  }
  canvas.centred_text(label, item.label, item.act ? raster::kWhite : kQuietColour);
}

}  // namespace softvox::hud
