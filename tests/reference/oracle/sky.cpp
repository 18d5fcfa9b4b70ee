#include <algorithm>

#include "reference/oracle/sight.h"

namespace softvox::oracle {
namespace {

Pixel with_sun(Pixel colour, const raster::Sky& sky, const Ray& ray) {
  const float length_squared = glm::dot(ray.along, ray.along);
  const float towards = std::max(glm::dot(ray.along, glm::vec3(sky.sun.x, sky.sun.y, sky.sun.z)), 0.0F);
  if (towards * towards <= length_squared * 0.8F) return colour;
  const float cosine_squared = towards * towards / length_squared;
  const float glow = (cosine_squared - 0.8F) * (1 / (1 - 0.8F));
  const float glow4 = (glow * glow) * (glow * glow);
  const float glow16 = (glow4 * glow4) * (glow4 * glow4);
  const float disc = std::max((cosine_squared - 0.9975F) * 4000, 0.0F);
  return mixed(colour, sky.sun_colour, nearest(std::min(glow * glow * 0.2F + glow16 * 0.45F + disc, 1.0F) * 256));
}

Pixel with_clouds(Pixel colour, const raster::Clouds& clouds, const Ray& ray) {
  const glm::vec2 offset = std::min(ray.inverse.y * clouds.height, 0x1p20F) * glm::vec2(ray.along.x, ray.along.z);
  const float fade = 1 - glm::dot(offset, offset) * (1 / (clouds.fade_range * clouds.fade_range));
  if (fade <= 0) return colour;
  const raster::Texture& texture = clouds.texture;
  const Pixel texel = texture.texels[(nearest(offset.y + clouds.overhead.y) & (texture.height - 1)) * texture.stride +
                                     (nearest(offset.x + clouds.overhead.x) & (texture.width - 1))];
  return mixed(colour, texel | 0xFF000000,
               nearest(static_cast<float>(weight_of_byte(alpha_of(texel))) * (fade * fade)));
}

}  // namespace

Pixel sky_colour(const raster::Frame& frame, const Ray& ray) {
  if (!frame.sky || ray.along.y <= 0)
    return mixed(0, frame.background | 0xFF000000, weight_of_byte(alpha_of(frame.background)));
  const float rise = ray.along.y * ray.along.y;
  const float height = rise / (rise * (1 - 0.055F) + glm::dot(ray.along, ray.along) * 0.055F);
  const Pixel colour = with_sun(mixed(frame.background, frame.sky->zenith, nearest(height * 256)), *frame.sky, ray);
  return frame.sky->clouds ? with_clouds(colour, *frame.sky->clouds, ray) : colour;
}

}  // namespace softvox::oracle
