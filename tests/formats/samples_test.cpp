// Real files, against the facts that a separate reader found in them.
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "formats/census.h"
#include "formats/texture_pack/texture_pack_file.h"
#include "helpers.h"
#include "image/image_file.h"
#include "image/samples.h"

namespace softvox::test {
namespace {

/// Calls `check` with the path and facts of each sample in some folders.
template <class Check>
void for_each_sample(std::initializer_list<std::string> folders, const Check& check) {
  const std::optional<std::filesystem::path> root = samples_folder();
  if (!root) return;
  const nlohmann::json expected = nlohmann::json::parse(content_of(*root / "expected.json"));
  for (const std::string& folder : folders) {
    int count = 0;
    for (const auto& sample : expected.items()) {
      if (!sample.key().starts_with(folder + "/")) continue;
      CAPTURE(sample.key());
      check(*root / sample.key(), sample.value().at("facts"));
      ++count;
    }
    CHECK(count > 0);
  }
}

std::string last_block_of(const World& world) {
  std::vector<Block> row(world.size().x);
  for (int y = world.size().y - 1; y >= 0; --y) {
    for (int z = world.size().z - 1; z >= 0; --z) {
      world.read_row({0, y, z}, row);
      if (std::memcmp(row.data(), row.data() + 1, (row.size() - 1) * sizeof(Block)) == 0 && row[0] == Block::air)
        continue;
      for (int x = world.size().x - 1; x >= 0; --x)
        if (row[x] != Block::air) return fmt::format("({},{},{})={}", x, y, z, id_of(row[x]));
    }
  }
  return {};
}

TEST_CASE("Sample worlds give their facts, before and after a save", "[samples]") {
  for_each_sample({"cw", "dat", "mclevel"}, [](const std::filesystem::path& path, const nlohmann::json& facts) {
    const Level original = load_level(path);
    for (const Level& level : {original, after_a_save(original)}) {
      const WorldSize size = level.world.size();
      const Census census = take_census(level.world);
      CHECK(fmt::format("{}x{}x{}", size.x, size.y, size.z) == facts.at("size").get<std::string>());
      CHECK(census.non_air == facts.at("nonair").get<std::int64_t>());
      CHECK(fmt::format("{:08x}", census.low_bytes_crc32) == facts.at("crc").get<std::string>());
      CHECK(last_block_of(level.world) == facts.at("top").get<std::string>());
      CHECK(level.spawn == original.spawn);
      CHECK(level.stand_ins == original.stand_ins);
    }
  });
}

TEST_CASE("Sample models give their facts, before and after a save", "[samples]") {
  for_each_sample({"vox"}, [](const std::filesystem::path& path, const nlohmann::json& facts) {
    const Level original = load_level(path);
    for (const Level& level : {original, after_a_save(original)}) {
      const WorldSize size = level.world.size();
      CHECK(fmt::format("{}x{}x{}", size.x, size.z, size.y) == facts.at("extent").get<std::string>());
      CHECK(take_census(level.world).non_air == facts.at("distinct").get<std::int64_t>());
      CHECK(level.world.kinds() == original.world.kinds());
    }
  });
}

TEST_CASE("Sample schematics are told for what they are", "[samples]") {
  for_each_sample({"schem", "schematic"}, [](const std::filesystem::path& path, const nlohmann::json& /*facts*/) {
    CHECK(contains(error_of([&] { load_level(path); }), "(" + path.extension().string() + ")"));
  });
}

TEST_CASE("Sample PNG images give their pixels", "[samples]") {
  for_each_sample({"png", "png-pair", "texpack"}, [](const std::filesystem::path& path, const nlohmann::json& facts) {
    const Image image = load_image(path).image;
    Bytes rgba(image.pixels.size() * 4);
    store_samples(image.pixels, 4, rgba.data());
    CHECK(fmt::format("{}x{}", image.width, image.height) == facts.at("size").get<std::string>());
    CHECK(fmt::format("{:08x}", crc32_of(rgba)) == facts.at("rgba_crc").get<std::string>());
  });
}

TEST_CASE("Sample PNM images give their pixels", "[samples]") {
  for_each_sample({"pnm"}, [](const std::filesystem::path& path, const nlohmann::json& facts) {
    const DecodedImage decoded = load_image(path);
    const Image& image = decoded.image;
    const std::string magic = facts.at("magic");
    const bool is_grey = magic == "P2" || magic == "P5";
    const double maxval = facts.at("maxval");
    const double scale = (maxval > 255 ? 65535 : 255) / maxval;
    const auto sample = [&](std::size_t index, int channel) -> double {
      return maxval > 255 ? static_cast<std::uint16_t>(decoded.wide_pixels.at(index) >> 16 * (2 - channel))
                          : static_cast<std::uint8_t>(image.pixels[index] >> 8 * (2 - channel));
    };
    double sum = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
      sum += sample(i, 0) + (is_grey ? 0 : sample(i, 1) + sample(i, 2));
    CHECK(fmt::format("{}x{}", image.width, image.height) == facts.at("size").get<std::string>());
    CHECK(sample(0, 0) == std::round(facts.at("first").at(0).get<double>() * scale));
    CHECK(sum == Approx(facts.at("sample_sum").get<double>() * scale).epsilon(scale == 1 ? 0 : 1e-3));
  });
}

TEST_CASE("A sample terrain of the later layout is rearranged, and one of another game is refused", "[samples]") {
  const std::optional<std::filesystem::path> root = samples_folder();
  if (!root) return;
  const std::filesystem::path path = *root / "texpack/pixeludi_terrain.png";
  const Image sheet = load_image(path).image;
  const Image terrain = load_texture_pack(path)->terrain;
  CHECK(terrain.at(16, 0) == sheet.at(16, 0));                  // Stone.
  CHECK(terrain.at(14 * 16, 0) == sheet.at(13 * 16, 12 * 16));  // Water.
  CHECK(contains(error_of([&] { load_texture_pack(*root / "texpack/craft_texture.png"); }), "another game's"));
}

}  // namespace
}  // namespace softvox::test
