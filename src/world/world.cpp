#include "world/world.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/error.h"
#include "base/parallel.h"
#include "world/column_scan.h"
#include "world/flat_array.h"

namespace softvox {
namespace {

const WorldSize& checked(const WorldSize& size) {
  check_world_size(size);
  return size;
}

/// Changes the cells of a chunk that are in `part`, a row at a time.
void write_rows(Chunk& chunk, const CellBox& part, const World::RowSource& source) {
  Chunk::Cells cells = chunk.unpacked();
  for_each_cell(part.first, {part.first.x, part.last.y, part.last.z}, [&](const Cell& start) {
    source(start, std::span(cells).subspan(Chunk::index(start), part.size().x));
  });
  chunk = Chunk(cells);
}

/// Takes in a column's next block, from the top down. Returns whether no lower block matters.
bool add_to_column(ColumnLight& light, const BlockKind& kind, int y) {
  if (light.canopy == 0 && (kind.blocks_light || kind.is_foliage())) light.canopy = static_cast<std::int16_t>(y);
  if (kind.blocks_light) light.blocker = static_cast<std::int16_t>(y);
  return kind.blocks_light;
}

}  // namespace

void check_world_size(const WorldSize& size) {
  if (is_valid_world_size(size)) return;
  if (glm::clamp(size, 1, kMaxWorldSide) != size)
    throw Error("the world is {}x{}x{}, but each side must be from 1 to {} blocks", size.x, size.y, size.z,
                kMaxWorldSide);
  throw Error("the world is {}x{}x{}, but must have at most {} cells", size.x, size.y, size.z, kMaxWorldCells);
}

World::World(const WorldSize& size, BlockTable kinds)
    : size_(checked(size)),
      chunk_counts_(chunk_counts_of(size)),
      kinds_(std::make_shared<const BlockTable>(std::move(kinds))),
      chunks_(cell_count(chunk_counts_)),
      columns_(static_cast<std::size_t>(chunk_counts_.x) * chunk_counts_.z * kColumnsPerStack),
      chunk_revisions_(cell_count(chunk_counts_)) {}

World::World(const WorldSize& size, BlockTable kinds, const ChunkSource& source) : World(size, std::move(kinds)) {
  change_chunks(bounds(), [&](Chunk& chunk, const CellBox& part) {
    Chunk::Cells cells{};
    source(chunk_of(part.first), cells);
    chunk = Chunk(cells);
  });
}

World::World(const WorldSize& size, BlockTable kinds, std::vector<Chunk> chunks) : World(size, std::move(kinds)) {
  invariant(std::ssize(chunks) == chunk_total(), "there is a chunk for each place");
  for (std::size_t index = 0; index < chunks.size(); ++index) chunks_.edit(index) = std::move(chunks[index]);
  relight(bounds());
}

World World::from_bytes(const WorldSize& size, BlockTable kinds, std::span<const std::uint8_t> low,
                        std::span<const std::uint8_t> high) {
  invariant(std::ssize(low) == cell_count(checked(size)), "there is a byte for each cell");
  std::vector<Chunk> chunks = chunks_of_layers(size, low);
  if (!high.empty()) add_high_bytes(chunks, chunks_of_layers(size, high));
  return {size, std::move(kinds), std::move(chunks)};
}

void World::change_chunks(const CellBox& box, const std::function<void(Chunk&, const CellBox&)>& change) {
  invariant(contains(box.first) && contains(box.last) && !box.is_empty(), "the box is in the world");
  std::vector<std::pair<Chunk*, ChunkPlace>> touched;
  for_each_cell(chunk_of(box.first), chunk_of(box.last),
                [&](const ChunkPlace& place) { touched.emplace_back(&chunks_.edit(chunk_index(place)), place); });
  parallel_for(static_cast<int>(touched.size()),
               [&](int at) { change(*touched[at].first, intersection(box, cells_of(touched[at].second))); });
  relight(box);
}

void World::relight(const CellBox& box) {
  const CellBox feet{chunk_of({box.first.x, 0, box.first.z}), chunk_of({box.last.x, 0, box.last.z})};
  const int first_page = chunk_index(feet.first) / kStacksPerPage;
  parallel_for(chunk_index(feet.last) / kStacksPerPage - first_page + 1, [&](int page) {
    for (int stack = 0; stack < kStacksPerPage; ++stack)
      if (const ChunkPlace foot = chunk_place((first_page + page) * kStacksPerPage + stack); feet.contains(foot))
        relight_stack(foot);
  });
}

void World::relight_stack(const ChunkPlace& foot) {
  ChunkPlace top(foot.x, chunk_counts_.y - 1, foot.z);
  while (top.y > 0 && chunk(top).is_air()) --top.y;
  const CellBox cells = intersection(cells_of(top), bounds());
  prefetch_surface(*this, cells.first.x, cells.first.z);
  for (Cell start(cells.first.x, cells.last.y, cells.first.z); start.z <= cells.last.z; ++start.z) {
    ColumnLight* const row = &columns_.edit(column_index(start.x, start.z));
    std::fill_n(row, kChunkSide, ColumnLight());
    scan_columns_down(*this, start,
                      [&](int x, int y, Block block) { return add_to_column(row[x], kinds()[block], y); });
  }
}

void World::set_kinds(BlockTable kinds) {
  set_unused_kinds(std::move(kinds));
  relight(bounds());
  ++revision_;
  mark_changed(Cell(0), size_ - 1);
}

void World::set_environment(const Environment& environment) {
  Environment before = std::exchange(environment_, environment);
  ++revision_;
  // These colours are not on any block. A server with days and nights changes them all the time.
  for (const auto colour : {&Environment::sky, &Environment::fog, &Environment::cloud})
    before.*colour = environment.*colour;
  if (before != environment) mark_changed(Cell(0), size_ - 1);
}

[[gnu::flatten]] bool World::set(const Cell& cell, Block block) {
  if (!contains(cell) || at(cell) == block) return false;
  chunks_.edit(chunk_index(chunk_of(cell))).set(Chunk::index(cell), block);
  ++revision_;
  mark_changed(cell, cell);

  const ColumnLight old = columns_[column_index(cell.x, cell.z)];
  if (cell.y < old.blocker) return true;
  ColumnLight light;
  if (cell.y == old.blocker || cell.y == old.canopy) {
    light = light_from(cell.x, cell.z, old.canopy);
  } else {
    if (block != Block::air) add_to_column(light, kinds()[block], cell.y);
    light = {std::max(light.blocker, old.blocker), std::max(light.canopy, old.canopy)};
  }
  columns_.edit(column_index(cell.x, cell.z)) = light;
  for (const auto height : {&ColumnLight::blocker, &ColumnLight::canopy}) {
    const auto [low, high] = std::minmax(light.*height, old.*height);
    if (low != high) mark_changed({cell.x, low, cell.z}, {cell.x, high - 1, cell.z});
  }
  return true;
}

void World::write(const CellBox& box, const RowSource& source) {
  change_chunks(box, [&](Chunk& chunk, const CellBox& part) { write_rows(chunk, part, source); });
  mark_changed_down_from(box);
}

void World::fill(const CellBox& box, Block block) {
  change_chunks(box, [&](Chunk& chunk, const CellBox& part) {
    if (part.size() == Cell(kChunkSide))
      chunk = Chunk(block);
    else
      write_rows(chunk, part, [&](const Cell& /*start*/, std::span<Block> row) { std::ranges::fill(row, block); });
  });
  mark_changed_down_from(box);
}

void World::resize(const CellBox& bounds) {
  const CellBox kept = intersection(bounds, this->bounds());
  World resized(bounds.size(), kinds(), [&](const ChunkPlace& place, Chunk::Cells& cells) {
    const CellBox part = intersection(cells_of(place).moved(bounds.first), kept);
    if (part.is_empty()) return;
    bool all_air = true;  // Most of a large model is.
    for_each_cell(chunk_of(part.first), chunk_of(part.last),
                  [&](const ChunkPlace& old) { all_air = all_air && chunk(old).is_air(); });
    if (all_air) return;
    for_each_cell(part.first, part.last,
                  [&](const Cell& cell) { cells[Chunk::index(cell - bounds.first)] = at(cell); });
  });
  resized.environment_ = environment_;
  resized.revision_ = revision_;
  resized.mark_changed_down_from(resized.bounds());
  *this = std::move(resized);
}

void World::read_row(const Cell& start, std::span<Block> row) const {
  invariant(contains(start) && std::ssize(row) <= size_.x - start.x, "the row is in the world");
  for (Cell cell = start; !row.empty();) {
    const BlockRow stored = chunk(chunk_of(cell)).row(Chunk::index(cell));
    const int offset = cell.x % kChunkSide;
    const int count = std::min(kChunkSide - offset, static_cast<int>(row.size()));
    if (count == kChunkSide)
      std::memcpy(row.data(), stored.data(), sizeof stored);  // A copy of a known size needs no call.
    else
      std::memcpy(row.data(), &stored[offset], count * sizeof(Block));
    row = row.subspan(count);
    cell.x += count;
  }
}

ColumnLight World::light_from(int x, int z, int from_y) const {
  ColumnLight light;
  for (int top = from_y; top > 0; top -= top % kChunkSide + 1) {
    const Chunk& part = chunk(chunk_of({x, top, z}));
    const int bottom = part.is_uniform() ? top : top - top % kChunkSide;
    for (int y = top; y >= bottom; --y) {
      const Block block = part.at(Chunk::index({x, y, z}));
      if (block != Block::air && add_to_column(light, kinds()[block], y)) return light;
    }
  }
  return light;
}

void World::mark_changed(const Cell& first, const Cell& last) {
  const ChunkPlace from = chunk_of(first - 1);
  const ChunkPlace to = chunk_of(last + 1);
  const auto mark = [&](const ChunkPlace& place) { chunk_revisions_[chunk_index(place)] = revision_; };
  if (from == to) return mark(from);
  for_each_cell(glm::max(from, 0), glm::min(to, chunk_counts_ - 1), mark);
}

void World::mark_changed_down_from(const CellBox& box) {
  ++revision_;
  mark_changed({box.first.x, 0, box.first.z}, box.last);
}

Liquid liquid_at(const World& world, const Point& point) {
  const Cell cell = cell_at(point);
  const Liquid liquid = world.kind_at(cell).liquid;
  const bool submerged = point.y - cell.y < 1 - kLiquidDrop || world.kind_at(cell + Cell(0, 1, 0)).liquid == liquid;
  return submerged ? liquid : Liquid::none;
}

}  // namespace softvox
