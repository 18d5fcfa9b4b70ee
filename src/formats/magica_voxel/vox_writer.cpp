#include "formats/magica_voxel/vox_writer.h"

#include "encoding/byte_io.h"
#include "formats/level.h"
#include "formats/magica_voxel/vox_palette.h"
#include "formats/magica_voxel/vox_scene.h"

namespace softvox {
namespace {

constexpr int kVoxVersion = 150;
constexpr int kMaxModelSide = 256;
constexpr int kPaletteSize = 256;
constexpr int kNoNode = -1;

/// Far more than the scene graph and the palette of the largest world take.
constexpr std::size_t kRoomBesideVoxels = 8 * kMebibyte;

using WrittenProperties = std::map<std::string, std::string>;

class VoxWriter {
 public:
  explicit VoxWriter(std::size_t capacity) { bytes.reserve(capacity); }

  /// Writes a chunk whose content, or whose children, are all that `write_body` writes.
  template <class WriteBody>
  void chunk(std::string_view id, const WriteBody& write_body, bool has_children = false) {
    append(bytes, bytes_of(id));
    const std::size_t sizes_at = bytes.size();
    numbers({0, 0});
    const std::size_t start = bytes.size();
    write_body();
    fill_in(has_children ? sizes_at + sizeof(std::int32_t) : sizes_at, bytes.size() - start);
  }

  void numbers(std::initializer_list<std::int32_t> values) {
    for (const std::int32_t value : values) append_number(bytes, value, std::endian::little);
  }

  void properties(const WrittenProperties& entries = {}) {
    numbers({static_cast<std::int32_t>(entries.size())});
    for (const auto& entry : entries)
      for (const std::string& text : {entry.first, entry.second}) {
        numbers({static_cast<std::int32_t>(text.size())});
        append(bytes, bytes_of(text));
      }
  }

  /// Replaces the number at `offset`, for a size that is known only after what it measures.
  void fill_in(std::size_t offset, std::size_t value) {
    for (std::size_t i = 0; i < sizeof(std::int32_t); ++i)
      bytes[offset + i] = static_cast<std::uint8_t>(value >> 8 * i);
  }

  Bytes bytes;
};

/// Writes the cells from `first` to `last` as a model, unless none of them is a voxel. Returns whether it did.
bool write_model(VoxWriter& out, const World& world, const VoxPalette& palette, const Cell& first, const Cell& last) {
  Bytes voxels;
  for_each_cell(chunk_of(first), chunk_of(last), [&](const ChunkPlace& place) {
    const Chunk& chunk = world.chunk(place);
    if (chunk.is_uniform() && palette.indices[id_of(chunk.at(0))] == 0) return;
    const Cell start = first_cell_of(place);
    for_each_cell(start, glm::min(start + (kChunkSide - 1), last), [&](const Cell& cell) {
      const int index = palette.indices[id_of(chunk.at(Chunk::index(cell)))];
      if (index == 0) return;
      for (const int value : {cell.x - first.x, last.z - cell.z, cell.y - first.y, index})
        voxels.push_back(static_cast<std::uint8_t>(value));
    });
  });
  if (voxels.empty()) return false;
  const Cell size = last - first + 1;
  out.chunk("SIZE", [&] { out.numbers({size.x, size.z, size.y}); });
  out.chunk("XYZI", [&] {
    out.numbers({static_cast<std::int32_t>(voxels.size() / kBytesPerVoxel)});
    append(out.bytes, voxels);
  });
  return true;
}

/// A model is placed by its middle, in the file's axes. The world stands on the middle of MagicaVoxel's ground.
glm::ivec3 model_position(const WorldSize& world_size, const Cell& first, const Cell& last) {
  const Cell half = (last - first + 1) / 2;
  return {first.x + half.x - world_size.x / 2, (world_size.z - 1 - last.z) + half.z - world_size.z / 2,
          first.y + half.y};
}

/// The root is a transform, which holds a group, which holds a transform and a shape for each model.
void write_scene_graph(VoxWriter& out, const std::vector<glm::ivec3>& positions) {
  constexpr int kRoot = 0;
  constexpr int kGroup = 1;
  const auto transform_node = [](int model) { return kGroup + 1 + 2 * model; };
  const auto write_transform = [&](int node, int layer, const WrittenProperties& frame) {
    out.chunk("nTRN", [&] {
      out.numbers({node});
      out.properties();
      out.numbers({node + 1, kNoNode, layer, 1});  // The child, a reserved number, the layer and the count of frames.
      out.properties(frame);
    });
  };
  const auto count = static_cast<int>(positions.size());
  write_transform(kRoot, kNoNode, {});
  out.chunk("nGRP", [&] {
    out.numbers({kGroup});
    out.properties();
    out.numbers({count});
    for (int model = 0; model < count; ++model) out.numbers({transform_node(model)});
  });
  for (int model = 0; model < count; ++model) {
    const glm::ivec3& at = positions[model];
    write_transform(transform_node(model), 0, {{"_t", fmt::format("{} {} {}", at.x, at.y, at.z)}});
    out.chunk("nSHP", [&] {
      out.numbers({transform_node(model) + 1});
      out.properties();
      out.numbers({1, model});
      out.properties();
    });
  }
  out.chunk("LAYR", [&] {
    out.numbers({0});
    out.properties();
    out.numbers({kNoNode});
  });
}

/// MagicaVoxel ignores the palette's alpha, so glass is written as a material.
void write_palette(VoxWriter& out, const VoxPalette& palette) {
  out.chunk("RGBA", [&] {
    for (int i = 0; i < kPaletteSize; ++i) {
      const Pixel colour = i < std::ssize(palette.entries) ? palette.entries[i].colour : 0;
      for (const int channel : {red_of(colour), green_of(colour), blue_of(colour), 255})
        out.bytes.push_back(static_cast<std::uint8_t>(channel));
    }
  });
  for (int i = 0; i < std::ssize(palette.entries); ++i) {
    const VoxPalette::Entry& entry = palette.entries[i];
    out.chunk("MATL", [&] {
      out.numbers({i + 1});
      out.properties(properties_of({1 - alpha_of(entry.colour) / 255.0, entry.light_level}));
    });
  }
}

}  // namespace

Bytes encode_vox(const World& world, const TexturePack& pack) {
  const VoxPalette palette = vox_palette_for(world, pack);
  if (palette.voxel_count == 0) throw Error("the world has no visible blocks, and a .vox file must have a voxel");
  const std::size_t capacity = palette.voxel_count * kBytesPerVoxel + kRoomBesideVoxels;
  if (capacity > kMaxLevelFileBytes)
    throw Error("the world has {} visible blocks, too many for a .vox file; save it as .cw", palette.voxel_count);

  VoxWriter out(capacity);
  append(out.bytes, bytes_of(kVoxMagic));
  out.numbers({kVoxVersion});
  const auto write_children = [&] {
    std::vector<glm::ivec3> positions;
    for_each_cell(Cell(0), (world.size() - 1) / kMaxModelSide, [&](const Cell& part) {
      const Cell first = part * kMaxModelSide;
      const Cell last = glm::min(first + kMaxModelSide, world.size()) - 1;
      if (write_model(out, world, palette, first, last)) positions.push_back(model_position(world.size(), first, last));
    });
    write_scene_graph(out, positions);
    write_palette(out, palette);
  };
  out.chunk("MAIN", write_children, /*has_children=*/true);
  return std::move(out.bytes);
}

}  // namespace softvox
