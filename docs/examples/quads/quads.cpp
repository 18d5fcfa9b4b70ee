// Draws a spiral staircase with softvox::raster, as a PPM image: quads > stairs.ppm
#include <softvox/raster/renderer.h>

#include <array>
#include <iostream>
#include <vector>

using namespace softvox::raster;

int main() {
  std::array<Pixel, 16 * 16> checks{};
  for (std::size_t i = 0; i < checks.size(); ++i) checks[i] = (i + i / 16) % 2 == 0 ? 0xFFE8E4D8 : 0xFF586070;

  // A quad is a corner and two edges. First the floor, and a pane of glass.
  std::vector<Quad> quads{
      {.corner = {-12, 0, -12}, .across = {24, 0, 0}, .down = {0, 0, 24}, .texture = {checks.data(), 16, 16, 16}},
      {.corner = {1, 4, 6}, .across = {5, 0, -2}, .down = {0, -4, 0}, .tint = 0x8040C0FF, .blend = Blend::translucent}};

  // A table, since the last digit of std::sin differs between machines, and then so might a pixel.
  constexpr std::array<float, 12> kSines{0, 0.5F, 0.875F, 1, 0.875F, 0.5F, 0, -0.5F, -0.875F, -1, -0.875F, -0.5F};
  for (Pixel step = 0; step < 20; ++step) {
    const float x = kSines[step % 12];
    const float z = kSines[(step + 3) % 12];
    const Vec3 axis{0, static_cast<float>(step + 1) / 2, 0};
    const Vec3 outward{4 * x, 0, 4 * z};
    const Pixel colour = (step % 2 == 0 ? 0xFFF84830 : 0xFFD83020) + step * 0x0900;
    quads.push_back({.corner = axis, .across = outward, .down = {2 * z, 0, -2 * x}, .tint = colour, .two_sided = true});
    quads.push_back(quads.back());  // The riser is the tread, turned down and darker.
    quads.back().down = {0, -0.5F, 0};
    quads.back().brightness = 0.625F;
  }

  Frame frame;
  frame.camera = {.eye = {0, 14, 13}, .yaw = {}, .pitch = {.sine = 0.6, .cosine = 0.8}, .tan_half_fov = 0.5};
  frame.quads = quads;
  frame.background = 0xFF202838;
  frame.samples = 4;

  constexpr int kWidth = 640;
  constexpr int kHeight = 400;
  std::vector<Pixel> pixels(kWidth * kHeight);
  Renderer().draw(frame, {pixels.data(), kWidth, kHeight, kWidth});

  std::cout << "P6 " << kWidth << ' ' << kHeight << " 255\n";
  for (const Pixel pixel : pixels)
    for (const int shift : {16, 8, 0}) std::cout.put(static_cast<char>(pixel >> shift));
}
