#include "hud/block_icon.h"

#include <algorithm>
#include <array>

namespace softvox::hud {
namespace {

/// A cube's upright edge over half its width, on the screen: cos 30° / cos 45°.
constexpr double kEdgeOverHalfWidth = 1.224744871391589;

/// A face that shows, with the directions in which its texture runs.
struct IconFace {
  Face face;
  Face across;
  Face down;
};

constexpr std::array<IconFace, 3> kIconFaces{{
    {Face::plus_y, Face::plus_x, Face::plus_z},
    {Face::plus_z, Face::plus_x, Face::minus_y},
    {Face::plus_x, Face::minus_z, Face::minus_y},
}};

raster::Texture tile_of(const TexturePack& pack, const BlockKind& kind, Face face) {
  if (kind.colour) return {};
  const int slot = kind.slot(face) % pack.tile_count();
  const int side = pack.tile_size();
  const Image& atlas = pack.terrain;
  return {&atlas.at(slot % TexturePack::kTilesPerRow * side, slot / TexturePack::kTilesPerRow * side), side, side,
          atlas.width};
}

Pixel tint_of(const BlockKind& kind, Face face) {
  const Pixel colour = kind.colour.value_or(raster::kWhite);
  const int shade = kind.bright ? 255 : static_cast<int>(glm::round(255 * face_shade(face)));
  return make_pixel(red_of(colour) * shade / 255, green_of(colour) * shade / 255, blue_of(colour) * shade / 255,
                    alpha_of(colour));
}

struct TexelSpan {
  int first;
  int count;
};

/// The texels of a tile that a box shows along one direction.
TexelSpan span_along(const Box& box, Face direction, int texels) {
  const int axis = axis_of(direction);
  const double start = is_positive(direction) ? box.low[axis] : 1 - box.high[axis];
  return {std::min(static_cast<int>(start * texels), texels - 1),
          std::max(static_cast<int>((box.high[axis] - box.low[axis]) * texels), 1)};
}

raster::Vec2 to_vec2(const glm::dvec2& point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

void draw_box_icon(Canvas& canvas, const BlockKind& kind, const glm::ivec2& corner, int side) {
  // With whole, even sizes the slanting edges rise 1 in 2 and miss every pixel's centre, so faces meet without cracks.
  const int rise = std::max(1, static_cast<int>(side / (1 + kEdgeOverHalfWidth) / 2));
  const int half_width = 2 * rise;
  const int edge = static_cast<int>(glm::round(half_width * kEdgeOverHalfWidth));
  const glm::dvec2 origin(corner + glm::ivec2(side / 2, (side - half_width - edge) / 2 + edge));
  const auto project = [&](const Point& point) {
    return glm::dvec2((point.x - point.z) * half_width, (point.x + point.z) * rise - point.y * edge);
  };

  const Box& box = kind.box;
  for (const IconFace& shown : kIconFaces) {
    Point start = box.high;
    for (const Face direction : {shown.across, shown.down}) {
      if (is_positive(direction)) start[axis_of(direction)] = box.low[axis_of(direction)];
    }
    const auto edge_along = [&](Face direction) {
      return to_vec2(project(Point(normal_of(direction)) * (box.high - box.low)));
    };
    const raster::Texture tile = tile_of(canvas.pack(), kind, shown.face);
    const TexelSpan columns = span_along(box, shown.across, tile.width);
    const TexelSpan rows = span_along(box, shown.down, tile.height);
    canvas.add({to_vec2(origin + project(start)), edge_along(shown.across), edge_along(shown.down),
                tile.part(columns.first, rows.first, columns.count, rows.count), tint_of(kind, shown.face)});
  }
}

}  // namespace

void draw_block_icon(Canvas& canvas, const BlockKind& kind, const Spot& corner, int side) {
  const glm::ivec2 at = corner * canvas.unit();
  const int pixels = side * canvas.unit();
  if (kind.shape == Shape::box) draw_box_icon(canvas, kind, at, pixels);
  if (kind.shape == Shape::cross) {
    canvas.add(raster::Sprite::rectangle(at.x, at.y, pixels, pixels, tint_of(kind, Face::plus_y),
                                         tile_of(canvas.pack(), kind, Face::plus_x)));
  }
}

}  // namespace softvox::hud
