// Reads ClassicWorld files. cw_writer.cpp writes them.
#include "formats/classic_world/cw.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "encoding/byte_io.h"
#include "encoding/compression.h"
#include "encoding/gzip_reader.h"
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

/// The block arrays point into `content`.
nbt::Compound read_cw_tags(ByteSpan content) {
  nbt::Compound tags = nbt::read(content, {kCwLayout.blocks, kCwLayout.second_array}).root;
  const std::int64_t version = tags.integer("FormatVersion").value_or(kCwVersion);
  if (version > kCwVersion)
    throw Error("this is ClassicWorld version {}, and only version 1 is known; save it again with ClassiCube", version);
  return tags;
}

/// `chunks` hold the first block array.
Level cw_level_of(nbt::Compound tags, std::vector<Chunk> chunks) {
  const WorldSize size = kCwLayout.size_in(tags);
  const ByteSpan high = tags.bytes(kCwLayout.second_array).value_or(ByteSpan());
  if (!high.empty()) check_block_count(size, high.size());
  tags.erase(kCwLayout.blocks);
  tags.erase(kCwLayout.second_array);
  tags.own_bytes();

  BlockTable kinds = read_cw_kinds(tags, chunks);
  add_high_bytes(chunks, size, high);
  World world(size, std::move(kinds), std::move(chunks));
  apply_cw_environment(tags, world);
  const std::optional<Spawn> spawn = read_cw_spawn(tags, world);
  return {.world = std::move(world), .spawn = spawn, .tags = std::move(tags)};
}

Level decode_cw(ByteSpan content, const ImportOptions& /*options*/) {
  nbt::Compound tags = read_cw_tags(content);
  const WorldSize size = kCwLayout.size_in(tags);
  std::vector<Chunk> chunks = chunks_of_layers(size, kCwLayout.blocks_in(tags));
  return cw_level_of(std::move(tags), std::move(chunks));
}

/// Inflates a block array one layer of chunks at a time.
std::vector<Chunk> inflate_chunks(GzipReader& reader, const WorldSize& size) {
  std::vector<Chunk> chunks;
  chunks.reserve(cell_count(chunk_counts_of(size)));
  Buffer layers;
  for (int y = 0; y < size.y; y += kChunkSide) {
    layers.resize(cell_count({size.x, std::min(kChunkSide, size.y - y), size.z}));
    if (reader.read({layers.data(), layers.size()}) != layers.size()) throw CutShort();
    std::ranges::move(chunks_of_layers(size, layers), std::back_inserter(chunks));
  }
  return chunks;
}

/// Nearly every file gives the world's size before its blocks, which can then become chunks as they are inflated. The
/// rest of the file is read as if its block array were empty.
std::optional<Level> decode_cw_in_parts(ByteSpan first_bytes, ByteSpan gzip) {
  const nbt::Head head = nbt::read_head(first_bytes);
  const auto has_side = [&](std::string_view side) { return head.document.root.integer(side).has_value(); };
  if (!same_ignoring_case(head.cut_array_name, kCwLayout.blocks) || !std::ranges::all_of(kCwLayout.sides, has_side))
    return std::nullopt;
  const WorldSize size = kCwLayout.size_in(head.document.root);
  if (std::cmp_not_equal(head.cut_array_size, cell_count(size))) return std::nullopt;
  const std::size_t most_inflated = gzip.size() * kMaxInflation;
  if (head.cut_array_size > most_inflated) throw CutShort();
  const std::size_t before = first_bytes.size() - head.cut_array_part;

  GzipReader reader(gzip);
  const std::size_t limit = head.cut_array_size + kMaxBytesBesideBlocks;  // The second array may follow.
  Buffer content(std::max(std::min(limit, most_inflated), before) + 1);
  reader.read({content.data(), before});
  std::fill_n(content.data() + before - sizeof(std::uint32_t), sizeof(std::uint32_t), 0);
  std::vector<Chunk> chunks = inflate_chunks(reader, size);
  content.resize(before + reader.read({content.data() + before, content.size() - before}));
  if (content.size() > limit) throw inflates_too_far();

  // A later tag of the same name would take the place of an earlier one.
  nbt::Compound tags = read_cw_tags(content);
  const ByteSpan blocks = tags.bytes(kCwLayout.blocks).value_or(ByteSpan());
  if (blocks.data() != content.data() + before || kCwLayout.size_in(tags) != size) return std::nullopt;
  return cw_level_of(std::move(tags), std::move(chunks));
}

}  // namespace

const LevelReader kCwReader{"cw", ".cw", is_cw, cw_block_bytes, decode_cw, decode_cw_in_parts};

}  // namespace softvox
