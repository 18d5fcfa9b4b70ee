#include "formats/minecraft/mclevel.h"

#include "formats/block_definition.h"
#include "formats/census.h"
#include "formats/nbt_layout.h"
#include "formats/stored_spawn.h"
#include "formats/surroundings.h"

namespace softvox {
namespace {

constexpr NbtLayout kIndevLayout{{"Width", "Height", "Length"}, "Blocks", "Data", /*uses_second_array=*/false};

/// Below this, Indev's ids are Classic's.
constexpr int kFirstIndevId = 50;
constexpr int kTorchId = 50;

struct IndevBlock {
  std::string_view name;
  int look;  ///< The id of a built-in block.
};

constexpr IndevBlock kIndevBlocks[] = {
    {"torch", 41},          // Gold, made into a bright stick.
    {"fire", 54},           // Fire.
    {"water spring", 9},    // Still water.
    {"lava spring", 11},    // Still lava.
    {"chest", 64},          // Crate.
    {"gear", 51},           // Rope.
    {"diamond ore", 15},    // Iron ore.
    {"diamond block", 27},  // Aqua cloth.
    {"workbench", 64},      // Crate.
    {"crops", 6},           // Bush.
    {"farmland", 3},        // Dirt.
    {"furnace", 65},        // Stone brick.
    {"lit furnace", 62},    // Magma.
};

BlockKind as_torch(BlockKind kind) {
  kind.box = torch_kind().box;
  kind.draw = Draw::cut_out;
  kind.bright = true;
  kind.glow = torch_kind().glow;
  kind.solid = kind.blocks_light = false;
  return kind;
}

BlockTable indev_kinds(std::span<const Chunk> chunks) {
  const BlockTable built_in;
  BlockTable kinds;
  const ByteIds present = ids_in(chunks, kFirstIndevId);
  for (int id = kFirstIndevId; id <= id_of(Block::last_built_in); ++id) {
    if (!present[id]) continue;
    BlockKind kind = stand_in_kind("unknown", unknown_kind());
    if (id - kFirstIndevId < std::ssize(kIndevBlocks)) {
      const IndevBlock& block = kIndevBlocks[id - kFirstIndevId];
      kind = stand_in_kind(block.name, built_in[static_cast<Block>(block.look)]);
    }
    kinds.define(static_cast<Block>(id), id == kTorchId ? as_torch(kind) : kind);
  }
  return kinds;
}

void apply_indev_environment(const nbt::Compound& tags, World& world) {
  const auto colour = [&](std::string_view name) -> std::optional<Pixel> {
    const std::optional<std::int64_t> rgb = tags.integer(name);
    return rgb ? std::optional(opaque_colour(*rgb)) : std::nullopt;
  };
  Environment colours;
  colours.sky = colour("SkyColor");
  colours.fog = colour("FogColor");
  colours.cloud = colour("CloudColor");
  Environment environment = guess_sea(colours, tags.integer("SurroundingWaterHeight").value_or(0), world);
  const auto liquid = static_cast<Block>(tags.integer("SurroundingWaterType").value_or(id_of(Block::water)));
  if (environment.surroundings == Surroundings::sea) environment.edge_block = liquid;
  world.set_environment(world.kinds()[liquid].liquid == Liquid::none ? colours : environment);
}

std::optional<Spawn> indev_spawn(const nbt::Compound& map, const World& world) {
  const auto* const list = map.get<nbt::List>("Spawn");
  if (!list || list->items.size() != 3) return std::nullopt;
  StoredSpawn stored;
  for (int axis = 0; axis < 3; ++axis) stored.cell[axis] = list->items[axis].integer().value_or(-1);
  return spawn_in(world, stored);
}

bool is_mclevel(ByteSpan head) {
  const nbt::Document document = nbt::read_head(head).document;
  return document.name == "MinecraftLevel" || document.root.child("Map").find(kIndevLayout.blocks);
}

std::optional<std::uint64_t> mclevel_block_bytes(ByteSpan first_bytes) {
  const nbt::Head head = nbt::read_head(first_bytes);
  return kIndevLayout.block_bytes(head, head.document.root.child("Map"));
}

std::optional<CellArray> find_mclevel_cell_array(ByteSpan first_bytes) {
  const nbt::Head head = nbt::read_head(first_bytes);
  return kIndevLayout.find_cell_array(head, head.document.root.child("Map"), first_bytes.size());
}

Level decode_mclevel(LevelContent& content, const ImportOptions& /*options*/) {
  const nbt::Compound root = nbt::read(content.bytes(), {kIndevLayout.blocks, kIndevLayout.second_array}).root;
  const nbt::Compound& map = root.child("Map");
  const ByteSpan blocks = kIndevLayout.blocks_in(map);
  const WorldSize size = kIndevLayout.size_in(map);
  std::vector<Chunk> chunks = content.take_chunks(size, blocks);
  BlockTable kinds = indev_kinds(chunks);
  Level level{World(size, std::move(kinds), std::move(chunks))};
  apply_indev_environment(root.child("Environment"), level.world);
  level.spawn = indev_spawn(map, level.world);
  return level;
}

}  // namespace

const LevelReader kMclevelReader{"mclevel",           ".mclevel",     is_mclevel,
                                 mclevel_block_bytes, decode_mclevel, find_mclevel_cell_array};

}  // namespace softvox
