// Reads ClassicWorld files. cw_writer.cpp writes them.
#include "formats/classic_world/cw.h"

#include <utility>

#include "formats/classic_world/cw_metadata.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

/// The root's name is enough. If the tags that follow are wrong, decode_cw() can then say how.
bool is_cw(ByteSpan head) {
  const nbt::Document document = nbt::read_head(head).document;
  return document.name == "ClassicWorld" || document.root.find(kCwLayout.blocks);
}

std::optional<std::uint64_t> cw_block_bytes(ByteSpan first_bytes) {
  const nbt::Head head = nbt::read_head(first_bytes);
  return kCwLayout.block_bytes(head, head.document.root);
}

std::optional<CellArray> find_cw_cell_array(ByteSpan first_bytes) {
  const nbt::Head head = nbt::read_head(first_bytes);
  return kCwLayout.find_cell_array(head, head.document.root, first_bytes.size());
}

/// The block arrays point into `content`.
nbt::Compound read_cw_tags(ByteSpan content) {
  nbt::Compound tags = nbt::read(content, {kCwLayout.blocks, kCwLayout.second_array}).root;
  const std::int64_t version = tags.integer("FormatVersion").value_or(kCwVersion);
  if (version > kCwVersion)
    throw Error("this is ClassicWorld version {}, and only version 1 is known; save it again with ClassiCube", version);
  return tags;
}

Level decode_cw(LevelContent& content, const ImportOptions& /*options*/) {
  nbt::Compound tags = read_cw_tags(content.bytes());
  const WorldSize size = kCwLayout.size_in(tags);
  std::vector<Chunk> chunks = content.take_chunks(size, kCwLayout.blocks_in(tags));
  const ByteSpan high = tags.bytes(kCwLayout.second_array).value_or(ByteSpan());
  const std::vector<Chunk> high_chunks = high.empty() ? std::vector<Chunk>() : content.take_chunks(size, high);
  tags.erase(kCwLayout.blocks);
  tags.erase(kCwLayout.second_array);
  content.fill_remaining_gaps();  // Another program's own tags may have an array of the same name.
  tags.own_bytes();

  BlockTable kinds = read_cw_kinds(tags, chunks);
  add_high_bytes(chunks, high_chunks);
  World world(size, std::move(kinds), std::move(chunks));
  apply_cw_environment(tags, world);
  const std::optional<Spawn> spawn = read_cw_spawn(tags, world);
  return {.world = std::move(world), .spawn = spawn, .tags = std::move(tags)};
}

}  // namespace

const LevelReader kCwReader{"cw", ".cw", is_cw, cw_block_bytes, decode_cw, find_cw_cell_array};

}  // namespace softvox
