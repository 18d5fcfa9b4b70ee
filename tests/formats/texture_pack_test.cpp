#include "formats/texture_pack/skin_file.h"
#include "formats/texture_pack/texture_pack_file.h"
#include "helpers.h"
#include "image/png.h"
#include "support/image_files.h"

namespace softvox::test {
namespace {

constexpr Pixel kPackRed = make_pixel(255, 0, 0);
constexpr Pixel kPackBlue = make_pixel(0, 0, 255);

Bytes zip_of(const std::map<std::string, Image>& images, bool deflated = true) {
  std::map<std::string, Bytes> files;
  for (const auto& entry : images) files[entry.first] = copy_of(encode_png(entry.second));
  return zip_file(files, deflated);
}

/// Tile (1, 2) of the terrain is blue, and the sheet has three frames whose red is 0, 1 and 2.
TexturePack animated_pack(const std::string& text, int tile = 8, int frame = 8, const std::string& other_file = "x") {
  Image frames(3 * frame + 1, frame + 2);
  for (int y = 2; y < frames.height; ++y)
    for (int x = 1; x < frames.width; ++x) frames.at(x, y) = make_pixel((x - 1) / frame, 0, 0);
  return decode_texture_pack(zip_file({{"terrain.png", copy_of(encode_png(Image(16 * tile, 3 * tile, kPackBlue)))},
                                       {"animations.png", copy_of(encode_png(frames))},
                                       {"animations.txt", big_endian(text)},
                                       {other_file, {}}}));
}

std::string refusal_of_pack(ByteSpan file) {
  return error_of([&] { decode_texture_pack(file); });
}

TEST_CASE("The built-in pack is whole") {
  const TexturePack& pack = *built_in_texture_pack();
  CHECK(pack.tile_size() == 16);
  CHECK(pack.tile_count() == 256);
  CHECK(pack.font.width == pack.font.height);
  CHECK(pack.advances['i'] == 8);
  CHECK(pack.skin.width == 2 * pack.skin.height);
}

TEST_CASE("A bare PNG is a terrain, at any tile size") {
  const int tile = GENERATE(2, 8, 32, 128, 256);
  Image sheet(16 * tile, tile, kPackRed);
  sheet.at(tile, 0) = kPackBlue;
  const TexturePack pack = decode_texture_pack(encode_png(sheet));
  const TexturePack& built_in = *built_in_texture_pack();
  const int side = pack.tile_size();
  CHECK(side == std::clamp(tile, 8, 128));
  CHECK(pack.tile_count() == 256);
  CHECK(pack.terrain.at(side, 0) == kPackBlue);
  CHECK(pack.terrain.at(side - 1, side - 1) == kPackRed);
  CHECK(pack.terrain.at(side, side) == built_in.terrain.at(16, 16));  // The rows that it lacks.
  CHECK(pack.font == built_in.font);
}

TEST_CASE("A tall terrain gives up to 512 slots") {
  CHECK(decode_texture_pack(encode_png(Image(128, 8 * 20 + 3))).tile_count() == 320);
  CHECK(decode_texture_pack(encode_png(Image(128, 8 * 64))).tile_count() == 512);
}

TEST_CASE("A terrain keeps its layout, unless it has the holes of the later game's") {
  constexpr Pixel kWhite = make_pixel(255, 255, 255);
  const auto corner = [](auto& sheet, int slot) -> auto& { return sheet.at(slot % 16 * 8, slot / 16 * 8); };
  Image sheet(128, 128, kWhite);
  corner(sheet, 205) = kPackBlue;
  for (const int slot : {52, 65, 80, 83}) {
    CHECK(decode_texture_pack(encode_png(sheet)).terrain == sheet);
    corner(sheet, slot) = 0;
  }
  const Image terrain = decode_texture_pack(encode_png(sheet)).terrain;
  CHECK(corner(terrain, 14) == kPackBlue);                             // Water.
  CHECK(alpha_of(corner(terrain, 22)) == 0);                           // Leaves.
  CHECK(green_of(corner(terrain, 0)) > red_of(corner(terrain, 0)));    // Grass.
  CHECK(red_of(corner(terrain, 64)) > green_of(corner(terrain, 64)));  // Red cloth.
  CHECK(alpha_of(corner(terrain, 80)) == 255);                         // Pink cloth, where the torch was.
  CHECK(decode_texture_pack(encode_png(built_in_texture_pack()->terrain)).terrain == built_in_texture_pack()->terrain);
}

TEST_CASE("A magenta terrain is refused only if its art is in other slots") {
  Image sheet(128, 128, make_pixel(255, 0, 255));
  CHECK(decode_texture_pack(encode_png(sheet)).terrain == sheet);
  for (int x = 0; x < sheet.width; ++x) sheet.at(x, 127) = kPackRed;
  CHECK(contains(refusal_of_pack(encode_png(sheet)), "another game's"));
}

TEST_CASE("In a zip only file names count, and the one nearest the top wins") {
  Image skin(128, 128, kPackRed);
  skin.at(127, 63) = kPackBlue;
  const TexturePack pack = decode_texture_pack(zip_of({{"A/old/terrain.png", Image(128, 128, kPackBlue)},
                                                       {"My Pack/Terrain.PNG", Image(128, 128, kPackRed)},
                                                       {"__MACOSX/._terrain.png", Image(1, 1)},
                                                       {"My Pack\\mob\\char.png", skin}},
                                                      GENERATE(false, true)));
  CHECK(pack.terrain == Image(128, 128, kPackRed));
  CHECK(pack.skin.height == 64);
  CHECK(pack.skin.at(127, 63) == kPackBlue);
  CHECK(pack.advances == built_in_texture_pack()->advances);
}

TEST_CASE("A pack's font advances by its ink") {
  const Pixel background = GENERATE(Pixel{0}, kPackBlue);
  Image font(256, 256, background);
  font.at('i' % 16 * 16 + 2, 'i' / 16 * 16 + 9) = kPackRed;
  font.at('W' % 16 * 16 + 13, 'W' / 16 * 16) = kPackRed;
  const TexturePack pack = decode_texture_pack(zip_of({{GENERATE("default.png", "font/default.gif"), font}}));
  CHECK(pack.advances['i'] == 3);
  CHECK(pack.advances['W'] == 8);
  CHECK(pack.advances[' '] == 4);
  CHECK(alpha_of(pack.font.at(0, 0)) == 0);
  CHECK(pack.terrain == built_in_texture_pack()->terrain);
}

TEST_CASE("Animations follow ClassiCube's timing") {
  const TexturePack pack = animated_pack("# A comment\r\n1 2 1 2 8 1 0\r\n\r\n1 2 1 2 8 3 1 words\r\n");
  CHECK(pack.notices.empty());
  REQUIRE(pack.animations.size() == 1);
  CHECK(pack.animations[0].slot == 33);
  std::vector<int> reds(8);
  for (int tick = 0; tick < 8; ++tick) reds[tick] = red_of(pack.animations[0].frame_at(tick).at(7, 7));
  CHECK(reds == std::vector{0, 1, 1, 2, 2, 0, 0, 1});
  CHECK(animated_pack("14 0 1 2 8 3 0\n14 1 1 2 8 3 0", 8, 8, "usewateranim").animations.at(0).slot == 30);
}

TEST_CASE("A frame is scaled with the terrain, and a small one covers a corner of its tile") {
  const Image frame = animated_pack("1 2 1 2 2 3 0", 4, 2).animations.at(0).frames.at(2);
  CHECK(frame.width == 8);
  CHECK(frame.at(3, 3) == make_pixel(2, 0, 0));
  CHECK(frame.at(4, 3) == kPackBlue);
}

TEST_CASE("A bad line of animations.txt is left out with a notice") {
  const std::string line = GENERATE("16 0 1 2 8 3 0", "0 16 1 2 8 3 0", "0 0 2 2 8 3 0", "0 0 1 3 8 3 0",
                                    "0 0 0 0 9 1 0", "0 0 1 2 8 0 0", "0 0 1 2 8 3", "0 0 1 2 8 3 1.5");
  const TexturePack pack = animated_pack("1 2 1 2 8 3 0\n" + line);
  CHECK(pack.animations.size() == 1);
  REQUIRE(pack.notices.size() == 1);
  CHECK(pack.notices[0].starts_with("animations.txt: line 2: "));
}

TEST_CASE("Animations cannot multiply a small pack into a huge one") {
  const TexturePack pack = decode_texture_pack(zip_file({{"terrain.png", copy_of(encode_png(Image(2048, 128)))},
                                                         {"animations.png", copy_of(encode_png(Image(16384, 1)))},
                                                         {"animations.txt", big_endian("0 0 0 0 1 16384 0")}}));
  CHECK(pack.animations.empty());
  CHECK(contains(pack.notices.at(0), "over the limit"));
}

TEST_CASE("One bad file does not keep the rest of a pack out") {
  const ScratchFolder folder;
  const Bytes huge = png_file(16384, 16384, 1, PngColours::grey, {});
  write_file(folder / "p.zip", zip_file({{"terrain.png", copy_of(encode_png(Image(128, 128, kPackRed)))},
                                         {"default.png", huge},
                                         {"char.png", copy_of(encode_png(Image(64, 48)))},
                                         {"animations.txt", big_endian("0 0 0 0 8 1 0")}}));
  const std::shared_ptr<const TexturePack> pack = load_texture_pack(folder / "p.zip");
  CHECK(pack->terrain == Image(128, 128, kPackRed));
  CHECK(pack->skin == built_in_texture_pack()->skin);
  REQUIRE(pack->notices.size() == 3);
  CHECK(contains(pack->notices[0], "p.zip: default.png: the image is 16384x16384, over the limit"));
  CHECK(contains(pack->notices[1], "p.zip: char.png: the skin is 64x48"));
  CHECK(contains(pack->notices[2], "no animations.png"));
  CHECK(contains(refusal_of_pack(huge), "over the limit"));
}

TEST_CASE("A skin's arms and layers are told from its texels") {
  constexpr Pixel kBlack = make_pixel(0, 0, 0);
  struct Patch {
    int x, y, width, height;
    Pixel colour;
  };
  struct Case {
    const char* what;
    int height;
    Pixel background;
    Patch patch;
    bool slim, hat, clothes;
  };
  const Case skin_case = GENERATE_COPY(
      Case{"an old skin with a black background", 32, kBlack, {0, 0, 32, 32, kPackRed}, false, false, false},
      Case{"the same with a hat", 32, kBlack, {40, 8, 8, 2, kPackRed}, false, true, false},
      Case{"full arms", 64, 0, {0, 16, 56, 16, kPackRed}, false, false, false},
      Case{"slim arms, and a jacket", 64, 0, {0, 16, 54, 20, kPackRed}, true, false, true},
      Case{"slim arms on a plain background", 64, kBlack, {40, 20, 14, 12, kPackRed}, true, false, true},
      Case{"one colour all over", 64, kPackRed, {}, false, true, true});
  const int scale = GENERATE(1, 3, 8);
  INFO(skin_case.what << " at " << scale);
  const Patch& patch = skin_case.patch;
  Image image(64 * scale, skin_case.height * scale, skin_case.background);
  for (int y = patch.y * scale; y < (patch.y + patch.height) * scale; ++y)
    std::fill_n(&image.at(patch.x * scale, y), patch.width * scale, patch.colour);

  const Skin skin = decode_skin(encode_png(image));
  CHECK(skin.image.width == std::min(image.width, 256));
  CHECK(skin.image.height * 64 == skin.image.width * skin_case.height);
  CHECK(skin.has_slim_arms == skin_case.slim);
  CHECK(skin.has_hat == skin_case.hat);
  CHECK(skin.has_clothes == skin_case.clothes);
}

TEST_CASE("Bad skins are refused with their cause") {
  const auto refusal = [](ByteSpan file) { return error_of([&] { decode_skin(file); }); };
  CHECK(contains(refusal(encode_png(Image(64, 48))), "the skin is 64x48"));
  CHECK(contains(refusal(encode_png(Image(32, 32))), "the skin is 32x32"));
  CHECK(contains(refusal(encode_png(Image(2048, 1024))), "over the limit"));
  CHECK(contains(refusal(bytes_of("<html>Not found</html>")), "must be a PNG"));
}

TEST_CASE("Bad packs are refused with their cause") {
  CHECK(contains(refusal_of_pack(encode_png(Image(300, 300))), "the terrain is 300x300"));
  CHECK(contains(refusal_of_pack(zip_of({{"char.png", Image(64, 48)}})), "char.png: the skin is 64x48"));
  CHECK(contains(refusal_of_pack(zip_of({{"default.png", Image(128, 64)}})), "default.png: the font is 128x64"));
  CHECK(contains(refusal_of_pack(zip_of({{"blocks/stone.png", Image(16, 16)}})), "has no terrain.png"));
  CHECK(contains(refusal_of_pack(vox_scene_file()), "a MagicaVoxel model"));
  const ScratchFolder folder;
  CHECK(contains(error_of([&] { load_texture_pack(folder.write("p.zip", "PK\3\4")); }), "p.zip: the zip is cut short"));

  const Bytes zip = zip_of({{"char.png", Image(64, 32, kPackRed)}});
  CHECK(accepted_cuts(decode_texture_pack, zip) == 0);
  CHECK(refused_mutations(decode_texture_pack, zip, 300) > 0);
}

}  // namespace
}  // namespace softvox::test
