#include "scene/scenery.h"

#include <utility>

#include "scene/clouds.h"

namespace softvox {

Scenery::Scenery(const World& world, std::shared_ptr<const TexturePack> pack, Look look, Sun sun)
    : pack_(std::move(pack)), mesh_(world, look, sun), atlas_(mesh_.forms().tiles(), *pack_, look) {
  update_clouds(world.environment());
}

WorldMesh& Scenery::mesh_for(const World& world) {
  rim_gaps_.update(world);
  update_clouds(world.environment());
  return mesh_;
}

void Scenery::update_clouds(const Environment& environment) {
  if (look() == Look::classic || environment.surroundings == Surroundings::backdrop) return;
  const Pixel colour = environment.cloud.value_or(raster::kWhite);
  if (std::exchange(cloud_colour_, colour) != colour) clouds_ = paint_clouds(colour);
}

}  // namespace softvox
