#include "game/blocks/growth.h"

#include <algorithm>
#include <limits>

#include "base/parallel.h"
#include "base/random.h"

namespace softvox {
namespace {

constexpr int kSpreadTries = 4;
constexpr Cell kSpreadLow{-1, -3, -1};
constexpr Cell kSpreadHigh{1, 1, 1};
constexpr Revision kNotAtRest = std::numeric_limits<Revision>::max();
constexpr int kTicksPerSurvey =
    128;  // Checking whether a chunk is at rest costs about as much as this many ticks' visits.

/// Applies the rules of plants to a world without changing it. A rule is off where the world redefines a block that it
/// names.
class Plants {
 public:
  Plants(const World& world, const BlockRoles& roles)
      : world_(world),
        has_grass_(roles.is_built_in(Block::grass) && roles.is_built_in(Block::dirt)),
        has_bushes_(has_grass_ && roles.is_built_in(Block::bush)) {}

  bool has_rules() const { return has_grass_; }

  void visit(const Cell& cell, Random& random, std::vector<BlockChange>& changes) const {
    const Block block = world_.at(cell);
    if (withers(cell, block)) {
      changes.push_back({cell, block == Block::grass ? Block::dirt : Block::air});
    } else if (block == Block::grass) {
      for (int tries = 0; tries < kSpreadTries; ++tries) {
        Cell near = cell;
        for (int axis = 0; axis < 3; ++axis) near[axis] += random.between(kSpreadLow[axis], kSpreadHigh[axis]);
        if (world_.at(near) == Block::dirt && world_.is_lit(near)) changes.push_back({near, Block::grass});
      }
    }
  }

  /// Whether no visit to the chunk can change anything.
  bool is_at_rest(const ChunkPlace& place) const {
    const Chunk& chunk = world_.chunk(place);
    if (!chunk.holds([](Block block) { return is_plant(block); })) return true;
    if (chunk.is_uniform()) return false;
    for (int index = 0; index < kCellsPerChunk; index += kChunkSide) {
      const BlockRow row = chunk.row(index);
      int plants = 0;  // The loop has no early exit, so that it is vectorised.
      for (int x = 0; x < kChunkSide; ++x) plants += is_plant(row[x]) ? 1 : 0;
      for (int x = 0; x < kChunkSide && plants > 0; ++x) {
        const Cell cell = cell_in(place, index + x);
        if (withers(cell, row[x]) || (row[x] == Block::grass && can_spread_from(cell))) return false;
      }
    }
    return true;
  }

 private:
  static bool is_plant(Block block) { return block == Block::grass || block == Block::bush; }

  bool withers(const Cell& cell, Block block) const {
    if (block == Block::grass) return !world_.is_lit(cell);
    if (block != Block::bush || !has_bushes_) return false;
    const Block ground = world_.at(cell - Cell(0, 1, 0));
    return !world_.is_lit(cell) || (ground != Block::dirt && ground != Block::grass);
  }

  bool can_spread_from(const Cell& cell) const {
    // Dirt blocks light, so the only lit dirt of a column is at its light level.
    for (int z = cell.z + kSpreadLow.z; z <= cell.z + kSpreadHigh.z; ++z)
      for (int x = cell.x + kSpreadLow.x; x <= cell.x + kSpreadHigh.x; ++x) {
        const int y = world_.light_level(x, z);
        if (y >= cell.y + kSpreadLow.y && y <= cell.y + kSpreadHigh.y && world_.at({x, y, z}) == Block::dirt)
          return true;
      }
    return false;
  }

  const World& world_;
  bool has_grass_;
  bool has_bushes_;
};

/// Returns a number that rises whenever anything changes that a chunk's plants depend on. A chunk's own revision covers
/// one cell around it, but grass spreads three cells down, so the chunk below counts too.
Revision surroundings_revision(const World& world, int index) {
  const int below = index - world.chunk_counts().x * world.chunk_counts().z;
  return std::max(world.chunk_revision(index), below >= 0 ? world.chunk_revision(below) : 0);
}

}  // namespace

int visits_in_chunk(Tick tick, int chunk_index) {
  // Chunks are out of step with each other, so that every tick has about the same total.
  const Tick step = (tick + chunk_index) % kTicksPerVisit;
  return static_cast<int>((step + 1) * kCellsPerChunk / kTicksPerVisit - step * kCellsPerChunk / kTicksPerVisit);
}

std::vector<BlockChange> Growth::changes(const World& world, const BlockRoles& roles, Tick tick, std::uint64_t seed) {
  const Plants plants(world, roles);
  if (!plants.has_rules()) return {};
  const auto survey = [&](int index) {
    at_rest_[index] = plants.is_at_rest(world.chunk_place(index)) ? surroundings_revision(world, index) : kNotAtRest;
  };
  if (std::ssize(at_rest_) != world.chunk_total()) {
    at_rest_.resize(world.chunk_total());
    parallel_for(world.chunk_total(), survey);
  }

  std::vector<BlockChange> changes;
  for (int index = 0; index < world.chunk_total(); ++index) {
    if (at_rest_[index] == surroundings_revision(world, index)) continue;
    if ((tick + index) % kTicksPerSurvey == 0) survey(index);
    const ChunkPlace place = world.chunk_place(index);
    Random random(Random(seed + index).bits());
    for (int visits = visits_in_chunk(tick, index); visits > 0; --visits)
      plants.visit(cell_in(place, random.below(kCellsPerChunk)), random, changes);
  }
  return changes;
}

}  // namespace softvox
