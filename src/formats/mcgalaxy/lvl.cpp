#include "formats/mcgalaxy/lvl.h"

#include <bit>
#include <numeric>

#include "base/parallel.h"
#include "encoding/byte_io.h"
#include "formats/block_definition.h"
#include "formats/census.h"
#include "formats/mcgalaxy/server_files.h"
#include "formats/stored_spawn.h"
#include "formats/surroundings.h"
#include "world/row_bits.h"

namespace softvox {
namespace {

constexpr std::string_view kLvlMagic = "\x52\x07";  // The number 1874, low byte first.
constexpr std::uint8_t kCustomSection = 0xBD;
constexpr std::size_t kCustomChunkBytes = std::tuple_size_v<Chunk::Cells>;
constexpr int kFirstServerId = id_of(Block::last_built_in) + 1;

/// The block that players see for each of the server's own, from kFirstServerId up; -1 where the id has no meaning.
constexpr std::array<std::int8_t, 256 - kFirstServerId> kShownAs{
    0,  0,  0,  0,  39, 36, 36, 10, 46, 21,  // 66
    -1, -1, -1, -1, 4,  0,  -1, 21, 0,  22,  // 76
    23, 24, -1, 26, 27, 28, 30, 31, 32, 33,  // 86
    34, 35, 36, -1, 20, 49, 45, 1,  4,  0,   // 96
    9,  11, 4,  19, 5,  17, 10, 49, 20, 1,   // 106
    18, 12, 5,  25, 46, 44, 17, 49, 20, 1,   // 116
    18, 12, 5,  25, 36, 34, 0,  9,  11, 46,  // 126
    44, 0,  9,  11, 8,  10, -1, 27, 22, 8,   // 136
    10, 28, 17, 49, 20, 1,  18, 12, 5,  25,  // 146
    46, 44, 11, 9,  0,  9,  11, -1, 0,  0,   // 156
    9,  11, 0,  0,  0,  0,  0,  0,  0,  28,  // 166
    22, 21, 11, 0,  0,  0,  46, 46, 10, 10,  // 176
    46, 20, 41, 42, 11, 9,  0,  8,  10, 10,  // 186
    8,  0,  -1, -1, 0,  0,  0,  0,  0,  0,   // 196
    0,  0,  0,  0,  0,  21, 10, 0,  0,  0,   // 206
    0,  0,  -1, -1, 42, 3,  2,  29, 47, 0,   // 216
    0,  0,  0,  0,  27, 46, 48, 24, -1, 36,  // 226
    34, 8,  10, 21, 29, -1, 10, -1, -1, 41,  // 236
    19, 35, 21, 29, 49, 34, 16, 41, 0,  -1,  // 246
};

/// Each of these bytes says that a cell holds a custom block. Its place in the list is the high byte of that block's
/// id.
constexpr std::array<std::uint8_t, 3> kCustomMarkers{163, 198, 199};

/// The high byte of the custom id that `byte` marks, or -1 if it is no such marker.
int custom_bank_of(std::uint8_t byte) {
  for (int bank = 0; bank < std::ssize(kCustomMarkers); ++bank)
    if (byte == kCustomMarkers[bank]) return bank;
  return -1;
}

struct LvlHeader {
  WorldSize size{0};
  StoredSpawn spawn;
};

LvlHeader read_lvl_header(ByteReader& reader) {
  reader.take(kLvlMagic.size());
  glm::i64vec3 size(0);
  glm::i64vec3 spawn(0);
  for (const int axis : {0, 2, 1}) size[axis] = reader.read<std::uint16_t>();
  for (const int axis : {0, 2, 1}) spawn[axis] = reader.read<std::uint16_t>();
  const ByteSpan angles = reader.take(2);
  reader.take(2);  // Who may visit, and who may build.
  return {checked_world_size(size.x, size.y, size.z), stored_spawn(spawn, angles[0], angles[1])};
}

/// The file's block array, and the section after it that holds the low bytes of custom ids. That section is divided
/// into chunks of the same size and order as ours.
class LvlBlocks {
 public:
  LvlBlocks(const WorldSize& size, ByteReader& reader)
      : bytes_(reader.take(cell_count(size))), custom_(cell_count(chunk_counts_of(size))) {
    if (reader.rest().empty() || reader.read<std::uint8_t>() != kCustomSection) return;
    // Servers accept a section that ends between chunks, and some maps have one.
    for (ByteSpan& chunk : custom_)
      if (!reader.rest().empty() && reader.read<std::uint8_t>() == 1) chunk = reader.take(kCustomChunkBytes);
  }

  ByteSpan bytes() const { return bytes_; }

  /// The low bytes of a chunk's custom ids. It is empty if the chunk has none.
  ByteSpan custom_in(int chunk_index) const { return custom_[chunk_index]; }

 private:
  ByteSpan bytes_;
  std::vector<ByteSpan> custom_;
};

/// The custom id of the cell at `index` in a chunk, or 0. `byte` is what the block array has for it.
int custom_id_of(Block byte, ByteSpan custom, int index) {
  const int bank = custom.empty() ? -1 : custom_bank_of(static_cast<std::uint8_t>(byte));
  return bank < 0 ? 0 : bank << 8 | custom[index];
}

World lvl_world(const WorldSize& size, LevelContent& content, const LvlBlocks& blocks, BlockTable kinds) {
  std::vector<Chunk> chunks = content.take_chunks(size, blocks.bytes());
  ByteIds custom_ids;
  for (int at = 0; at < std::ssize(chunks); ++at) {
    const ByteSpan custom = blocks.custom_in(at);
    const auto marker = static_cast<Block>(kCustomMarkers[0]);  // The others are for ids over 255.
    for (int start = 0; start < std::ssize(custom); start += kChunkSide)
      for (unsigned cells = cells_between(chunks[at].row(start), marker, marker); cells != 0; cells &= cells - 1)
        custom_ids.set(custom[start + std::countr_zero(cells)]);
  }

  // A server's block keeps its id, unless a custom block has the same: then it becomes the block that players see.
  std::array<std::uint8_t, 256> ids{};
  std::iota(ids.begin(), ids.end(), 0);
  const ByteIds present = ids_in(chunks, kFirstServerId);
  for (int id = kFirstServerId; id < std::ssize(ids); ++id) {
    if (!present[id] || kShownAs[id - kFirstServerId] < 0) continue;
    const auto shown = static_cast<Block>(kShownAs[id - kFirstServerId]);
    if (custom_ids[id])
      ids[id] = static_cast<std::uint8_t>(shown);
    else
      kinds.define(static_cast<Block>(id), stand_in_kind("server " + kinds[shown].name, kinds[shown]));
  }

  parallel_for(static_cast<int>(chunks.size()), [&](int at) {
    const ByteSpan custom = blocks.custom_in(at);
    if (custom.empty() && !chunks[at].holds([&](Block byte) { return ids[id_of(byte)] != id_of(byte); })) return;
    Chunk::Cells cells = chunks[at].unpacked();
    for (int index = 0; index < kCellsPerChunk; ++index) {
      if (id_of(cells[index]) < kFirstServerId) continue;
      const int custom_id = custom_id_of(cells[index], custom, index);
      cells[index] = static_cast<Block>(custom_id != 0 ? custom_id : ids[id_of(cells[index])]);
    }
    chunks[at] = Chunk(cells);
  });
  return {size, std::move(kinds), std::move(chunks)};
}

bool is_lvl(ByteSpan head) { return text_of(head).starts_with(kLvlMagic); }

std::optional<std::uint64_t> lvl_block_bytes(ByteSpan head) {
  ByteReader reader(head, std::endian::little);
  const WorldSize size = read_lvl_header(reader).size;
  return cell_count(size) + cell_count(chunk_counts_of(size)) * (1 + kCustomChunkBytes);
}

std::optional<CellArray> find_lvl_cell_array(ByteSpan head) {
  ByteReader reader(head, std::endian::little);
  const WorldSize size = read_lvl_header(reader).size;
  const auto cells = static_cast<std::size_t>(cell_count(size));
  if (reader.rest().size() >= cells) return std::nullopt;
  return CellArray{head.size() - reader.rest().size(), cells, size};
}

/// An .mcf has the header of an .lvl, and then nothing but two bytes for each cell. Only its length tells it apart.
bool is_mcf(ByteSpan after_header, const WorldSize& size) {
  return std::ssize(after_header) == 2 * cell_count(size) && after_header[cell_count(size)] != kCustomSection;
}

/// MCGalaxy too ignores the second byte of each cell.
Bytes mcf_blocks(ByteSpan pairs) {
  Bytes blocks(pairs.size() / 2);
  for (std::size_t cell = 0; cell < blocks.size(); ++cell) blocks[cell] = pairs[2 * cell];
  return blocks;
}

Level decode_lvl(LevelContent& content, const ImportOptions& options) {
  const ServerSettings settings = load_server_settings(options.path);
  ByteReader reader(content.bytes(), std::endian::little);
  const LvlHeader header = read_lvl_header(reader);
  Bytes narrowed;
  if (is_mcf(reader.rest(), header.size)) {
    content.fill_remaining_gaps();
    narrowed = mcf_blocks(reader.rest());
    reader = ByteReader(narrowed, std::endian::little);
  }
  Level level{lvl_world(header.size, content, LvlBlocks(header.size, reader), settings.kinds)};
  level.world.set_environment(with_surroundings(settings.colours, settings.surroundings, level.world));
  level.spawn = spawn_in(level.world, header.spawn);
  return level;
}

}  // namespace

const LevelReader kLvlReader{"lvl", ".lvl, .mcf", is_lvl, lvl_block_bytes, decode_lvl, find_lvl_cell_array};

}  // namespace softvox
