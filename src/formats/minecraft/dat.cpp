#include "formats/minecraft/dat.h"

#include <algorithm>
#include <utility>

#include "encoding/byte_io.h"
#include "encoding/java_stream.h"
#include "formats/stored_spawn.h"
#include "formats/surroundings.h"

namespace softvox {
namespace {

constexpr std::string_view kDatMagic = "\x27\x1b\xb7\x88";
constexpr std::uint16_t kJavaStreamMagic = 0xACED;

bool is_dat(ByteSpan head) { return text_of(head).starts_with(kDatMagic); }

template <class Value>
std::optional<Value> dat_field(const JavaFields& fields, std::string_view name) {
  const auto found = fields.find(name);
  const Value* const value = found == fields.end() ? nullptr : std::get_if<Value>(&found->second);
  return value ? std::optional(*value) : std::nullopt;
}

/// Reads any layout into the fields of the newest one. If that throws, `fields` holds what came before the fault.
void read_dat_fields(ByteSpan content, JavaFields& fields) {
  ByteReader reader(content, std::endian::big);
  WorldSize size = kBareDatSize;
  if (is_dat(content)) {
    reader.take(kDatMagic.size());
    const int version = reader.read<std::uint8_t>();
    if (version == 2 && ByteReader(reader).read<std::uint16_t>() == kJavaStreamMagic)
      return read_java_object(reader.rest(), fields);
    if (version != 1)
      throw Error(
          "this is a variant of Classic's format (version {}{}) that softvox does not read; it may come from a port of "
          "the game, so export the world from there in another format",
          version, version == 2 ? ", with no Java object" : "");
    reader.text<std::uint16_t>();  // The name,
    reader.text<std::uint16_t>();  // the creator,
    reader.read<std::int64_t>();   // and the time.
    for (const int axis : {0, 2, 1}) size[axis] = reader.read<std::uint16_t>();
  }
  fields = {{"width", std::int64_t{size.x}}, {"depth", std::int64_t{size.y}}, {"height", std::int64_t{size.z}}};
  fields["blocks"] = reader.take(cell_count(checked_world_size(size.x, size.y, size.z)));
}

/// Classic calls the vertical size depth.
std::optional<WorldSize> dat_size(const JavaFields& fields) {
  const auto x = dat_field<std::int64_t>(fields, "width");
  const auto y = dat_field<std::int64_t>(fields, "depth");
  const auto z = dat_field<std::int64_t>(fields, "height");
  return x && y && z ? std::optional(checked_world_size(*x, *y, *z)) : std::nullopt;
}

std::optional<Spawn> dat_spawn(const JavaFields& fields, const World& world) {
  const auto x = dat_field<std::int64_t>(fields, "xSpawn");
  const auto y = dat_field<std::int64_t>(fields, "ySpawn");
  const auto z = dat_field<std::int64_t>(fields, "zSpawn");
  if (!x || !y || !z) return std::nullopt;
  if (*x == 0 && *y == 0 && *z == 0) return find_spawn(world);  // It was never set.
  return spawn_in(world, {{*x, *y, *z}, dat_field<double>(fields, "rotSpawn").value_or(0), 0});
}

void apply_dat_environment(const JavaFields& fields, World& world) {
  const auto unless_zero = [&](std::string_view name) {
    const std::optional<std::int64_t> value = dat_field<std::int64_t>(fields, name);
    return value == 0 ? std::nullopt : value;
  };
  const auto colour = [&](std::string_view name) -> std::optional<Pixel> {
    return unless_zero(name) ? std::optional(opaque_colour(*unless_zero(name))) : std::nullopt;
  };
  Environment colours;
  colours.sky = colour("skyColor");
  colours.fog = colour("fogColor");
  colours.cloud = colour("cloudColor");
  world.set_environment(guess_sea(colours, unless_zero("waterLevel").value_or(world.size().y / 2), world));
}

std::optional<std::uint64_t> dat_block_bytes(ByteSpan head) {
  JavaFields fields;
  try {
    read_dat_fields(head, fields);
  } catch (const CutShort&) {
    // A head is meant to end too soon. The size comes before the blocks in every layout.
  }
  const std::optional<WorldSize> size = dat_size(fields);
  return size ? std::optional<std::uint64_t>(cell_count(*size)) : std::nullopt;
}

std::optional<CellArray> find_dat_cell_array(ByteSpan head) {
  JavaFields fields;
  try {
    read_dat_fields(head, fields);
  } catch (const CutShort& cut) {
    const std::optional<WorldSize> size = dat_size(fields);
    if (size && std::cmp_equal(cut.wanted, cell_count(*size)))
      return CellArray{head.size() - cut.left, cut.wanted, size};
  }
  return std::nullopt;
}

Level decode_dat(LevelContent& content, const ImportOptions& /*options*/) {
  JavaFields fields;
  read_dat_fields(content.bytes(), fields);
  const std::optional<WorldSize> size = dat_size(fields);
  const std::optional<ByteSpan> blocks = dat_field<ByteSpan>(fields, "blocks");
  if (!size || !blocks) throw damaged("the Classic world has no {}", size ? "blocks" : "size");
  Level level{World(*size, {}, content.take_chunks(*size, *blocks))};
  apply_dat_environment(fields, level.world);
  level.spawn = dat_spawn(fields, level.world);
  return level;
}

}  // namespace

bool is_bare_dat(ByteSpan content) {
  constexpr int kCellsPerUnknownId = 8;  // Text and other data have far more bytes that are no block's id.
  if (std::ssize(content) != cell_count(kBareDatSize)) return false;
  const auto unknown = std::ranges::count_if(content, [](std::uint8_t id) { return id > id_of(Block::last_built_in); });
  return unknown < std::ssize(content) / kCellsPerUnknownId;
}

const LevelReader kDatReader{"dat", ".dat, .mine", is_dat, dat_block_bytes, decode_dat, find_dat_cell_array};

}  // namespace softvox
