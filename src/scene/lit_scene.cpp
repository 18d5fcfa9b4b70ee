#include "scene/lit_scene.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "base/parallel.h"

namespace softvox {
namespace {

constexpr float kSunComponent = 0.57735F;  // Of a unit vector along a diagonal.
constexpr int kQuadsPerLightTask = 2048;
constexpr Pixel kGroundShadow = make_pixel(10, 16, 32, 88);

glm::vec3 vector_of(const raster::Vec3& vector) { return {vector.x, vector.y, vector.z}; }

/// How much of the sun's light falls on a surface, in thirds, by the square of the cosine of their angle.
int sun_thirds(const glm::vec3& normal, const glm::vec3& to_sun) {
  const float towards = std::max(glm::dot(normal, to_sun), 0.0F);
  const auto reaches = [&](float cosine) {
    return static_cast<int>(towards * towards > cosine * cosine * glm::dot(normal, normal));
  };
  return reaches(0.05F) + reaches(0.25F) + reaches(0.5F);
}

/// A limb may reach into a wall or a slab, whose cell has no light. It then takes that of the cells around.
LightLevels levels_for_body(const World& world, const WorldLight& light, const Cell& cell) {
  LightLevels levels = light.field().at(cell);
  if (levels.is_dark() && light.kinds()[world.at(cell)].stops_light)
    for (const Face face : kFaces) levels = levels.brightest(light.field().at(cell + normal_of(face)));
  return levels;
}

/// With each share of the sun.
std::array<raster::EvenLight, 4> even_lights(const LitWorld& lit, LightLevels levels) {
  const Pixel colour = lit.colours().at_corner(Face::plus_z, LightSum::of(levels));
  return {{{colour, 0}, {colour, 1}, {colour, 2}, {colour, 3}}};
}

std::optional<int> lowest_block(const World& world) {
  constexpr int kLayerCells = kChunkSide * kChunkSide;
  std::optional<int> lowest;
  for (int index = 0; index < world.chunk_total(); ++index) {
    const ChunkPlace place = world.chunk_place(index);
    if (lowest && *lowest <= first_cell_of(place).y) break;
    const Chunk& chunk = world.chunk(place);
    const int cells = chunk.is_uniform() ? 1 : kCellsPerChunk;
    int at = 0;
    while (at < cells && chunk.at(at) == Block::air) ++at;
    if (at < cells) lowest = std::min(lowest.value_or(kMaxWorldSide), first_cell_of(place).y + at / kLayerCells);
  }
  return lowest;
}

}  // namespace

void set_lit_air(raster::Frame& frame, const LitWorld& lit) {
  frame.shading = raster::Shading::lit;
  frame.lit = {&lit.surfaces(), lit.light().shadows().map(), lit.colours().sunlight()};
  frame.sun.colour = {};  // A world's own colours are part of the light on its surfaces.
  frame.water.murk = 0.26F;
  frame.water.deep = {0.26F, 0.62F, 0.68F};
  frame.water.reflection = 0.85F;
  if (!frame.sky) return;
  const glm::vec3 to_sun = glm::vec3(step_towards(lit.light().shadows().sun())) * kSunComponent;
  frame.sky->sun = {to_sun.x, to_sun.y, to_sun.z};
}

void light_quads(std::span<raster::Quad> quads, const raster::Camera& camera, const World& world, const LitWorld& lit) {
  const glm::vec3 to_sun = glm::vec3(step_towards(lit.light().shadows().sun())) * kSunComponent;
  const glm::vec3 forward(camera.yaw.sine * camera.pitch.cosine, -camera.pitch.sine,
                          -camera.yaw.cosine * camera.pitch.cosine);
  const bool is_parallel = camera.projection == raster::Projection::orthographic;
  const glm::vec3 eye = vector_of(camera.eye);
  const auto light_some = [&](int begin, int end) {
    // Neighbours in the list are mostly parts of one body, and have the same light.
    LightLevels last_levels;
    std::array<raster::EvenLight, 4> by_sun = even_lights(lit, last_levels);
    for (raster::Quad& quad : quads.subspan(begin, end - begin)) {
      const glm::vec3 middle = vector_of(quad.corner) + (vector_of(quad.across) + vector_of(quad.down)) * 0.5F;
      const LightLevels levels = levels_for_body(world, lit.light(), Cell(middle + 1.0F) - 1);
      if (std::exchange(last_levels, levels) != levels) by_sun = even_lights(lit, levels);
      const glm::vec3 normal = glm::cross(vector_of(quad.across), vector_of(quad.down));
      const float away = glm::dot(normal, is_parallel ? forward : middle - eye);
      quad.light = by_sun[sun_thirds(normal * std::copysign(1.0F, -away), to_sun)];
    }
  };
  parallel_for_ranges(static_cast<int>(quads.size()), kQuadsPerLightTask, std::cref(light_some));
}

void add_ground_shadow(std::vector<raster::Quad>& quads, const World& world, Sun sun) {
  const std::optional<int> floor = lowest_block(world);
  if (!floor) return;
  const Cell reach = -step_towards(sun) * (world.size().y - *floor);
  const glm::vec3 low(glm::min(reach, 0));
  const glm::vec3 size = glm::vec3(world.size() + glm::max(reach, 0)) - low;
  raster::Quad& quad = quads.emplace_back();
  quad.corner = {low.x, static_cast<float>(*floor), low.z};
  quad.across = {size.x, 0, 0};
  quad.down = {0, 0, size.z};
  quad.tint = kGroundShadow;
  quad.blend = raster::Blend::translucent;
  quad.light = raster::EvenLight().only_in_shadow();
}

}  // namespace softvox
