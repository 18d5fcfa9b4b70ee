#include "softvox/engine/world.h"

#include <bitset>
#include <limits>
#include <utility>

#include "base/parallel.h"
#include "formats/array/array_world.h"
#include "formats/output_guard.h"
#include "shot/shot_options.h"
#include "world_state.h"

namespace softvox::engine {
namespace {

constexpr int kBlockIds = std::numeric_limits<std::uint16_t>::max() + 1;

glm::ivec3 vector_of(const auto& triple) { return {triple.x, triple.y, triple.z}; }

void check_cell(const softvox::World& world, const glm::i64vec3& cell) {
  const glm::i64vec3 last(world.size() - 1);
  if (cell != glm::clamp(cell, glm::i64vec3(0), last))
    throw bad_argument("the cell {},{},{} is outside the world, which runs from 0,0,0 to {},{},{}", cell.x, cell.y,
                       cell.z, last.x, last.y, last.z);
}

/// Returns the box's last cell.
softvox::Cell check_box(const softvox::World& world, const Cell& corner, const Size& size, std::size_t blocks) {
  failing_as<ArgumentError>([&] { check_world_size(vector_of(size)); });
  const glm::i64vec3 last = glm::i64vec3(vector_of(corner)) + glm::i64vec3(vector_of(size) - 1);
  check_cell(world, vector_of(corner));
  check_cell(world, last);
  if (std::cmp_not_equal(blocks, cell_count(vector_of(size))))
    throw bad_argument("a box of {}x{}x{} has {} blocks, not {}", size.x, size.y, size.z, cell_count(vector_of(size)),
                       blocks);
  return last;
}

}  // namespace

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(const World& other) : World(other.state_->copy()) {}
World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

World World::empty(const Size& size) {
  BlockTable kinds;
  kinds.add_torch_and_lamp();
  SavedGame saved =
      failing_as<ArgumentError>([&] { return game_from_level({softvox::World(vector_of(size), kinds)}); });
  saved.game.set_physics(true);  // It is off only in worlds that other programs made.
  return World(std::make_unique<State>(std::move(saved)));
}

World World::generate(std::int64_t seed, const Size& size, std::string_view terrain) {
  return failing_as<ArgumentError>([&] {
    softvox::Shot shot;
    shot.world.seed = seed;
    shot.world.size = vector_of(size);
    naming_option("terrain", [&] { find_option(shot_options(), "terrain")->set(shot, terrain); });
    check_world_size(shot.world.size);
    return World(std::make_unique<State>(open_world(shot.world, {})));
  });
}

World World::load(const std::filesystem::path& file, const ArrayOptions& options) {
  const ImportOptions import{.array = checked_array_options(options)};
  std::vector<std::string> notices;
  const auto notify = [&](const std::string& line) { notices.push_back(line); };
  World world(std::make_unique<State>(failing_as<FileError>([&] { return load_game(file, notify, import); })));
  world.state_->notices = std::move(notices);
  return world;
}

World World::decode(std::span<const std::byte> file, const ArrayOptions& options) {
  const ImportOptions import{.array = checked_array_options(options)};
  return failing_as<FileError>([&] {
    Level level = decode_level({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()}, import);
    const std::string stand_ins = describe_stand_ins(level);
    World world(std::make_unique<State>(game_from_level(std::move(level))));
    if (!stand_ins.empty()) world.state_->notices = {stand_ins};
    return world;
  });
}

World World::from_array(const Array& array, const ArrayOptions& options) {
  const softvox::ArrayOptions checked = checked_array_options(options);
  if (array.data == nullptr || array.strides.size() != array.shape.size())
    throw bad_argument("expected an array with data, and with a stride for each of its {} axes", array.shape.size());
  return failing_as<ArgumentError>([&] {
    const VoxelArray voxels{static_cast<const std::uint8_t*>(array.data), parse_element_type(array.type), array.shape,
                            array.strides};
    return World(std::make_unique<State>(game_from_level(level_from_array(voxels, checked))));
  });
}

void World::save(const std::filesystem::path& file) const {
  failing_as<FileError>([&] {
    if (!has_extension(file, {".cw"}))
      throw softvox::Error("{}: softvox writes only ClassicWorld; end the name in .cw", file.string());
    OutputGuard().add_output(file, FileKind::world);
    save_level(file, level_from_game(state_->saved()));
  });
}

std::span<const std::string> World::notices() const { return state_->notices; }

Size World::size() const {
  const WorldSize& size = state_->cells().size();
  return {size.x, size.y, size.z};
}

Block World::block(std::string_view name) const {
  const BlockTable& kinds = state_->kinds();
  const auto kind_name = [&](int id) -> const std::string& { return kinds[static_cast<softvox::Block>(id)].name; };
  for (int id = 0; id < kinds.size(); ++id)
    if (kind_name(id) == name) return static_cast<Block>(id);
  for (int id = 0; id < kinds.size(); ++id)
    if (same_ignoring_case(kind_name(id), name)) return static_cast<Block>(id);
  std::string names = kind_name(0);
  for (int id = 1; id < kinds.size(); ++id)
    if (kinds.is_defined(static_cast<softvox::Block>(id))) names += ", " + kind_name(id);
  throw bad_argument("this world has no block named {}; choose from {}", in_quotes(name), names);
}

std::string World::name_of(Block block) const { return state_->kinds()[static_cast<softvox::Block>(block)].name; }

Block World::define(const BlockDefinition& definition) {
  int id = state_->kinds().size() < kBlockIds ? state_->kinds().size() : 1;
  while (id < kBlockIds && state_->kinds().is_defined(static_cast<softvox::Block>(id))) ++id;
  if (id == kBlockIds) throw bad_argument("all {} ids of this world are taken", kBlockIds);
  define(static_cast<Block>(id), definition);
  return static_cast<Block>(id);
}

void World::define(Block block, const BlockDefinition& definition) {
  if (block == Block::air) throw bad_argument("0 is always air; define another id");
  state_->define(static_cast<softvox::Block>(block), checked_kind(definition));
}

Block World::at(const Cell& cell) const { return static_cast<Block>(state_->cells().at(vector_of(cell))); }

void World::set(const Cell& cell, Block block) { fill(cell, cell, block); }

void World::fill(const Cell& corner, const Cell& opposite, Block block) {
  for (const Cell& cell : {corner, opposite}) check_cell(state_->cells(), vector_of(cell));
  state_->make_known(static_cast<softvox::Block>(block));
  state_->game_to_edit().fill(glm::min(vector_of(corner), vector_of(opposite)),
                              glm::max(vector_of(corner), vector_of(opposite)), static_cast<softvox::Block>(block));
}

void World::read(const Cell& corner, const Size& size, std::span<Block> blocks) const {
  const softvox::World& cells = state_->cells();
  check_box(cells, corner, size, blocks.size());
  const auto read_row = [&](int number) {
    auto* const row = reinterpret_cast<softvox::Block*>(&blocks[static_cast<std::size_t>(number) * size.x]);
    cells.read_row({corner.x, corner.y + number / size.z, corner.z + number % size.z}, {row, row + size.x});
  };
  constexpr int kCellsPerTask = 1 << 16;
  parallel_for(size.y * size.z, read_row, kCellsPerTask / size.x);
}

void World::write(const Cell& corner, const Size& size, std::span<const Block> blocks) {
  const softvox::Cell last = check_box(state_->cells(), corner, size, blocks.size());
  std::vector<softvox::Block> ids(blocks.size());
  std::bitset<kBlockIds> is_known;
  for (std::size_t at = 0; at < ids.size(); ++at) {
    ids[at] = static_cast<softvox::Block>(blocks[at]);
    if (is_known[id_of(ids[at])]) continue;
    state_->make_known(ids[at]);
    is_known.set(id_of(ids[at]));
  }
  state_->game_to_edit().write(vector_of(corner), last, ids);
}

void World::play(const std::filesystem::path& replay) {
  softvox::Shot shot;
  shot.replay = replay;
  state_->play(shot);
}

void World::tick(std::int64_t ticks) {
  softvox::Shot shot;
  shot.ticks = ticks;
  failing_as<ArgumentError>([&] { check_shot(shot); });
  state_->play(shot);
}

Image World::render(const Shot& shot) {
  softvox::Image image;
  state_->with_stage(checked_shot(shot), [&](const Stage& stage, GameDrawer& drawer, const softvox::Shot& ready) {
    image = stage.draw(drawer, ready);
  });
  return Internals::image_from(std::move(image));
}

void World::render(const Shot& shot, const raster::Target& target) {
  Shot sized = shot;
  sized.width = target.width;
  sized.height = target.height;
  state_->with_stage(checked_shot(sized), [&](const Stage& stage, GameDrawer& drawer, const softvox::Shot& ready) {
    stage.draw(drawer, ready, target);
  });
}

int World::chunks_meshed() const { return state_->chunks_meshed; }

}  // namespace softvox::engine
