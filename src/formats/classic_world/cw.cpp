#include "formats/classic_world/cw.h"

#include <xxhash.h>

#include <algorithm>

#include "formats/classic_world/cw_metadata.h"
#include "formats/nbt_layout.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

constexpr NbtLayout kCwLayout{{"X", "Y", "Z"}, "BlockArray", "BlockArray2"};
constexpr std::int8_t kCwVersion = 1;
constexpr std::size_t kUuidSize = 16;

/// The root's name is enough. If the tags that follow are wrong, decode_cw() can then say how.
bool is_cw(ByteSpan head) {
  const nbt::Document document = nbt::read_head(head).document;
  return document.name == "ClassicWorld" || document.root.find(kCwLayout.blocks);
}

std::optional<std::uint64_t> cw_block_bytes(ByteSpan first_bytes) {
  const nbt::Head head = nbt::read_head(first_bytes);
  return kCwLayout.block_bytes(head, head.document.root);
}

Level decode_cw(ByteSpan content, const ImportOptions& /*options*/) {
  nbt::Compound tags = nbt::read(content, {kCwLayout.blocks, kCwLayout.second_array}).root;
  const std::int64_t version = tags.integer("FormatVersion").value_or(kCwVersion);
  if (version > kCwVersion)
    throw Error("this is ClassicWorld version {}, and only version 1 is known; save it again with ClassiCube", version);

  const WorldSize size = kCwLayout.size_in(tags);
  const ByteSpan low = kCwLayout.blocks_in(tags);
  const ByteSpan high = tags.bytes(kCwLayout.second_array).value_or(ByteSpan());
  if (!high.empty()) check_block_count(size, high.size());
  tags.erase(kCwLayout.blocks);
  tags.erase(kCwLayout.second_array);
  tags.own_bytes();

  World world = World::from_bytes(size, read_cw_kinds(tags, low), low, high);
  apply_cw_environment(tags, world);
  const std::optional<Spawn> spawn = read_cw_spawn(tags, world);
  return {.world = std::move(world), .spawn = spawn, .tags = std::move(tags)};
}

/// The UUID is a hash of the blocks, so that the same world always gives the same file.
void store_uuid(ByteSpan blocks, std::uint8_t* out) {
  XXH128_canonical_t hash;
  XXH128_canonicalFromHash(&hash, XXH3_128bits(blocks.data(), blocks.size()));
  std::copy_n(hash.digest, kUuidSize, out);
}

}  // namespace

const LevelReader kCwReader{"cw", ".cw", is_cw, cw_block_bytes, decode_cw};

Buffer write_cw(const Level& level) {
  const World& world = level.world;
  nbt::Document document{"ClassicWorld", level.tags};
  nbt::Compound& tags = document.root;
  tags.set("FormatVersion", kCwVersion);
  for (int axis = 0; axis < 3; ++axis) tags.set(kCwLayout.sides[axis], static_cast<std::int16_t>(world.size()[axis]));
  update_cw_metadata(tags, world, level.spawn);
  const bool needs_uuid = tags.bytes("UUID").value_or(ByteSpan()).size() != kUuidSize;
  if (needs_uuid) tags.erase("UUID");

  // The block arrays are too large to build twice. They are written straight into the file, after the other tags and
  // before the byte that closes the root.
  constexpr std::size_t kRoomForArrayNames = 128;
  const Bytes small_tags = nbt::write(document);
  if (small_tags.size() + kRoomForArrayNames > kMaxBytesBesideBlocks)
    throw Error("the world's tags are over the limit of {} MiB; remove some with an NBT editor",
                kMaxBytesBesideBlocks / kMebibyte);
  const std::size_t cells = cell_count(world.size());
  Buffer file(small_tags.size() + kRoomForArrayNames + 2 * cells);
  std::uint8_t* end = std::copy(small_tags.begin(), small_tags.end() - 1, file.data());
  const auto add_array = [&](std::string_view name, std::size_t size) {
    const Bytes start = nbt::write_array_start(name, size);
    end = std::ranges::copy(start, end).out + size;
    return end - size;
  };
  std::uint8_t* const uuid = needs_uuid ? add_array("UUID", kUuidSize) : nullptr;
  std::uint8_t* const low = add_array(kCwLayout.blocks, cells);
  read_flat_array(world, IdByte::low, {low, cells});
  if (has_wide_ids(world)) read_flat_array(world, IdByte::high, {add_array(kCwLayout.second_array, cells), cells});
  if (uuid) store_uuid({low, cells}, uuid);
  *end++ = small_tags.back();
  file.resize(end - file.data());
  return file;
}

}  // namespace softvox
