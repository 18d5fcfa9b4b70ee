#include "scene/avatar.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/text_lines.h"

namespace softvox {
namespace {

constexpr double kSmallestAvatarScale = 0.001;
constexpr double kLargestAvatarScale = 64;

struct NamedModel {
  std::string_view name;
  AvatarShape shape;
  double scale = 1;
};

constexpr std::array<NamedModel, 16> kNamedModels{{
    {"humanoid", AvatarShape::humanoid},
    {"giant", AvatarShape::humanoid, 2},
    {"chibi", AvatarShape::chibi},
    {"sit", AvatarShape::sitting},
    {"corpse", AvatarShape::corpse},
    {"hold", AvatarShape::holding},
    {"head", AvatarShape::head},
    {"zombie", AvatarShape::zombie},
    // Stand-ins.
    {"skeleton", AvatarShape::zombie},
    {"creeper", AvatarShape::zombie},
    {"chicken", AvatarShape::chibi},
    {"pig", AvatarShape::chibi},
    {"sheep", AvatarShape::chibi},
    {"sheep_nofur", AvatarShape::chibi},
    {"spider", AvatarShape::chibi},
    {"skinnedcube", AvatarShape::head},
}};

std::optional<Block> block_for_model(std::string_view name, const BlockTable& kinds) {
  if (const auto id = parse_whole_number(name); id && *id >= 0 && *id <= UINT16_MAX) return static_cast<Block>(*id);
  for (int id = 0; id < kinds.size(); ++id) {
    const std::string& block_name = kinds[static_cast<Block>(id)].name;
    if (block_name.size() == name.size() && same_ignoring_case(block_name, name)) return static_cast<Block>(id);
  }
  return std::nullopt;
}

}  // namespace

double AvatarModel::height(const BlockTable& kinds) const {
  switch (shape) {
    case AvatarShape::chibi:
      return 1.25 * scale;
    case AvatarShape::sitting:
      return 1.375 * scale;
    case AvatarShape::head:
      return 0.5 * scale;
    case AvatarShape::block:
      return kinds[block].shape == Shape::empty ? 0 : kinds[block].box.high.y * scale;
    default:
      return 2 * scale;
  }
}

AvatarModel avatar_model_named(std::string_view name, const BlockTable& kinds) {
  const std::size_t bar = name.find('|');
  const std::string_view base = name.substr(0, bar);
  AvatarModel model;
  const auto named =
      std::ranges::find_if(kNamedModels, [&](const NamedModel& entry) { return same_ignoring_case(entry.name, base); });
  if (named != kNamedModels.end())
    model = {named->shape, named->scale};
  else if (const std::optional<Block> block = base.empty() ? std::nullopt : block_for_model(base, kinds))
    model = {AvatarShape::block, 1, *block};

  const auto scale = bar == std::string_view::npos ? std::nullopt : parse_finite_number(name.substr(bar + 1));
  if (scale) model.scale = std::clamp(*scale, kSmallestAvatarScale, kLargestAvatarScale);

  // The thousandths of this model's scale are the id of its block: "hold|1.041" holds block 41.
  if (model.shape == AvatarShape::holding && model.scale > 1)
    model = {AvatarShape::holding, 1, static_cast<Block>(std::lround((model.scale - 1) * 1000))};
  return model;
}

}  // namespace softvox
