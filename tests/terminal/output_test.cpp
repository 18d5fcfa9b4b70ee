#include "base/random.h"
#include "encoding/base64.h"
#include "image/compare.h"
#include "image/png.h"
#include "model_terminal.h"
#include "terminal/output/kitty.h"
#include "terminal/output/screen_writer.h"
#include "terminal/show.h"

namespace softvox::terminal {
namespace {

constexpr glm::ivec2 kCells{50, 14};
constexpr double kFastLink = 1e6;

/// Slanting bands of colour with some noise, one pixel for each half of a cell.
Image noisy_bands(int seed, int noise) {
  Random random(seed);
  Image picture(kCells.x, 2 * kCells.y);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const int band = (x + y + 5 * seed) / 12;
      picture.at(x, y) = make_pixel(band * 70 % 200 + random.below(noise + 1), band * 30 % 200, band * 110 % 200);
    }
  }
  return picture;
}

Image enlarged(const Image& picture, int factor) {
  Image large(picture.width * factor, picture.height * factor);
  for (int y = 0; y < large.height; ++y)
    for (int x = 0; x < large.width; ++x) large.at(x, y) = picture.at(x / factor, y / factor);
  return large;
}

struct Screen {
  explicit Screen(Graphics graphics, const Features& features = Features())
      : writer({graphics, kCells, kBlockCellPixels, ModelTerminal::kCellPixels}, features) {}

  std::size_t show(const Image& picture, double rate = kFastLink) {
    const std::string bytes = writer.write(enlarged(picture, 2), text, rate);
    terminal.take(bytes);
    return bytes.size();
  }

  void write(glm::ivec2 place, std::string_view words) {
    while (!words.empty()) {
      const hud::GridLetter letter = hud::take_grid_letter(words);
      text.put(place, letter, make_pixel(255, 255, 255));
      place.x += letter.columns;
    }
  }

  ScreenWriter writer;
  hud::TextGrid text{kCells, kBlockCellPixels};
  ModelTerminal terminal{kCells};
};

}  // namespace

TEST_CASE("Blocks end up exact on any link, and then only what changes is sent") {
  const double rate = GENERATE(20.0, 125.0, kFastLink);
  Screen screen(Graphics::blocks);
  Image picture;
  for (int seed = 0; seed < 3; ++seed) {
    picture = noisy_bands(seed, 50);
    const auto bytes = static_cast<double>(screen.show(picture, rate));
    CHECK(bytes < 160 * rate);
    // However rough the frame is, it is the new one: few halves are far off.
    CHECK(compare_images(picture, screen.terminal.halves, {.channel = 60}).differing_pixels < 150);
  }
  for (int frames = 0; frames < 500 && !screen.writer.is_exact(); ++frames)
    REQUIRE(static_cast<double>(screen.show(picture, rate)) < 160 * rate);
  CHECK(screen.terminal.halves == picture);
  CHECK(screen.show(picture, rate) == 0);
  picture.at(7, 7) ^= 1;
  CHECK(screen.show(picture, rate) < 50);
  CHECK(screen.terminal.halves == picture);
}

TEST_CASE("A terminal with 256 colours gets only those") {
  ScreenWriter writer({Graphics::blocks_256, kCells}, Features());
  const Image picture = noisy_bands(1, 50);
  const std::string bytes = writer.write(enlarged(picture, 2), {kCells, kBlockCellPixels}, kFastLink);
  CHECK_FALSE(test::contains(bytes, "8;2;"));
  ModelTerminal terminal(kCells);
  terminal.take(bytes);
  CHECK(compare_images(picture, terminal.halves).max_channel_difference <= 64);
}

TEST_CASE("Text is sent as text, and no part of it is an escape sequence") {
  Screen screen(GENERATE(Graphics::blocks, Graphics::blocks_256, Graphics::kitty, Graphics::sixel));
  screen.write({2, 3}, "a\x1b[2J\xc2\x9b\x9b\a\u202e.é世z");
  screen.show(noisy_bands(1, 0));
  CHECK(screen.terminal.row(3).starts_with("  a?[2J????.é世 z "));
  screen.write({14, 3}, "b");  // Over the second half of the wide letter.
  screen.show(noisy_bands(2, 0));
  CHECK(screen.terminal.row(3).starts_with("  a?[2J????.é bz "));
}

TEST_CASE("Sixel shows the frame, leaves out text and the last row, and follows changes") {
  Features features;
  features.largest_sixel = {90, 50};
  Screen screen(Graphics::sixel, features);
  Image picture = noisy_bands(1, 50);
  screen.write({30, 8}, "text");
  const std::size_t whole = screen.show(picture);
  const auto wrong_pixels = [&] {
    return compare_images(enlarged(picture, 4), screen.terminal.pixels, {.channel = 10}).differing_pixels;
  };
  CHECK(wrong_pixels() == (kCells.x + 4) * 32);
  CHECK(screen.show(picture) == 0);

  screen.text.erase({0, 0}, kCells);
  picture.at(25, 15) = make_pixel(255, 255, 255);
  CHECK(screen.show(picture) < whole / 3);
  CHECK(wrong_pixels() == kCells.x * 32);
}

TEST_CASE("Kitty gets a PNG in chunks, and again only the tiles that change") {
  CHECK(base64_of(bytes_of("softvox")) + base64_of(bytes_of("\xff\xfe")) == "c29mdHZveA==//4=");
  Random random(1);
  Image noise(60, 40);
  for (Pixel& pixel : noise.pixels) pixel = static_cast<Pixel>(random.bits());
  ModelTerminal terminal(kCells);
  terminal.take(kitty_picture(noise));
  std::string data;
  for (const std::string& command : terminal.kitty_commands) {
    CHECK(test::contains(command, &command == &terminal.kitty_commands.back() ? "m=0" : "m=1"));
    CHECK(command.size() - command.find(';') - 1 <= 4096);
    data += command.substr(command.find(';') + 1);
  }
  CHECK(data == base64_of(encode_png(noise)));

  Screen screen(Graphics::kitty);
  Image picture = noisy_bands(1, 0);
  screen.show(picture);
  const std::vector<std::string>& commands = screen.terminal.kitty_commands;
  REQUIRE(commands.size() == 9);
  picture.at(49, 27) ^= 1;
  screen.show(picture);
  REQUIRE(commands.size() == 10);
  CHECK(commands[9].substr(0, commands[9].find(';')) == commands[8].substr(0, commands[8].find(';')));
  CHECK(test::contains(commands[9], "c=2,r=2"));
}

TEST_CASE("A difference of one pixel still shows when pictures are shrunk to fit") {
  const Image first(854, 480, make_pixel(10, 200, 10));
  Image second = first;
  second.at(500, 300) ^= 1;
  const std::string lines = PictureViewer(Features(), Graphics::blocks, {80, 24})
                                .show_difference(first, second, difference_picture(first, second));
  CHECK(test::contains(lines, "8;2;230;0;40"));
  CHECK(std::count(lines.begin(), lines.end(), '\n') == 8);
}

}  // namespace softvox::terminal
