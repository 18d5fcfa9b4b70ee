#include "hud/hud.h"

#include "hud/block_icon.h"

namespace softvox::hud {
namespace {

/// Names the rules that the game plays by, and so does not change with releases.
constexpr std::string_view kRuleSet = "0.0.11a";
constexpr int kCrosshairArm = 4;
/// Under cells of text that are narrower than this, the frame is too coarse for the crosshair's lines.
constexpr int kFewestPixelsForArms = 3;
constexpr int kSelectedSide = 48;
constexpr int kSelectedMargin = 8;

}  // namespace

void draw_crosshair(Canvas& canvas) {
  const Position centre = canvas.size() / 2;
  if (canvas.grid() != nullptr && canvas.grid()->cell_pixels().x < kFewestPixelsForArms)
    return canvas.text(centre - kCellUnits / 2, "+");
  canvas.fill({centre.x - kCrosshairArm, centre.y, 2 * kCrosshairArm + 1, 1}, raster::kWhite);
  canvas.fill({centre.x, centre.y - kCrosshairArm, 1, 2 * kCrosshairArm + 1}, raster::kWhite);
}

void draw_hud(Canvas& canvas, const BlockKind& selected, bool placing) {
  canvas.coded_text(Position(kMargin), kRuleSet);
  draw_crosshair(canvas);

  const Rect icon{canvas.size().x - kSelectedMargin - kSelectedSide, kSelectedMargin, kSelectedSide, kSelectedSide};
  draw_block_icon(canvas, selected, {icon.x, icon.y}, kSelectedSide);
  const Rect caption{icon.x - kSelectedMargin, icon.bottom(), icon.width + 2 * kSelectedMargin, kLineHeight + kMargin};
  canvas.centred_text(caption, placing ? "place" : "destroy");
}

}  // namespace softvox::hud
