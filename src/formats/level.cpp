#include "formats/level.h"

#include "base/text_lines.h"
#include "encoding/compression.h"
#include "encoding/identify.h"
#include "formats/array/npy.h"
#include "formats/classic_world/cw.h"
#include "formats/magica_voxel/vox.h"
#include "formats/mcgalaxy/lvl.h"
#include "formats/minecraft/dat.h"
#include "formats/minecraft/mclevel.h"
#include "formats/stand_ins.h"

namespace softvox {
namespace {

/// Every format that softvox reads.
constexpr std::array kReaders{&kCwReader,  &kDatReader, &kMclevelReader, &kLvlReader,
                              &kVoxReader, &kNpyReader, &kNpzReader};

/// Returns null unless the content starts with the header of one of the formats.
const LevelReader* reader_for(ByteSpan content) {
  const ByteSpan head = content.first(std::min(content.size(), kLevelHeadBytes));
  for (const LevelReader* reader : kReaders)
    if (reader->recognises(head)) return reader;
  return nullptr;
}

Error not_a_world(std::string_view description) {
  std::string extensions(kReaders.front()->extensions);
  for (const LevelReader* reader : std::span(kReaders).subspan(1))
    extensions.append(reader == kReaders.back() ? " or " : ", ").append(reader->extensions);
  return Error("this is {}; give a world or model as {}", description, extensions);
}

/// Adds what is the same for all formats to a level that `reader` has read.
Level completed(Level level, const LevelReader& reader, const ImportOptions& options) {
  level.format = reader.name;
  level.stand_ins = count_stand_ins(level.world, options.pack ? *options.pack : *built_in_texture_pack());
  BlockTable kinds = with_unknown_blocks_defined(level);
  kinds.add_torch_and_lamp();
  level.world.set_unused_kinds(std::move(kinds));
  return level;
}

Level decode_with(const LevelReader& reader, LevelContent content, const ImportOptions& options) {
  return completed(reader.decode(content, options), reader, options);
}

Level decode_inflated(ByteSpan content, const ImportOptions& options) {
  const LevelReader* reader = reader_for(content);
  if (!reader && is_bare_dat(content)) reader = &kDatReader;
  if (!reader) throw not_a_world(identify(content));
  return decode_with(*reader, LevelContent(content), options);
}

/// Inflates no more than the file's own header can account for, so that a bomb is refused early.
Level decode_gzip(ByteSpan file, const ImportOptions& options) {
  constexpr std::size_t kHeadGrowth = 16;
  Buffer head = inflate_head(file, kLevelHeadBytes);
  const LevelReader* const reader = reader_for(head);
  if (!reader) {
    const std::optional<Buffer> content = inflate_all(file, Wrapper::gzip, cell_count(kBareDatSize));
    if (!content || !is_bare_dat(*content)) throw not_a_world(identify_inflated(head));
    return decode_inflated(*content, options);
  }
  for (std::size_t asked = kLevelHeadBytes; head.size() == asked; head = inflate_head(file, asked *= kHeadGrowth)) {
    const std::optional<std::uint64_t> block_bytes = reader->block_bytes(head);
    if (!block_bytes && asked < kMaxBytesBesideBlocks) continue;
    if (!block_bytes) throw inflates_too_far();
    head = Buffer();
    return decode_with(*reader, {file, *block_bytes + kMaxBytesBesideBlocks, reader->find_cell_array}, options);
  }
  return decode_inflated(head, options);
}

/// Refuses a large file of the wrong kind before all of it is read.
void check_level_start(ByteSpan start) {
  if (!is_gzip(start) && !reader_for(start)) throw not_a_world(identify(start));
}

}  // namespace

std::optional<std::string_view> level_format_of(ByteSpan head) {
  const LevelReader* const reader = reader_for(head);
  return reader ? std::optional(reader->name) : std::nullopt;
}

bool has_world_extension(const std::filesystem::path& path) {
  for (const LevelReader* reader : kReaders)
    for (const std::string_view extension : split_at(reader->extensions, ","))
      if (same_ignoring_case(path.extension().string(), extension)) return true;
  return false;
}

Level decode_level(ByteSpan file, const ImportOptions& options) {
  return is_gzip(file) ? decode_gzip(file, options) : decode_inflated(file, options);
}

Level load_level(const std::filesystem::path& path, ImportOptions options) {
  options.path = path;
  const Buffer file = read_file(path, kMaxLevelFileBytes, check_level_start);
  return naming_file(path, [&] { return decode_level(file, options); });
}

Level open_level(const std::filesystem::path& path, const std::function<void(const std::string&)>& notify,
                 const ImportOptions& options) {
  Level level = load_level(path, options);
  if (!level.stand_ins.empty()) notify(fmt::format("{}: {}", path.string(), describe_stand_ins(level)));
  return level;
}

Buffer encode_level(const Level& level) { return write_gzipped_cw(level); }

void save_level(const std::filesystem::path& path, const Level& level, Durability durability) {
  write_file(path, naming_file(path, [&] { return encode_level(level); }), durability);
}

}  // namespace softvox
