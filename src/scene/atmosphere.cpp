#include "scene/atmosphere.h"

#include <algorithm>
#include <cmath>

#include "scene/lit_scene.h"
#include "scene/sea.h"

namespace softvox {
namespace {

using raster::Colour;
using raster::Light;

constexpr Pixel kClassicSky = make_pixel(128, 204, 255);
constexpr Light kClassicSun{{1, 1, 1}, make_pixel(254, 251, 250), 0.001F};
constexpr Light kClassicShadow{{0.6F, 0.6F, 0.6F}, make_pixel(14, 11, 10), 0.01F};
constexpr Light kClassicWater{{0.4F, 0.4F, 0.9F}, make_pixel(5, 5, 51), 0.1F};
constexpr Light kLavaMurk{{0.4F, 0.3F, 0.3F}, make_pixel(153, 26, 0), 2};

constexpr Pixel kZenith = make_pixel(66, 136, 232);
constexpr Pixel kHaze = make_pixel(204, 226, 246);
// What Classic's servers write into a world whose colours nobody chose.
constexpr Pixel kStockSky = make_pixel(153, 204, 255);
constexpr Pixel kStockFog = make_pixel(255, 255, 255);
constexpr Pixel kBackdrop = make_pixel(200, 208, 220);
constexpr Colour kSmoothSun{1, 0.99F, 0.94F};
constexpr Colour kSmoothShadow{0.465F, 0.49F, 0.515F};
constexpr Colour kNeutralShadow{0.53F, 0.53F, 0.55F};
constexpr Light kSmoothWater{{0.5F, 0.78F, 0.95F}, make_pixel(18, 74, 128), 0.05F};
constexpr raster::Vec3 kTowardsSun{0.64F, 0.6F, 0.48F};

constexpr Pixel kSunDisc = make_pixel(255, 250, 228);
constexpr raster::Water kSmoothSea{.murk = 0.24F, .deep = {0.3F, 0.62F, 0.76F}, .redness = 0.5F, .reflection = 0.45F};

/// A file's shadow colour is meant for the classic look. The smooth look's deepest shadow is this much darker.
constexpr Colour kSmoothShadowFactor{0.82F, 0.82F, 0.82F};

constexpr double kLeastHazeRange = 380;  // Blocks.
constexpr double kHazeRangePerWidth = 0.8;
constexpr double kHazeRangePerHeight = 1.5;
constexpr double kHazeRangePerDistance = 2;

constexpr double kCloudFadeRange = 11;   // In multiples of the clouds' height above the eye.
constexpr double kWaveTicks = 2400;      // The ripples repeat after this long.
constexpr double kCloudTexel = 6;        // The side of one texel of the clouds, in blocks.
constexpr double kCloudClearance = 150;  // Blocks above the world or the eye, whichever is higher.
constexpr double kWind = 0.05;           // Blocks a tick.

Colour colour_of(Pixel pixel) {
  const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
  return {share(red_of(pixel)), share(green_of(pixel)), share(blue_of(pixel))};
}

Colour operator*(const Colour& a, const Colour& b) { return {a.red * b.red, a.green * b.green, a.blue * b.blue}; }

Point eye_of(const raster::Frame& frame) { return {frame.camera.eye.x, frame.camera.eye.y, frame.camera.eye.z}; }

/// From inside a liquid or a foggy block, its fog takes the place of the air's and of the sky, and its colour tints all
/// light.
void submerge(raster::Frame& frame, const Light& murk) {
  frame.sun = {frame.sun.colour * murk.colour, murk.fog, murk.fog_density};
  frame.shadow = {frame.shadow.colour * murk.colour, murk.fog, murk.fog_density};
  frame.glow = frame.glow * murk.colour;
  frame.background = murk.fog;
  frame.sky.reset();
  frame.water = {frame.water.phase};
}

void set_classic_air(raster::Frame& frame, const Environment& environment) {
  frame.shading = raster::Shading::flat;
  frame.sun = kClassicSun;
  frame.shadow = kClassicShadow;
  frame.sun.fog = environment.fog.value_or(kClassicSun.fog);
  frame.background = environment.sky.value_or(kClassicSky);
  if (environment.shadow) frame.shadow.colour = colour_of(*environment.shadow);
}

raster::Clouds clouds_over(const Point& eye, const World& world, const Image& image, double time) {
  const double height = (std::max<double>(world.size().y, eye.y) + kCloudClearance - eye.y) / kCloudTexel;
  const auto wrapped = [&](double blocks) { return static_cast<float>(std::fmod(blocks / kCloudTexel, image.width)); };
  return {{image.pixels.data(), image.width, image.height, image.width},
          static_cast<float>(height),
          {wrapped(eye.x + kWind * time), wrapped(eye.z)},
          static_cast<float>(height * kCloudFadeRange)};
}

void set_smooth_air(raster::Frame& frame, const World& world, const Scenery& scenery, double time,
                    bool has_own_background) {
  const Environment& environment = world.environment();
  const Point eye = eye_of(frame);
  frame.shading = raster::Shading::smooth;
  frame.water = kSmoothSea;
  frame.water.phase = static_cast<float>(std::fmod(time + kWaveTicks, kWaveTicks) / kWaveTicks);
  if (environment.surroundings == Surroundings::backdrop) {
    frame.background = environment.sky.value_or(kBackdrop);
    frame.sun = {{}, frame.background, 0};
    frame.shadow.colour = kNeutralShadow;
  } else {
    // The haze thins with the world's size and the eye's distance, so that the whole world stays in view.
    const Point size(world.size());
    const double range_for_width = kLeastHazeRange + kHazeRangePerWidth * std::max(size.x, size.z);
    const double range = std::max(range_for_width, kHazeRangePerHeight * size.y) +
                         kHazeRangePerDistance * glm::distance(eye, glm::clamp(eye, Point(0), size));
    const bool is_stock = environment.sky == kStockSky && environment.fog.value_or(kStockFog) == kStockFog;
    frame.background = is_stock ? kHaze : environment.fog.value_or(kHaze);
    frame.sun = {kSmoothSun, frame.background, has_own_background ? 0 : static_cast<float>(1 / range)};
    frame.shadow.colour = kSmoothShadow;
    if (!has_own_background)
      frame.sky = {is_stock ? kZenith : environment.sky.value_or(kZenith), kTowardsSun, kSunDisc,
                   clouds_over(eye, world, scenery.clouds(), time)};
  }
  if (environment.shadow) frame.shadow.colour = colour_of(*environment.shadow) * kSmoothShadowFactor;
}

/// Thickens the fog until it leaves only a twentieth of what is `distance` blocks away. A very thick one hides the sky.
void limit_sight(raster::Frame& frame, double distance) {
  constexpr double kDensityTimesDistance = 3;
  constexpr double kLeastDistanceToSeeSky = 64;
  const auto density = static_cast<float>(kDensityTimesDistance / distance);
  if (density <= frame.sun.fog_density) return;
  frame.sun.fog_density = frame.shadow.fog_density = density;
  frame.background = frame.shadow.fog = frame.sun.fog;
  if (distance < kLeastDistanceToSeeSky) frame.sky.reset();
}

/// The kind of block that the eye is inside, if any. Beyond the world's edge that may be the sea.
const BlockKind* block_around(const Point& eye, const World& world, bool has_sea) {
  const Cell cell = cell_at(eye);
  if (has_sea && !world.contains({cell.x, 0, cell.z}))
    return eye.y < sea_surface(world) ? &world.kinds()[world.environment().edge_block] : nullptr;
  const BlockKind& kind = world.kind_at(cell);
  const Point within = eye - Point(cell);
  const bool is_inside = kind.liquid != Liquid::none ? liquid_at(world, eye) != Liquid::none
                                                     : within == glm::clamp(within, kind.box.low, kind.box.high);
  return is_inside ? &kind : nullptr;
}

std::optional<Light> murk_in(const BlockKind& kind, bool smooth) {
  if (kind.fog) return Light{{}, kind.fog->colour, kind.fog->density};
  if (kind.liquid == Liquid::none) return std::nullopt;
  return kind.liquid == Liquid::lava ? kLavaMurk : smooth ? kSmoothWater : kClassicWater;
}

}  // namespace

void set_atmosphere(raster::Frame& frame, std::vector<raster::Sheet>& sea, const WorldView& view,
                    const Scenery& scenery, std::optional<Pixel> background) {
  const World& world = view.world;
  const Environment& environment = world.environment();
  const Point eye = eye_of(frame);
  const bool smooth = scenery.look() != Look::classic;
  if (smooth)
    set_smooth_air(frame, world, scenery, view.time, background.has_value());
  else
    set_classic_air(frame, environment);
  if (environment.sunlight) frame.sun.colour = colour_of(*environment.sunlight);
  const LitWorld* lit = scenery.mesh().lit();
  if (lit) set_lit_air(frame, *lit);
  if (view.view_distance) limit_sight(frame, *view.view_distance);

  // Parallel rays never reach a horizon, so an orthographic view shows the world alone, on a plain background.
  if (view.ortho_scale) frame.sky.reset();
  const bool has_sea = smooth && !background && !view.ortho_scale && environment.surroundings == Surroundings::sea;
  if (has_sea) add_surroundings(sea, frame.camera.eye, world, scenery);
  if (const BlockKind* const medium = block_around(eye, world, has_sea))
    if (const std::optional<Light> murk = murk_in(*medium, smooth)) submerge(frame, *murk);
  frame.background = background.value_or(frame.background);
}

}  // namespace softvox
