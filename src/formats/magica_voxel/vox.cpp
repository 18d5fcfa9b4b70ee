#include "formats/magica_voxel/vox.h"

#include <algorithm>
#include <limits>

#include "formats/block_definition.h"
#include "formats/magica_voxel/vox_scene.h"

namespace softvox {
namespace {

/// Turns the file's axes into ours. A plain swap of y and z would mirror the scene.
constexpr VoxTransform kStandUpright{{0, 2, 1}, {1, 1, -1}, {0, 0, 0}};

struct VoxBounds {
  glm::i64vec3 low{std::numeric_limits<std::int64_t>::max()};
  glm::i64vec3 high{std::numeric_limits<std::int64_t>::min()};

  bool empty() const { return low.x > high.x; }
  void include(const glm::i64vec3& cell) {
    low = glm::min(low, cell);
    high = glm::max(high, cell);
  }
};

template <class Visit>
void for_each_voxel(const VoxModel& model, const Visit& visit) {
  for (ByteSpan rest = model.voxels; !rest.empty(); rest = rest.subspan(kBytesPerVoxel))
    if (rest[3] != 0) visit(glm::i64vec3(rest[0], rest[1], rest[2]), rest[3]);
}

/// Returns the box of the visible voxels, in our axes. Refuses a scene whose instances would take too long to place.
VoxBounds bounds_of(const VoxScene& scene) {
  std::vector<VoxBounds> models(scene.models.size());
  for (std::size_t i = 0; i < models.size(); ++i)
    for_each_voxel(scene.models[i],
                   [&](const glm::i64vec3& cell, std::uint8_t /*colour*/) { models[i].include(cell); });

  VoxBounds bounds;
  std::size_t placed = 0;
  for (const VoxInstance& instance : scene.instances) {
    placed += scene.models[instance.model].voxels.size() / kBytesPerVoxel;
    const VoxBounds& model = models[instance.model];
    if (model.empty()) continue;
    for (const glm::i64vec3& corner : {model.low, model.high})
      bounds.include(kStandUpright.apply(instance.transform.apply(corner)));
  }
  if (placed > kMaxWorldCells)
    throw Error("the scene places {} voxels, over the limit of {}; remove some objects", placed, kMaxWorldCells);
  if (!bounds.empty()) return bounds;
  if (!std::ranges::all_of(models, &VoxBounds::empty))
    throw Error("the scene has no visible voxels; show its hidden objects or layers, and save it again");
  if (std::ranges::all_of(scene.models, [](const VoxModel& model) { return model.voxels.empty(); }))
    throw Error("the scene has no voxels; add some, and save it again");
  throw Error("every voxel has the colour index 0, which means that there is none; number the colours from 1");
}

/// The palette index of each cell of the scene. Only the chunks that hold a voxel take memory.
class ColourIndexGrid {
 public:
  using Indices = std::array<std::uint8_t, std::tuple_size_v<Chunk::Cells>>;

  explicit ColourIndexGrid(const WorldSize& size) : counts_(chunk_of(size - 1) + 1), chunks_(cell_count(counts_)) {}

  void set(const Cell& cell, std::uint8_t colour) {
    std::unique_ptr<Indices>& chunk = chunks_[index_of_chunk(chunk_of(cell))];
    if (!chunk) chunk = std::make_unique<Indices>();
    (*chunk)[Chunk::index(cell)] = colour;
    used_[colour] = true;
  }

  bool uses(std::size_t colour) const { return used_[colour]; }

  /// Null for a chunk with no voxels. Different chunks may be taken on different threads.
  std::unique_ptr<Indices> take(const ChunkPlace& place) { return std::move(chunks_[index_of_chunk(place)]); }

 private:
  int index_of_chunk(const ChunkPlace& place) const { return (place.y * counts_.z + place.z) * counts_.x + place.x; }

  ChunkPlace counts_;
  std::vector<std::unique_ptr<Indices>> chunks_;
  std::array<bool, 256> used_{};
};

Level decode_vox(LevelContent& content, const ImportOptions& /*options*/) {
  const VoxScene scene = read_vox_scene(content.bytes());
  const VoxBounds bounds = bounds_of(scene);
  const glm::i64vec3 extent = bounds.high - bounds.low + std::int64_t{1};
  const WorldSize size = checked_world_size(extent.x, extent.y, extent.z);

  ColourIndexGrid grid(size);
  for (const VoxInstance& instance : scene.instances) {
    VoxTransform transform = kStandUpright.after(instance.transform);
    transform.move -= bounds.low;
    for_each_voxel(scene.models[instance.model], [&](const glm::i64vec3& cell, std::uint8_t colour) {
      grid.set(Cell(transform.apply(cell)), colour);
    });
  }

  // The colours in use follow the built-in blocks, which stay there to build with.
  BlockTable kinds;
  std::array<Block, 256> blocks{};
  int id = id_of(Block::last_built_in);
  for (std::size_t colour = 1; colour < blocks.size(); ++colour) {
    if (!grid.uses(colour)) continue;
    if (++id == 256) ++id;  // A program that reads only the low bytes would take that for air.
    blocks[colour] = static_cast<Block>(id);
    const VoxMaterial& material = scene.materials[colour];
    kinds.define(blocks[colour], plain_colour_kind(material.applied_to(scene.palette[colour]), material.light_level));
  }

  World world(size, std::move(kinds), [&](const ChunkPlace& place, Chunk::Cells& cells) {
    if (const std::unique_ptr<ColourIndexGrid::Indices> indices = grid.take(place))
      std::ranges::transform(*indices, cells.begin(), [&](std::uint8_t colour) { return blocks[colour]; });
  });
  Environment environment;
  environment.surroundings = Surroundings::backdrop;
  world.set_environment(environment);
  return {std::move(world)};
}

/// A model has no block array: all of it counts as other data.
std::optional<std::uint64_t> vox_block_bytes(ByteSpan /*head*/) { return 0; }

}  // namespace

const LevelReader kVoxReader{"vox", ".vox", is_vox, vox_block_bytes, decode_vox};

}  // namespace softvox
