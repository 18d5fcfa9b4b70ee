#include <algorithm>

#include "formats/texture_pack/texture_pack_file.h"
#include "scene/frame.h"
#include "scene/name_tags.h"
#include "support/arena.h"
#include "support/catch.h"
#include "support/golden.h"

namespace softvox::test {
namespace {

/// Each texel holds its own place, so a picture tells which texel it shows.
Skin map_skin(int height, int scale = 1) {
  Skin skin{Image(64 * scale, height * scale)};
  for (int y = 0; y < skin.image.height; ++y)
    for (int x = 0; x < skin.image.width; ++x) skin.image.at(x, y) = make_pixel(x / scale, y / scale, 1);
  return skin;
}

Image picture_with_tags(const WorldView& view, Look look, const glm::ivec2& size) {
  Scenery scenery(view.world, built_in_texture_pack(), look);
  scenery.update(view.world);
  Image image(size.x, size.y);
  FrameDrawer drawer;
  drawer.draw(view, scenery, {}, target_of(image));
  std::vector<raster::Sprite> sprites;
  hud::Canvas canvas(sprites, scenery.pack(), size);
  draw_name_tags(canvas, view, kDefaultFov);
  drawer.draw_overlay(sprites, target_of(image));
  return image;
}

/// The texel of a map_skin() that shows at a place on an avatar's front: in texels, to the right of its middle as the
/// viewer sees it, and above its feet.
glm::ivec2 texel_in_front(const Skin& skin, double right, double up) {
  const World world = flat_world();
  const std::array avatars{AvatarFigure{.feet = {8, 1, 8}, .yaw = 180, .skin = &skin}};
  const WorldView view{.world = world,
                       .camera = {{8 + right / 16, 1 + up / 16, 12}},
                       .ortho_scale = 1000,
                       .fog = false,
                       .avatars = avatars};
  const Pixel pixel = picture_with_tags(view, Look::classic, {1, 1}).pixels[0];
  return blue_of(pixel) == 1 ? glm::ivec2(red_of(pixel), green_of(pixel)) : glm::ivec2(-1);
}

TEST_CASE("each kind of skin is wrapped as Minecraft's layout says") {
  const int scale = GENERATE(1, 3);
  const Skin old = map_skin(32, scale);
  CHECK(texel_in_front(old, -3.5, 31.5) == glm::ivec2(8, 8));
  CHECK(texel_in_front(old, -3.5, 0.5) == glm::ivec2(4, 31));
  CHECK(texel_in_front(old, 3.5, 0.5) == glm::ivec2(4, 31));  // The left leg mirrors the right.
  CHECK(texel_in_front(old, 7.5, 22.5) == glm::ivec2(44, 21));

  Skin square = map_skin(64, scale);
  CHECK(texel_in_front(square, 3.5, 0.5) == glm::ivec2(23, 63));
  CHECK(texel_in_front(square, 7.5, 22.5) == glm::ivec2(39, 53));
  square.has_slim_arms = true;
  CHECK(texel_in_front(square, 7.5, 22.5) == glm::ivec2(-1));
  CHECK(texel_in_front(square, -6.5, 22.5) == glm::ivec2(44, 21));
  CHECK(texel_in_front(square, 6.5, 22.5) == glm::ivec2(38, 53));
  square.has_hat = square.has_clothes = true;
  CHECK(texel_in_front(square, -4.2, 32.2) == glm::ivec2(40, 8));
  CHECK(texel_in_front(square, 0.5, 18.5) == glm::ivec2(24, 41));
  CHECK(texel_in_front(square, 3.5, 0.5) == glm::ivec2(7, 63));
  CHECK(texel_in_front(square, -3.5, 0.5) == glm::ivec2(4, 47));

  // A hole in a layer shows the body, and a hole in the body is not one.
  for (Pixel& texel : square.image.pixels) texel &= 0xFFFFFF;
  CHECK(texel_in_front(square, -3.5, 31.5) == glm::ivec2(8, 8));
}

TEST_CASE("any name gives a model") {
  using enum AvatarShape;
  const auto [name, model] = GENERATE(table<std::string, AvatarModel>({{"", {}},
                                                                       {"dragon", {}},
                                                                       {"Sit", {sitting}},
                                                                       {"giant", {humanoid, 2}},
                                                                       {"chibi|1.5", {chibi, 1.5}},
                                                                       {"head|nan", {head}},
                                                                       {"head|1e9", {head, 64}},
                                                                       {"head|-1", {head, 0.001}},
                                                                       {"creeper", {zombie}},
                                                                       {"0", {block, 1, Block::air}},
                                                                       {"2|0.5", {block, 0.5, Block::grass}},
                                                                       {"STONE", {block, 1, Block::stone}},
                                                                       {"99999", {}},
                                                                       {"hold|1.002", {holding, 1, Block::grass}}}));
  INFO(name);
  CHECK(avatar_model_named(name, BlockTable()) == model);
}

TEST_CASE("a name shows unless its owner is far away, behind the eye or behind opaque blocks") {
  const auto [wall, z, shows] = GENERATE(table<Block, double, bool>({{Block::air, 4, true},
                                                                     {Block::glass, 4, true},
                                                                     {Block::stone, 4, false},
                                                                     {Block::air, 14, false},
                                                                     {Block::air, -40, false},
                                                                     {Block::air, -1e8, false}}));
  World world = flat_world();
  fill(world, {4, 1, 8}, {12, 6, 8}, wall);
  const ColouredText name{{"Ann"}};
  const std::array avatars{AvatarFigure{.feet = {8, 1, z}, .name = name}};
  const WorldView view{.world = world, .camera = {{8, 2.5, 12}}, .avatars = avatars};
  const Image picture = picture_with_tags(view, Look::lit, {64, 64});
  CHECK((std::ranges::count(picture.pixels, raster::kWhite) > 50) == shows);
}

TEST_CASE("golden of every model, with names, in each look") {
  const World world = flat_world();
  Skin crowned{built_in_texture_pack()->player_skin, false, true};
  for (int x = 32; x < 64; ++x) crowned.image.at(x, 8 + x % 2) = make_pixel(255, 200, 0);
  const std::array<std::string, 9> models{"sit",    "chibi",  "hold|1.045", "humanoid", "giant",
                                          "zombie", "corpse", "head",       "47"};
  const std::array colours{make_pixel(0, 0, 0), make_pixel(0, 0, 191), make_pixel(255, 255, 64)};
  std::array<ColouredText, models.size()> names;
  std::array<AvatarFigure, models.size()> avatars;
  for (int at = 0; at < std::ssize(models); ++at) {
    names[at] = {{models[at].substr(0, 1)}, {models[at].substr(1), colours[at % 3]}};
    avatars[at] = {{2.0 + 1.5 * at, 1, 8},
                   150,
                   10,
                   0.8,
                   at == 3 ? 1.0 : 0.0,
                   avatar_model_named(models[at], world.kinds()),
                   &crowned,
                   names[at]};
  }
  const WorldView view{.world = world, .camera = {{8, 3, 11.5}, 0, 0}, .avatars = avatars};

  constexpr glm::ivec2 kSize{480, 160};
  Image sheet(kSize.x, 0);
  for (const Look look : {Look::classic, Look::smooth, Look::lit}) {
    const Image picture = picture_with_tags(view, look, kSize);
    sheet.pixels.insert(sheet.pixels.end(), picture.pixels.begin(), picture.pixels.end());
    sheet.height += kSize.y;
  }
  check_golden("scene/avatars.png", sheet);
}

}  // namespace
}  // namespace softvox::test
