#include "mesh/neighbourhood.h"

#include <algorithm>
#include <cstring>

namespace softvox {

Neighbourhood::Neighbourhood(const World& world, const BlockForms& forms, const ChunkPlace& place)
    : forms_(forms), first_cell_(first_cell_of(place)), has_tinted_sun_(world.environment().sunlight.has_value()) {
  const Cell& first = first_cell_;
  for (const int dx : {0, 1})
    if (const ChunkPlace at = place + ChunkPlace(dx, 0, 0); world.has_chunk(at)) world.chunk(at).prefetch();
  for (int z = first.z - 1; z <= first.z + kChunkSide; ++z) {
    std::array<ColumnLight, kSide>& row = columns_[z - first.z + 1];
    row.front() = world.column_light(first.x - 1, z);
    row.back() = world.column_light(first.x + kChunkSide, z);
    if (world.contains({first.x, 0, z})) std::ranges::copy(world.column_lights(first.x, z), &row[1]);
  }
  copy_blocks(world, place);
  classify_rows();
  layers_with_faces_ = find_layers_with_faces();
}

void Neighbourhood::copy_blocks(const World& world, const ChunkPlace& place) {
  const Chunk outside;
  for_each_cell({0, -1, -1}, {0, 1, 1}, [&](const ChunkPlace& step) {
    const auto rows_at = [&](int dx) {
      const ChunkPlace at = place + step + ChunkPlace(dx, 0, 0);
      return (world.has_chunk(at) ? world.chunk(at) : outside).distinct_rows();
    };
    const Chunk::DistinctRows left = rows_at(-1);
    const Chunk::DistinctRows middle = rows_at(0);
    const Chunk::DistinctRows right = rows_at(1);
    const Cell first = glm::max(step * kChunkSide, -1);
    const Cell last = glm::min(step * kChunkSide + (kChunkSide - 1), kChunkSide);
    for_each_cell(first, {0, last.y, last.z}, [&](const Cell& start) {
      std::array<Block, kSide>& row = blocks_[index(start.y, start.z)];
      const int from = Chunk::index(start) / kChunkSide;
      row.front() = left.block(left.numbers[from], kChunkSide - 1);
      row.back() = right.block(right.numbers[from], 0);
      std::memcpy(&row[1], middle[middle.numbers[from]].data(), sizeof(BlockRow));
    });
  });
}

void Neighbourhood::classify_rows() {
  for (int at = 0; at < kSide * kSide; ++at) {
    repeats_[at] = at > 0 && std::memcmp(&blocks_[at], &blocks_[at - 1], sizeof blocks_[at]) == 0;
    if (repeats_[at]) {
      rows_[at] = rows_[at - 1];
      continue;
    }
    std::uint64_t classes = 0;
    for (int x = 0; x < kSide; ++x) classes |= forms_[blocks_[at][x]].classes << x;
    const auto field = [&](std::uint64_t bit) {
      return static_cast<std::uint32_t>(classes / bit) & ((1U << kSide) - 1);
    };
    const std::uint32_t opaque = field(BlockForm::kOpaqueClass);
    const std::uint32_t liquid = field(BlockForm::kLiquidClass);
    const std::uint32_t other = field(BlockForm::kOtherClass);
    rows_[at] = {opaque | liquid | other, opaque, liquid & ~other, liquid & other};
  }
}

std::uint32_t Neighbourhood::find_layers_with_faces() const {
  constexpr std::uint32_t kWholeRow = (1 << kSide) - 1;
  std::uint32_t filled = 0;
  std::uint32_t rock = 0;
  std::uint32_t water = 0;
  for (int y = -1; y <= kChunkSide; ++y) {
    Row layer{0, kWholeRow, kWholeRow, 0};
    for (int z = -1; z <= kChunkSide; ++z)
      layer = {layer.filled | row(y, z).filled, layer.opaque & row(y, z).opaque, layer.water & row(y, z).water, 0};
    filled |= (layer.filled != 0 ? 1U : 0U) << (y + 1);
    rock |= (layer.opaque == kWholeRow ? 1U : 0U) << (y + 1);
    water |= (layer.water == kWholeRow ? 1U : 0U) << (y + 1);
  }
  const auto within = [](std::uint32_t layers) { return layers & layers << 1 & layers >> 1; };
  return (filled & ~within(rock) & ~within(water)) >> 1 & ((1U << kChunkSide) - 1);
}

}  // namespace softvox
