#include "formats/classic_world/cw_metadata.h"

#include <algorithm>
#include <cmath>

#include "formats/census.h"
#include "formats/classic_world/cw_blocks.h"
#include "formats/classic_world/cw_environment.h"
#include "formats/classic_world/own_art.h"
#include "formats/stored_spawn.h"
#include "game/body.h"

namespace softvox {
namespace {

constexpr std::string_view kOwnMetadata = "softvox";
constexpr std::int32_t kOwnMetadataVersion = 1;
constexpr std::string_view kBackdropName = "backdrop";

const nbt::Compound& own_tags(const nbt::Compound& tags) { return tags.child("Metadata").child(kOwnMetadata); }
const nbt::Compound& cpe_tags(const nbt::Compound& tags) { return tags.child("Metadata").child("CPE"); }

/// A server may list, for each id, the block to show to players who lack it.
void apply_fallbacks(ByteSpan fallbacks, std::span<const Chunk> chunks, BlockTable& kinds) {
  if (fallbacks.empty()) return;
  const ByteIds present = ids_in(chunks, id_of(Block::last_built_in) + 1);
  for (std::size_t id = 0; id < std::min(present.size(), fallbacks.size()); ++id) {
    const auto block = static_cast<Block>(id);
    const BlockKind& look = kinds[static_cast<Block>(fallbacks[id])];
    if (present[id] && !kinds.is_defined(block) && look.shape != Shape::empty)
      kinds.define(block, stand_in_kind(look.name, look));
  }
}

void set_spawn_tags(nbt::Compound& tags, const Spawn& spawn) {
  const Cell cell = cell_at(glm::clamp(spawn.feet, Point(INT16_MIN), Point(INT16_MAX)));
  const auto steps = [](double degrees) {
    return static_cast<std::int8_t>(std::llround(degrees / kDegreesPerAngleStep));
  };
  tags.set("X", static_cast<std::int16_t>(cell.x));
  tags.set("Y", static_cast<std::int16_t>(cell.y));
  tags.set("Z", static_cast<std::int16_t>(cell.z));
  tags.set("H", steps(spawn.yaw));
  tags.set("P", steps(spawn.pitch));
}

void write_spawn(nbt::Compound& tags, const World& world, const std::optional<Spawn>& spawn) {
  const Spawn start = spawn ? *spawn : find_spawn(world);  // Other programs need one in any case.
  set_spawn_tags(tags.make_child("Spawn"), start);
  nbt::Compound& own = tags.make_child("Metadata").make_child(kOwnMetadata);
  own.set("HasSpawn", static_cast<std::int8_t>(spawn.has_value()));
  const Point& feet = start.feet;
  own.set("ExactSpawn",
          nbt::Compound{{"X", feet.x}, {"Y", feet.y}, {"Z", feet.z}, {"Yaw", start.yaw}, {"Pitch", start.pitch}});
}

/// The spawn as we saved it, unless another program has since moved the standard one away from it.
std::optional<Spawn> exact_spawn_in(const nbt::Compound& tags) {
  const nbt::Compound& exact = own_tags(tags).child("ExactSpawn");
  bool valid = true;
  const auto number = [&](std::string_view name, double limit) {
    const std::optional<double> value = exact.real(name);
    valid = valid && value && std::abs(*value) <= limit;
    return value.value_or(0);
  };
  const Spawn spawn{{number("X", kMaxFeetCoordinate), number("Y", kMaxFeetCoordinate), number("Z", kMaxFeetCoordinate)},
                    number("Yaw", INT32_MAX),
                    number("Pitch", 90)};
  if (!valid) return std::nullopt;
  nbt::Compound standard = tags.child("Spawn");
  set_spawn_tags(standard, spawn);
  return standard == tags.child("Spawn") ? std::optional(spawn) : std::nullopt;
}

}  // namespace

BlockTable read_cw_kinds(const nbt::Compound& tags, std::span<const Chunk> chunks) {
  const std::int64_t version = own_tags(tags).integer("Version").value_or(kOwnMetadataVersion);
  if (version > kOwnMetadataVersion)
    throw Error("a later softvox saved this world, with metadata of version {}; update softvox", version);
  BlockTable kinds = read_block_definitions(cpe_tags(tags).child("BlockDefinitions"));
  apply_fallbacks(cpe_tags(tags).child("CustomBlocks").bytes("Fallback").value_or(ByteSpan()), chunks, kinds);
  read_own_art(own_tags(tags), kinds);
  return kinds;
}

void apply_cw_environment(const nbt::Compound& tags, World& world) {
  Environment environment = read_cw_environment(cpe_tags(tags), world);
  const auto* const surroundings = own_tags(tags).get<std::string>("Surroundings");
  if (surroundings && *surroundings == kBackdropName) environment.surroundings = Surroundings::backdrop;
  world.set_environment(environment);
}

std::optional<Spawn> read_cw_spawn(const nbt::Compound& tags, const World& world) {
  if (const std::optional<Spawn> exact = exact_spawn_in(tags))
    return own_tags(tags).integer("HasSpawn") == 0 ? std::nullopt : exact;
  const nbt::Compound& spawn = tags.child("Spawn");
  if (spawn.entries().empty()) return std::nullopt;
  const auto coordinate = [&](std::string_view name) -> std::int64_t {
    const double value = spawn.real(name).value_or(-1);
    return std::abs(value) <= INT32_MAX ? static_cast<std::int64_t>(std::floor(value)) : -1;
  };
  return spawn_in(world, stored_spawn({coordinate("X"), coordinate("Y"), coordinate("Z")},
                                      spawn.integer("H").value_or(0), spawn.integer("P").value_or(0)));
}

void update_cw_metadata(nbt::Compound& tags, const World& world, const std::optional<Spawn>& spawn) {
  if (tags.child("Spawn").entries().empty() || read_cw_spawn(tags, world) != spawn) write_spawn(tags, world, spawn);

  nbt::Compound& cpe = tags.make_child("Metadata").make_child("CPE");
  update_cw_environment(cpe, world);
  update_block_definitions(cpe.make_child("BlockDefinitions"), world);

  nbt::Compound& own = tags.make_child("Metadata").make_child(kOwnMetadata);
  own.set("Version", kOwnMetadataVersion);
  write_own_art(own, world.kinds());
  own.erase("Surroundings");
  if (world.environment().surroundings == Surroundings::backdrop) own.set("Surroundings", std::string(kBackdropName));
}

}  // namespace softvox
