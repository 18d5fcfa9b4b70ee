#include "formats/mcgalaxy/server_files.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text_lines.h"
#include "formats/block_definition.h"
#include "os/file.h"
#include "os/path.h"

namespace softvox {
namespace {

constexpr std::size_t kMaxServerFileBytes = 16 * kMebibyte;

/// The numbers and flags of one JSON object. MCGalaxy matches their names in either case.
class JsonFields {
 public:
  explicit JsonFields(const nlohmann::json& object) {
    for (const auto& field : object.items()) fields_[in_lower_case(field.key())] = &field.value();
  }

  std::string text(const char* name) const {
    const nlohmann::json* const value = find(name);
    return value && value->is_string() ? value->get<std::string>() : "";
  }

  double number(const char* name, double otherwise) const {
    const nlohmann::json* const value = find(name);
    if (value && value->is_boolean()) return value->get<bool>() ? 1 : 0;
    return value && value->is_number() ? std::clamp<double>(value->get<double>(), -1, UINT16_MAX) : otherwise;
  }

  int whole(const char* name, int otherwise = 0) const { return static_cast<int>(number(name, otherwise)); }
  std::uint8_t byte(const char* name) const { return static_cast<std::uint8_t>(whole(name)); }

 private:
  const nlohmann::json* find(const char* name) const {
    const auto found = fields_.find(in_lower_case(name));
    return found == fields_.end() ? nullptr : found->second;
  }

  std::map<std::string, const nlohmann::json*> fields_;
};

std::uint8_t brightness_in(const JsonFields& fields) {
  const int level = fields.whole("Brightness", -1);
  if (level < 0) return fields.byte("FullBright");
  const int source = fields.whole("UseLampBrightness") != 0 ? BlockDefinition::kIsLampLight : 0;
  return static_cast<std::uint8_t>(BlockDefinition::kHasLightLevel | source | std::min(level, Glow::kMaxLevel));
}

BlockDefinition definition_in(const JsonFields& fields) {
  // Older servers have one texture for all four sides.
  const bool has_four_sides = fields.whole("Version2", 1) != 0;
  const auto slot = [&](const char* name) { return static_cast<Slot>(fields.whole(name)); };
  const auto side = [&](const char* name) {
    return has_four_sides && fields.whole(name, -1) >= 0 ? slot(name) : slot("SideTex");
  };
  const auto corner = [&](const char* x, const char* y, const char* z) {
    return Cell(glm::vec<3, std::int8_t>(fields.byte(x), fields.byte(y), fields.byte(z)));
  };
  return {.name = fields.text("Name"),
          .collide = static_cast<BlockDefinition::Collide>(fields.byte("CollideType")),
          .speed = static_cast<float>(fields.number("Speed", 1)),
          .slots = {side("LeftTex"), side("RightTex"), slot("BottomTex"), slot("TopTex"), side("FrontTex"),
                    side("BackTex")},
          .blocks_light = fields.whole("BlocksLight") != 0,
          .sound = fields.byte("WalkSound"),
          .brightness = brightness_in(fields),
          .is_sprite = fields.whole("Shape") == 0,
          .drawing = static_cast<BlockDefinition::Drawing>(fields.byte("BlockDraw")),
          .fog_density = fields.byte("FogDensity"),
          .fog_colour = make_pixel(fields.byte("FogR"), fields.byte("FogG"), fields.byte("FogB")),
          // In these files it is Z that points up.
          .low = corner("MinX", "MinZ", "MinY"),
          .high = corner("MaxX", "MaxZ", "MaxY")};
}

/// A colour is three or six hexadecimal digits, perhaps after a #.
std::optional<Pixel> property_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string digits(text);
  if (text.size() == 3) digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
  const std::optional<std::int64_t> rgb = digits.size() == 6 ? parse_whole_number(digits, 16) : std::nullopt;
  return rgb && *rgb >= 0 ? std::optional(opaque_colour(*rgb)) : std::nullopt;
}

/// The value -1 stands for the usual one, so a real -1 is written as -1.0.
std::optional<std::int64_t> property_number(std::string_view text) {
  if (text == "-1") return std::nullopt;
  return text == "-1.0" ? -1 : parse_whole_number(text);
}

/// The server numbers custom blocks from 256 up, and 255 stands for the usual block.
std::optional<std::int64_t> property_block(std::string_view text) {
  constexpr int kUsualBlock = 255;
  const std::int64_t id = parse_whole_number(text).value_or(kUsualBlock);
  if (id < 0 || id == kUsualBlock) return std::nullopt;
  return id > kUsualBlock ? id - (kUsualBlock + 1) : id;
}

/// The folder that holds "levels", or else the level's own. A backup is in levels/backups/NAME/NUMBER.
std::filesystem::path server_folder_of(const std::filesystem::path& level_folder) {
  constexpr int kDeepestInLevels = 3;
  std::filesystem::path folder = level_folder;
  for (int depth = 0; depth <= kDeepestInLevels; ++depth, folder = folder.parent_path())
    if (folder.filename() == "levels") return folder.parent_path();
  return level_folder;
}

}  // namespace

void read_blockdefs(std::string_view json, ServerSettings& settings) {
  if (json.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
  const nlohmann::json list =
      nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (!list.is_array())
    throw Error(
        "this is not a JSON list of block definitions; mend it, or move it away to open the level without them");
  for (const nlohmann::json& entry : list) {
    if (!entry.is_object()) continue;  // Older servers write null for each id that has no definition.
    const JsonFields fields(entry);
    const int id = fields.whole("BlockID");
    if (id <= 0 || id > kHighestCustomId || fields.text("Name").empty()) continue;
    const auto block = static_cast<Block>(id);
    settings.kinds.define(block, kind_defined_by(definition_in(fields), block));
  }
}

void read_level_properties(std::string_view text, ServerSettings& settings) {
  for (const std::string_view line : split_at(without_byte_order_mark(text), "\r\n")) {
    const std::vector<std::string_view> parts = split_at(line, "=");
    if (parts.size() != 2) continue;
    const std::string key = in_lower_case(parts[0]);
    const std::string_view value = parts[1];
    if (key == "skycolor") settings.colours.sky = property_colour(value);
    if (key == "cloudcolor") settings.colours.cloud = property_colour(value);
    if (key == "fogcolor") settings.colours.fog = property_colour(value);
    if (key == "shadowcolor") settings.colours.shadow = property_colour(value);
    if (key == "lightcolor") settings.colours.sunlight = property_colour(value);
    if (key == "edgelevel") settings.surroundings.sea_level = property_number(value);
    if (key == "sidesoffset") settings.surroundings.side_offset = property_number(value);
    // MCGalaxy's names for these two differ from ClassiCube's.
    if (key == "horizonblock") settings.surroundings.edge_block = property_block(value);
    if (key == "edgeblock") settings.surroundings.side_block = property_block(value);
  }
}

std::vector<std::filesystem::path> server_files_of(const std::filesystem::path& path) {
  std::error_code ignored;  // A file that cannot be found is simply not read.
  if (status_of(path).type != FileType::regular) return {};
  const std::filesystem::path level = real_path(path);
  std::vector<std::filesystem::path> files;
  const auto add_first_of = [&](std::initializer_list<std::filesystem::path> places) {
    for (const std::filesystem::path& place : places)
      if (std::filesystem::is_regular_file(place, ignored)) return files.push_back(place);
  };
  const std::filesystem::path folder = level.parent_path();
  const std::filesystem::path server = server_folder_of(folder);
  const std::string name = level.stem().string();
  // A backup has its own copies of the level's files beside it.
  add_first_of({server / "blockdefs" / "global.json"});
  add_first_of({folder / "blockdefs.json", server / "blockdefs" / ("lvl_" + name + ".json")});
  add_first_of({folder / "map.properties", server / "levels" / "level properties" / (name + ".properties")});
  return files;
}

ServerSettings load_server_settings(const std::filesystem::path& path) {
  ServerSettings settings;
  for (const std::filesystem::path& file : server_files_of(path)) {
    const Buffer content = read_file(file, kMaxServerFileBytes);
    const auto read = file.extension() == ".json" ? read_blockdefs : read_level_properties;
    naming_file(file, [&] { read(text_of(content), settings); });
  }
  return settings;
}

}  // namespace softvox
