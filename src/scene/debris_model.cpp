#include "scene/debris_model.h"

#include "base/parallel.h"
#include "scene/model_quad.h"

namespace softvox {
namespace {

constexpr float kDebrisShade = 0.8F;
constexpr int kDebrisPerTask = 256;
constexpr double kRoundingAllowance = 0.5;  // In blocks. The rasterizer sees the eye and the corners as floats.

raster::Texture part_shown(const raster::Texture& tile, const Debris& piece) {
  const int side = glm::max(1, static_cast<int>(piece.texture_side * tile.width));
  const glm::ivec2 corner(piece.texture_corner * static_cast<double>(tile.width));
  return tile.part(corner.x, corner.y, side, side);
}

}  // namespace

void DebrisModels::add(std::vector<raster::Quad>& quads, const WorldView& view, const TexturePack& pack,
                       const ViewWedge& wedge) {
  in_view_.clear();
  for (const Debris& piece : view.debris)
    if (wedge.may_show(wedge.place_of(piece.centre), piece.half_side + kRoundingAllowance)) in_view_.push_back(&piece);

  const Point forward = view.camera.forward();
  const Point right = Pose{.yaw = view.camera.yaw + 90}.forward();
  const Point down = glm::cross(forward, right);
  const auto model_of = [&](const Debris& piece) {
    const Point& centre = piece.centre;
    const BlockKind& kind = view.world.kinds()[piece.block];
    const double half = piece.half_side;
    raster::Quad quad = quad_of({centre - half * (right + down), 2 * half * right, 2 * half * down},
                                part_shown(block_tile(pack, kind, Face::plus_x), piece));
    quad.tint = kind.colour_or_tint();
    quad.brightness = kDebrisShade;
    quad.exposure = exposure_at(view.world, centre);
    quad.blend = kind.draw == Draw::cut_out ? raster::Blend::cut_out : raster::Blend::opaque;
    return quad;
  };
  const std::size_t first = quads.size();
  quads.resize(first + in_view_.size());
  parallel_for(
      static_cast<int>(in_view_.size()), [&](int at) { quads[first + at] = model_of(*in_view_[at]); }, kDebrisPerTask);
}

}  // namespace softvox
