#include "golden/blocks/block_difference.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include "base/parallel.h"

namespace softvox {
namespace {

/// Gives each id of any number of tables a number, which is the same for the ids that mean the same block.
class BlockMeanings {
 public:
  /// Indexed by id.
  std::vector<int> numbers_for(const BlockTable& kinds) {
    // An undefined id means only itself.
    std::vector<int> numbers(kIdCount);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (int id = 0; id < kinds.size(); ++id)
      if (kinds.is_defined(static_cast<Block>(id))) numbers[id] = number_of(kinds[static_cast<Block>(id)]);
    return numbers;
  }

 private:
  static constexpr int kIdCount = std::numeric_limits<std::underlying_type_t<Block>>::max() + 1;

  int number_of(const BlockKind& kind) {
    std::vector<std::pair<const BlockKind*, int>>& namesakes = by_name_[kind.name];
    for (const auto& [known, number] : namesakes)
      if (*known == kind) return number;
    return namesakes.emplace_back(&kind, next_number_++).second;
  }

  std::map<std::string_view, std::vector<std::pair<const BlockKind*, int>>> by_name_;
  int next_number_ = kIdCount;
};

/// One of the two worlds that are compared.
struct ComparedWorld {
  const World& world;
  std::vector<int> meanings;

  int depth_at(int y) const { return y < world.size().y ? world.size().z : 0; }
  int width_at(int y, int z) const { return z < depth_at(y) ? world.size().x : 0; }

  /// Fills `row`, with air past the world's own end.
  void read_row(int y, int z, int width, std::vector<Block>& row) const {
    row.assign(width, Block::air);
    if (width_at(y, z) > 0) world.read_row({0, y, z}, std::span(row).first(world.size().x));
  }
};

struct DifferingCells {
  std::int64_t count = 0;
  Cell least{kMaxWorldSide};
  Cell greatest{0};
  std::vector<Cell> first;

  void add(const Cell& cell) {
    ++count;
    least = glm::min(least, cell);
    greatest = glm::max(greatest, cell);
    if (first.size() < BlockDifference::kMaxListed) first.push_back(cell);
  }
};

DifferingCells compare_layer(const ComparedWorld& before, const ComparedWorld& after, int y) {
  DifferingCells cells;
  std::vector<Block> old_row;
  std::vector<Block> new_row;
  for (int z = 0; z < std::max(before.depth_at(y), after.depth_at(y)); ++z) {
    const int width = std::max(before.width_at(y, z), after.width_at(y, z));
    before.read_row(y, z, width, old_row);
    after.read_row(y, z, width, new_row);
    for (int x = 0; x < width; ++x)
      if (before.meanings[id_of(old_row[x])] != after.meanings[id_of(new_row[x])]) cells.add({x, y, z});
  }
  return cells;
}

std::string with_sides(const WorldSize& size) { return fmt::format("{}x{}x{}", size.x, size.y, size.z); }

}  // namespace

std::string block_label(const BlockTable& kinds, Block block) {
  return kinds.is_defined(block) ? kinds[block].name : fmt::format("block {}", id_of(block));
}

BlockDifference compare_blocks(const World& before, const World& after) {
  BlockMeanings meanings;
  const ComparedWorld old_world{before, meanings.numbers_for(before.kinds())};
  const ComparedWorld new_world{after, meanings.numbers_for(after.kinds())};
  std::vector<DifferingCells> layers(std::max(before.size().y, after.size().y));
  parallel_for(static_cast<int>(layers.size()), [&](int y) { layers[y] = compare_layer(old_world, new_world, y); });

  BlockDifference difference{before.size(), after.size()};
  for (const DifferingCells& layer : layers) {
    if (layer.count == 0) continue;
    difference.low = difference.differing_blocks == 0 ? layer.least : glm::min(difference.low, layer.least);
    difference.high = glm::max(difference.high, layer.greatest + 1);
    difference.differing_blocks += layer.count;
    for (const Cell& cell : layer.first)
      if (difference.changes.size() < BlockDifference::kMaxListed)
        difference.changes.push_back(
            {cell, block_label(before.kinds(), before.at(cell)), block_label(after.kinds(), after.at(cell))});
  }
  return difference;
}

std::string describe_block_difference(const BlockDifference& difference) {
  if (difference.matches()) return fmt::format("all {} blocks are equal", cell_count(difference.size_after));
  std::string text;
  if (difference.size_before != difference.size_after)
    text = fmt::format("the size changed from {} to {}, and ", with_sides(difference.size_before),
                       with_sides(difference.size_after));
  if (difference.differing_blocks == 0) return text + "no block differs";
  const Cell& low = difference.low;
  return fmt::format("{}{} {}, within {} at {},{},{}", text, difference.differing_blocks,
                     difference.differing_blocks == 1 ? "block differs" : "blocks differ",
                     with_sides(difference.high - low), low.x, low.y, low.z);
}

std::string describe_change(const ChangedBlock& change) {
  return fmt::format("{},{},{}: {} {}", change.cell.x, change.cell.y, change.cell.z, change.before,
                     change.before == change.after ? "has another definition" : "became " + change.after);
}

}  // namespace softvox
