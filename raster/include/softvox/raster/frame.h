// The description of one picture.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "softvox/raster/atlas.h"
#include "softvox/raster/grid.h"
#include "softvox/raster/lit_surfaces.h"
#include "softvox/raster/overlay.h"
#include "softvox/raster/quad.h"
#include "softvox/raster/shadow_map.h"

namespace softvox::raster {

/// An angle, as its sine and cosine. The library computes neither, since libm's results differ between machines.
struct Angle {
  double sine = 0;
  double cosine = 1;
};

enum class Projection : std::uint8_t {
  /// All rays start at the eye, and things shrink with distance.
  perspective,
  /// All rays are parallel, and start on the plane through the eye that is square to the view. The eye is in the middle
  /// of the picture, and what is behind that plane is not drawn. Depth, and so fog, is measured from that plane.
  ///
  /// Pixels are sampled a twenty-fourth of a sample off their centres, so that an edge which runs through the centres
  /// of
  /// many is drawn straight. The Sky is a backdrop, seen as in perspective.
  orthographic,
};

/// A camera that does not roll. It has no far plane, and in perspective no near plane. Pixels are sampled at their
/// centres.
struct Camera {
  static constexpr float kMaxCoordinate = 32768;
  static constexpr double kMinScale = 1.0 / 65536;
  static constexpr double kMaxScale = 65536;

  Vec3 eye;                             ///< On a plane of the grid, it counts as being on the plane's positive side.
  Angle yaw;                            ///< 0 looks along -z, and a quarter turn along +x.
  Angle pitch;                          ///< Positive looks down.
  double tan_half_fov = 0.70020753821;  ///< Of the vertical field of view, here 70 degrees. From 0.001 to 1000.
  Projection projection = Projection::perspective;
  double scale =
      1;  ///< In an orthographic view, the number of pixels that a length of one block takes across the view.
};

/// A factor from 0 to 1 for each channel.
struct Colour {
  float red = 1;
  float green = 1;
  float blue = 1;

  bool operator==(const Colour&) const = default;
};

/// A surface shows `f * texel * brightness * colour + (1 - f) * fog`, where f falls with depth as Shading says.
struct Light {
  Colour colour;
  Pixel fog = kWhite;
  float fog_density = 0;  ///< For each block of depth along the view.
};

enum class Shading : std::uint8_t {
  /// For Surface::flat: the nearest texel, one of the two Lights, and f = exp(-density * depth).
  flat,
  /// For Surface::smooth: mipmaps, light that varies across faces, Water, and the sun Light's fog alone, with
  /// f = exp(-(density * depth)²).
  smooth,
  /// For LitSurfaces and EvenLight: as `smooth`, with coloured light, the sun's shadows, and Water that mirrors the
  /// Sky.
  /// The sun Light's colour tints all light.
  lit,
};

/// What Shading::lit needs.
struct LitShading {
  const LitSurfaces* surfaces = nullptr;  ///< Numbers the surfaces of the grid's faces and of the sheets.
  ShadowMap shadows;                      ///< For crosses and quads. If it has no tops, they have no shadows.
  std::array<Pixel, 3> sunlight{};        ///< What the sun adds to a face's light, by the axis of its normal.
};

/// How Shading::smooth draws translucent water.
struct Water {
  float phase = 0;       ///< From 0 to 1, over which the ripples go round once.
  float murk = 0;        ///< Under a level surface, exp(-murk * depth) of what lies below shows through.
  Colour deep{};         ///< Multiplies the surface where nothing shows through.
  float redness = 1;     ///< The share of red that is left in what shows through a level surface.
  float reflection = 0;  ///< The share of the fog's colour that a level surface shows at a grazing angle.
};

/// An axis-aligned rectangle that is too large for a chunk, such as a sea or a wall around a world. It is seen from
/// both sides. It must be within Camera::kMaxCoordinate of the eye along x and z, and of the origin along y.
///
/// A sheet of water and the grid's water are one body. So an upright face of water is not drawn where it would be the
/// next translucent surface behind such a sheet.
struct Sheet {
  static constexpr std::size_t kMaxCount = 65536;
  float y = 0;
  float x0 = 0;
  float x1 = 0;
  float z0 = 0;
  float z1 = 0;
  Surface surface;
  Blend blend = Blend::translucent;  ///< Or opaque.
  float height = 0;  ///< If not 0, the sheet stands upright from y to y + height, and x0 equals x1 or z0 equals z1.
};

/// A texture that repeats without end on a plane above the eye, behind everything else.
struct Clouds {
  Texture texture{};  ///< Its sides and stride are powers of two. Blended by its alpha.
  float height = 1;   ///< Above the eye, in texels.
  Vec2 overhead;  ///< The place in the texture that is straight above the eye. Its x runs along x and its y along z.
  float fade_range = 1;  ///< The distance at which they have faded out, in texels.
};

/// Shades from Frame::background at the horizon and below, to `zenith`.
struct Sky {
  Pixel zenith = kWhite;
  Vec3 sun{0, 1, 0};  ///< Towards the sun; of unit length.
  Pixel sun_colour = kWhite;
  std::optional<Clouds> clouds;
};

/// For one frame, faces, crosses and sheets that have the atlas tile `tile` show the tile `shown` in its place. To
/// animate a texture, put all of its pictures in the atlas, and swap in the one for the frame's time.
struct TileSwap {
  int tile = 0;
  int shown = 0;
};

/// Paints over the picture how much work each part of it took, from blue through green and yellow to red.
enum class HeatMap : std::uint8_t {
  off,
  cost,      ///< For each tile: red is about 1,500 stamp tests, with each quad and chunk counted as a few.
  overdraw,  ///< For each stamp of 4 by 4 samples: blue is one quad tested, and red is nine or more.
};

/// A frame owns nothing: what it points to must last until it is drawn.
struct Frame {
  Camera camera;
  const Grid* grid = nullptr;
  const Atlas* atlas = nullptr;  ///< Has every tile that the grid and the sheets use.
  std::span<const Sheet> sheets;
  std::span<const Quad>
      quads;  ///< In any order, but quads that are near each other are drawn faster if listed together.

  Shading shading = Shading::flat;
  Light sun;
  Light shadow;
  Water water;
  Pixel background = 0xFF000000;  ///< If it is not opaque, neither is the picture.
  std::optional<Sky> sky;

  int samples = 1;  ///< For each pixel: 1, 4 or 16, on a square grid.
  HeatMap heat_map = HeatMap::off;
  bool time_stages = false;  ///< Fills in Counters::seconds, which slows the frame a little.

  /// Draws only the parts in which the renderer's last frame might have seen a pending chunk, and leaves the rest of
  /// the target as it is. That frame must be the same as this one, apart from chunks that were pending then.
  bool completes_last = false;

  std::span<const TileSwap> tile_swaps;  ///< If several name one tile, the last counts. Swaps do not chain.
  LitShading lit;
  Colour glow{};  ///< The light on each Surface::glowing().
};

}  // namespace softvox::raster
