#include "scene/name_tags.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "scene/framing.h"
#include "world/pick.h"

namespace softvox {
namespace {

// These are in blocks.
constexpr double kTagRange = 48;
constexpr double kNearestTag = 0.3;
constexpr double kTagClearance = 0.15;  // Between a head and its tag.

constexpr Pixel kPlateColour = make_pixel(12, 14, 18, 208);
constexpr int kTagPadding = 2;
constexpr int kMostStackedTags = 4;

struct NameTag {
  double depth;
  hud::Rect plate;
  std::span<const TextRun> name;
};

/// Mixes white into a colour that is too dark to read on the plate, such as black or navy.
Pixel readable_on_plate(Pixel colour) {
  constexpr int kLeastLuma = 160;
  const int luma = (54 * red_of(colour) + 183 * green_of(colour) + 19 * blue_of(colour)) / 256;
  const int lack = std::max(kLeastLuma - luma, 0);
  const auto lightened = [&](int channel) { return channel + (255 - channel) * lack / std::max(255 - luma, 1); };
  return make_pixel(lightened(red_of(colour)), lightened(green_of(colour)), lightened(blue_of(colour)));
}

bool hides_names(const BlockKind& kind) { return kind.shape == Shape::box && kind.draw == Draw::opaque; }

class TagPlacer {
 public:
  TagPlacer(const hud::Canvas& canvas, const WorldView& view, double fov)
      : canvas_(canvas),
        view_(view),
        forward_(view.camera.forward()),
        right_(view.camera.right()),
        up_(view.camera.up()),
        units_per_block_(view.ortho_scale
                             ? *view.ortho_scale / canvas.unit()
                             : canvas.size().y / (2 * camera_of(view.world, view.camera, fov).tan_half_fov)) {}

  std::optional<NameTag> tag_of(const AvatarFigure& avatar) const {
    const double height = avatar.model.height(view_.world.kinds());
    const Point anchor = avatar.feet + Point(0, height + kTagClearance, 0);
    const Point offset = anchor - view_.camera.eye;
    const double depth = glm::dot(offset, forward_);
    if (depth < kNearestTag || (!view_.ortho_scale && glm::length(offset) > kTagRange)) return std::nullopt;

    const glm::dvec2 size(canvas_.size());
    const glm::dvec2 at = size / 2.0 + glm::dvec2(glm::dot(offset, right_), -glm::dot(offset, up_)) *
                                           (units_per_block_ / (view_.ortho_scale ? 1 : depth));
    int width = 0;
    for (const TextRun& part : avatar.name) width += canvas_.width_of(part.text);
    const int plate_height = canvas_.row_height(hud::kLetterSide + 2 * kTagPadding);
    if (width == 0 || at.x < -width || at.x > size.x + width || at.y < 0 || at.y > size.y + plate_height)
      return std::nullopt;
    // Under a low ceiling the anchor is inside a block, but the face can still be seen.
    if (is_hidden(anchor) && is_hidden(avatar.feet + Point(0, 0.8 * height, 0))) return std::nullopt;

    width += 2 * kTagPadding;
    const glm::ivec2 foot(glm::floor(at));
    return NameTag{depth, {foot.x - width / 2, foot.y - plate_height, width, plate_height}, avatar.name};
  }

 private:
  bool is_hidden(const Point& point) const {
    const Point offset = point - view_.camera.eye;
    const Point ray = view_.ortho_scale ? forward_ * glm::dot(offset, forward_) : offset;
    return pick_block(view_.world, point - ray, ray, 1, hides_names).has_value();
  }

  const hud::Canvas& canvas_;
  const WorldView& view_;
  Point forward_;
  Point right_;
  Point up_;
  double units_per_block_;  ///< In perspective, at a depth of one block.
};

/// Moves a plate up until it is clear of the others. Returns false if the stack would be too high.
bool lift_clear(hud::Rect& plate, std::span<const hud::Rect> others) {
  for (int lifts = 0; lifts < kMostStackedTags; ++lifts) {
    const auto overlapped = std::ranges::find_if(others, [&](const hud::Rect& other) {
      return plate.x < other.right() && other.x < plate.right() && plate.y < other.bottom() && other.y < plate.bottom();
    });
    if (overlapped == others.end()) return true;
    plate.y = overlapped->y - plate.height;
  }
  return false;
}

}  // namespace

void draw_name_tags(hud::Canvas& canvas, const WorldView& view, double fov) {
  if (view.avatars.empty()) return;
  const TagPlacer placer(canvas, view, fov);
  std::vector<NameTag> tags;
  for (const AvatarFigure& avatar : view.avatars)
    if (const std::optional<NameTag> tag = placer.tag_of(avatar)) tags.push_back(*tag);
  std::ranges::stable_sort(tags, {}, &NameTag::depth);  // The nearest keep their places.

  std::vector<hud::Rect> plates;
  for (NameTag& tag : tags) {
    if (!lift_clear(tag.plate, plates)) continue;
    plates.push_back(tag.plate);
    canvas.fill(tag.plate, kPlateColour);
    hud::Position pen(tag.plate.x + kTagPadding, tag.plate.y + hud::top_of_text(tag.plate.height));
    for (const TextRun& part : tag.name) {
      canvas.text(pen, part.text, readable_on_plate(part.colour.value_or(raster::kWhite)));
      pen.x += canvas.width_of(part.text);
    }
  }
}

}  // namespace softvox
