#include "world/terrain/columns.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/parallel.h"

namespace softvox {

World world_of_columns(const WorldSize& size, int sea_level, const ColumnSource& source, Underground* underground) {
  const ChunkPlace counts = chunk_counts_of(size);
  const int stacks = counts.x * counts.z;
  std::vector<Chunk> chunks(cell_count(counts));
  parallel_for(stacks, [&](int index) {
    const Cell first = first_cell_of({index % counts.x, 0, index / counts.x});
    Stack stack(size, sea_level, first, source(first - Cell(1, 0, 1)));
    if (underground) underground->shape(stack);
    for (std::size_t y = 0; y < stack.chunks().size(); ++y) chunks[y * stacks + index] = Chunk(stack.chunks()[y]);
  });

  BlockTable kinds;
  kinds.add_torch_and_lamp();
  World world(size, kinds, std::move(chunks));
  Environment environment;
  environment.surroundings = Surroundings::sea;
  environment.sea_level = sea_level;
  world.set_environment(environment);
  return world;
}

double distance_inland(const WorldSize& size, double belt, int x, int z) {
  const auto into_belt = [&](int at, int side) {
    return std::max(0.0, 1 - std::min(at + 0.5, side - at - 0.5) / belt);
  };
  return 1 - glm::length(glm::dvec2(into_belt(x, size.x), into_belt(z, size.z)));
}

}  // namespace softvox
