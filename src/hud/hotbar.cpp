#include "hud/hotbar.h"

#include <string>

#include "hud/block_grid.h"
#include "hud/theme.h"

namespace softvox::hud {
namespace {

constexpr int kSlotSide = 30;

Rect slot_rect(const glm::ivec2& canvas_size, int slot_count, int slot) {
  return {(canvas_size.x - slot_count * kSlotSide) / 2 + slot * kSlotSide, canvas_size.y - kMargin - kSlotSide,
          kSlotSide, kSlotSide};
}

}  // namespace

void draw_hotbar(Canvas& canvas, const BlockTable& kinds, std::span<const Block> slots, int selected) {
  const int count = static_cast<int>(slots.size());
  for (int slot = 0; slot < count; ++slot) {
    const Rect box = slot_rect(canvas.size(), count, slot).grown(-1);
    canvas.fill(box, slot == selected ? kFocusColour : kPanelColour);
    if (slot == selected) canvas.outline(box.grown(1), raster::kWhite);
    draw_block_choice(canvas, kinds, slots[slot], box.grown(-3));
    canvas.text({box.x + 1, box.y + 1}, std::to_string(slot + 1), kQuietColour);
  }
  if (slots[selected] == Block::air) return;
  canvas.centred_text({0, canvas.size().y - kHotbarHeight, canvas.size().x, kLineHeight},
                      title_of(kinds, slots[selected]));
}

std::optional<int> hotbar_slot_at(const glm::ivec2& canvas_size, int slot_count, const Position& position) {
  for (int slot = 0; slot < slot_count; ++slot)
    if (slot_rect(canvas_size, slot_count, slot).contains(position)) return slot;
  return std::nullopt;
}

}  // namespace softvox::hud
