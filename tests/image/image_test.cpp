#include "image/image_file.h"
#include "image/libpng_reader.h"
#include "image/png.h"
#include "image/pnm.h"
#include "os/file.h"
#include "support/decoding.h"
#include "support/files.h"
#include "support/image_files.h"

namespace softvox::test {
namespace {

using namespace std::string_view_literals;

std::vector<Pixel> pixels_in(std::string_view file) { return decode_image(bytes_of(file)).image.pixels; }
std::string refusal_of_image(ByteSpan file) {
  return error_of([&] { decode_image(file); });
}
Pixel grey(int level) { return make_pixel(level, level, level); }

Bytes grey_png(int width, int height, const Bytes& rows) { return png_file(width, height, 8, PngColours::grey, rows); }

TEST_CASE("Images and their notes survive being written and read") {
  Random random(5);
  for (int i = 0; i < 60; ++i) {
    const ImageFormat format = i % 3 == 0 ? ImageFormat::ppm : ImageFormat::png;
    const int width = i < 3 ? 1 : random.between(1, 40);
    const int height = i < 3 ? 1 : random.between(1, 40);
    const Image image = random_image(random, width, height, i % 3 != 2);
    const std::string note = i % 2 == 0 ? "" : "render_version 12";
    const DecodedImage read = decode_image(encode_image(image, format, note));
    CHECK(read.image == image);
    CHECK(read.note == note);
    if (format == ImageFormat::png) CHECK(decode_with_libpng(encode_png(image, note), true).image == image);
  }
}

TEST_CASE("A PPM has the plainest header, and a PNG has alpha only if it needs it") {
  constexpr std::size_t kColourTypeOffset = 25;
  Image image(2, 1, make_pixel('a', 'b', 'c'));
  CHECK(text_of(encode_ppm(image)) == "P6\n2 1\n255\nabcabc");
  CHECK(text_of(encode_ppm(image, "v 1")) == "P6\n# softvox v 1\n2 1\n255\nabcabc");
  CHECK(encode_png(image).data()[kColourTypeOffset] == 2);
  image.at(1, 0) = make_pixel(1, 2, 3, 254);
  CHECK(encode_png(image).data()[kColourTypeOffset] == 6);
}

TEST_CASE("PNM headers take comments and any white space, and the data may start with white space") {
  const std::vector<Pixel> expected{make_pixel('\n', ' ', '#')};
  CHECK(pixels_in("P6 1 1 255 \n #") == expected);
  CHECK(pixels_in("P6#a\r\t1#b\n\n1\v255#c\n\n #") == expected);
  CHECK(pixels_in("P6\r\n1 1\r\n255\r\n\n #") == expected);
  CHECK(pixels_in("P6\r1 1\r255\r\n #") == expected);
  CHECK(pixels_in("P3\r\n1 1 255\r\n10 # red\r\n032\t35") == expected);
  CHECK(pixels_in("\xEF\xBB\xBFP3 1 1 255 10 32 35") == expected);
  CHECK(decode_image(bytes_of("P2\n# Made by an editor\n1 1 1 1")).note.empty());
}

TEST_CASE("PNM samples are scaled from any maxval") {
  CHECK(pixels_in("P2 3 1 2 0 1 2") == std::vector{grey(0), grey(128), grey(255)});
  CHECK(pixels_in("P5 2 1 15 \x0f\x05") == std::vector{grey(255), grey(85)});
  CHECK(pixels_in("P5 2 1 256 \x01\x00\x00\x01"sv) == std::vector{grey(255), grey(1)});
  CHECK(pixels_in("P6 1 1 65535 \xff\xff\x12\x00\x00\x7f"sv) == std::vector{make_pixel(255, 0x12, 0)});
}

TEST_CASE("PNG and GIF files that others wrote are read") {
  CHECK(decode_image(grey_png(2, 1, {1, 10, 5})).image.pixels == std::vector{grey(10), grey(15)});
  const Image gif = decode_image(gif_file()).image;
  CHECK(gif.at(0, 0) == make_pixel(255, 0, 0));
  CHECK(alpha_of(gif.at(1, 0)) == 0);
}

TEST_CASE("Plain PNGs with any filters are decoded as libpng decodes them") {
  Random random(7);
  for (const int channels : {3, 4}) {
    constexpr int kSide = 40;
    Bytes rows((kSide * channels + 1) * kSide);
    // Small differences make the ties that Paeth's filter must break in the right order.
    for (std::uint8_t& byte : rows) byte = static_cast<std::uint8_t>(random.between(-2, 2));
    for (int y = 0; y < kSide; ++y) rows[y * (kSide * channels + 1)] = static_cast<std::uint8_t>(y * 3 % 5);
    const auto file = [&] {
      return png_file(kSide, kSide, 8, channels == 3 ? PngColours::rgb : PngColours::rgba, rows);
    };
    CHECK(decode_image(file()).image == decode_with_libpng(file(), true).image);
    rows[0] = 5;
    CHECK(contains(refusal_of_image(file()), "damaged"));
  }
}

/// Noise, runs of every length, and repeats from near, from the row above, and from beyond DEFLATE's reach.
Image patchwork(int width, int height, bool opaque) {
  Random random(8);
  Image image = random_image(random, width, height, opaque);
  const int count = width * height;
  for (int at = 1; at < count; at += random.between(0, 5)) {
    const std::array distances{1, width, random.between(1, 20), random.between(1, 12000)};
    const int distance = std::min(at, distances[random.between(0, 3)]);
    for (const int end = std::min(count, at + (1 << random.between(0, 7)) + random.between(0, 9)); at < end; ++at)
      image.pixels[at] = image.pixels[at - distance];
  }
  return image;
}

TEST_CASE("libpng reads what the PNG compressor writes, whatever the shape and the strips") {
  for (const Image& image : {patchwork(700, 800, true), patchwork(700, 400, false), patchwork(11000, 3, true),
                             patchwork(1, 300, false), Image(600, 500, grey(3))}) {
    const Buffer file = encode_png(image);
    CHECK(decode_with_libpng(file, true).image == image);
    CHECK(decode_image(file).image == image);
    CHECK(file.size() < image.pixels.size() * sizeof(Pixel) * 3 / 4);
  }
}

TEST_CASE("A flat picture makes a tiny PNG") { CHECK(encode_png(Image(600, 500, grey(3))).size() < 3000); }

TEST_CASE("Noise, which cannot shrink, still makes a whole PNG") {
  Random random(9);
  const Image image = random_image(random, 500, 300, false);
  CHECK(decode_with_libpng(encode_png(image), true).image == image);
}

TEST_CASE("Irregular PNGs are read or refused as libpng has it") {
  const Bytes palette = png_chunk("PLTE", Bytes{9, 9, 9});
  const Bytes long_trns = png_chunk("tRNS", Bytes(6));
  CHECK(
      decode_image(png_file(2, 1, 8, PngColours::palette, {0, 0, 200}, big_endian(palette, long_trns))).image.pixels ==
      std::vector{grey(9), grey(0)});
  CHECK(decode_image(png_file(1, 1, 8, PngColours::rgba, {0, 0, 0, 0, 7}, long_trns)).image.pixels[0] ==
        make_pixel(0, 0, 0, 7));
  CHECK(decode_image(png_file(1, 1, 8, PngColours::rgb, {2, 0, 0, 0}, long_trns)).image.pixels[0] == 0);
  CHECK(
      decode_image(png_file(1, 1, 8, PngColours::grey, {0, 5}, png_chunk("abCd", Bytes(9'000'000)))).image.pixels[0] ==
      grey(5));
  for (const Bytes& file : {png_file(1, 1, 8, PngColours::grey, {0, 0}, png_chunk("CgBI")),
                            png_file(1, 1, 8, PngColours::grey, {0, 0}, {}, png_chunk("CgBI"))}) {
    CHECK(contains(refusal_of_image(file), "needs a chunk, 'CgBI'"));
    CHECK_FALSE(contains(refusal_of_image(file), "damaged"));
  }
}

TEST_CASE("Transparency is never written to a PPM") {
  const ScratchFolder folder;
  Image image(300, 300, grey(1));
  image.at(299, 299) = make_pixel(1, 1, 1, 254);
  CHECK(contains(error_of([&] { save_image(folder / "a.ppm", image); }), "a.ppm: the picture has transparency"));
  CHECK(
      contains(error_of([&] { write_file(folder / "a.ppm", image_source(image, ImageFormat::ppm)); }), "transparency"));
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("Bad images are refused with their cause") {
  CHECK(contains(refusal_of_image(bytes_of("P6 0 1 255 ")), "0x1"));
  CHECK(contains(refusal_of_image(bytes_of("P6 16385 1 255 ")), "from 1 to 16384"));
  CHECK(contains(refusal_of_image(bytes_of("P6 16384 16384 255 x")), "cut short"));
  CHECK(contains(refusal_of_image(bytes_of("P3 16384 16384 255 1")), "cut short"));
  CHECK(contains(refusal_of_image(bytes_of("P5 1 1 0 x")), "maxval is 0"));
  CHECK(contains(refusal_of_image(bytes_of("P2 1 1 7 8")), "above the image's maxval"));
  CHECK(contains(refusal_of_image(bytes_of("P2 -1 1 7 1")), "'-1' in place of a whole number"));
  CHECK(contains(refusal_of_image(bytes_of("\xff\xd8\xff\xe0")), "a JPEG image"));
  CHECK(contains(refusal_of_image(bytes_of("version https://git-lfs.github.com/spec/v1\n")), "git lfs pull"));
  CHECK(contains(refusal_of_image(grey_png(20000, 1, {0})), "from 1 to 16384"));
  CHECK(contains(refusal_of_image(grey_png(16384, 16384, {0})), "damaged"));
  CHECK(contains(refusal_of_image(gif_file(16384, 16384)), "too little data"));
}

TEST_CASE("No cut image is accepted, and no changed PNG") {
  const auto decode = [](ByteSpan file) { decode_image(file); };
  Random random(6);
  const Image image = random_image(random, 4, 3, true);
  const Bytes png = copy_of(encode_png(image, "note"));
  const Bytes ppm = copy_of(encode_ppm(image, "note"));
  CHECK(accepted_cuts(decode, png) == 0);
  CHECK(accepted_cuts(decode, ppm) == 0);
  CHECK(accepted_cuts(decode, gif_file()) == 0);
  CHECK(refused_mutations(decode, png, 500) == 500);
  CHECK(refused_mutations(decode, ppm, 500) > 0);
  CHECK(refused_mutations(decode, gif_file(), 500) > 0);
}

TEST_CASE("An image is saved in the format of its extension, and loaded by content") {
  const ScratchFolder folder;
  const Image image(2, 2, grey(9));
  save_image(folder / "a.PNG", image);
  CHECK(is_png(bytes_of(content_of(folder / "a.PNG"))));
  std::filesystem::rename(folder / "a.PNG", folder / "a.ppm");
  CHECK(load_image(folder / "a.ppm").image == image);
  CHECK(contains(error_of([&] { save_image(folder / "a.jpg", image); }), "a.jpg: "));
  CHECK(contains(error_of([&] { load_image(folder.write("b.png", "")); }), "b.png: this is an empty file"));
}

}  // namespace
}  // namespace softvox::test
