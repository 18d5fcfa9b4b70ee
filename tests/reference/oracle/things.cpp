#include <algorithm>

#include "reference/oracle/sight.h"

namespace softvox::oracle {
namespace {

glm::vec3 vector_of(const raster::Vec3& vector) { return {vector.x, vector.y, vector.z}; }

Pixel tinted(Pixel texel, const raster::Quad& quad) {
  return each_channel([&](int shift) {
    const int tint = byte_of(quad.tint, shift);
    const int dimmed = shift == 24 ? tint : (tint * nearest(quad.brightness * 256) + 128) / 256;
    return (byte_of(texel, shift) * weight_of_byte(dimmed) + 128) / 256;
  });
}

void meet_quad(const raster::Quad& quad, const Ray& ray, Sight& sight) {
  const Lens& lens = ray.lens;
  const glm::vec3 corner = vector_of(quad.corner) - lens.eye;
  const glm::vec3 normal = glm::cross(vector_of(quad.across), vector_of(quad.down));
  const float distance = glm::dot(normal, corner);
  if (distance == 0 || (distance < 0 && !quad.two_sided)) return;
  const auto along_ray = [&](const glm::vec3& vector) {
    return ray.x * glm::dot(vector, lens.per_column) +
           (ray.y * glm::dot(vector, lens.per_row) + glm::dot(vector, lens.forward));
  };
  const float scale = 1 / along_ray(normal);
  const float u = along_ray(glm::cross(vector_of(quad.down), corner)) * scale;
  const float v = along_ray(glm::cross(corner, vector_of(quad.across))) * scale;
  if (!(u >= 0 && u <= 1 && v >= 0 && v <= 1)) return;

  const raster::Texture& texture = quad.texture;
  const int column = std::min(static_cast<int>(u * static_cast<float>(texture.width)), texture.width - 1);
  const int row = std::min(static_cast<int>(v * static_cast<float>(texture.height)), texture.height - 1);
  Hit hit{tagged(scale * distance, kOffGrid), tinted(texture.texels[row * texture.stride + column], quad)};
  hit.sunlit = quad.exposure == raster::Exposure::sun;
  hit.level = hit.sunlit ? 15 : 7;
  const int least_alpha = quad.blend == raster::Blend::opaque ? 0 : quad.blend == raster::Blend::cut_out ? 128 : 1;
  if (alpha_of(hit.texel) >= least_alpha) sight.add(hit, quad.blend == raster::Blend::translucent);
}

}  // namespace

void add_things(const Setting& setting, const Ray& ray, Sight& sight) {
  for (const raster::Sheet& sheet : setting.frame.sheets) {
    const float depth = ray.crossing(1, sheet.y);
    if (depth > 0 && ray.is_within(0, sheet.x0, sheet.x1, depth) && ray.is_within(2, sheet.z0, sheet.z1, depth))
      sight.add(on_sheet(setting, ray, depth), true);
  }
  for (const raster::Quad& quad : setting.frame.quads) meet_quad(quad, ray, sight);
}

}  // namespace softvox::oracle
