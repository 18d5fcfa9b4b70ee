#include "mesh/lit_world.h"

#include <utility>

namespace softvox {
namespace {

bool is_clear_water(const BlockForm& form) {
  return form.liquid == Liquid::water && form.blend == raster::Blend::translucent;
}

}  // namespace

LitWorld::LitWorld(const World& world, const BlockForms& forms, Sun sun)
    : light_(world, sun), colours_(world.environment()), face_shadows_(light_.shadows()), cache_(world.chunk_total()) {
  for (int id = 0; id <= std::min<int>(world.kinds().size(), UINT16_MAX); ++id) {
    const BlockKind& kind = world.kinds()[static_cast<Block>(id)];
    const LightKind& light = light_.kinds()[static_cast<Block>(id)];
    const bool has_light = !light.stops_light || !light.emitted.is_dark();
    const bool occludes = (kind.is_opaque_cube() && !kind.bright) || kind.is_foliage();
    dark_shares_.push_back(LightSum::of({}).only_if(has_light) + LightSum::occluder().only_if(occludes));
  }
  light_surroundings(world.environment(), forms);
}

std::vector<int> LitWorld::update(const World& world, const BlockForms& forms) {
  const LightColours colours(world.environment());
  if (!(std::exchange(colours_, colours) == colours)) cache_.clear();
  light_surroundings(world.environment(), forms);
  return light_.update(world);
}

[[gnu::flatten, gnu::noinline]] void LitWorld::set_surfaces(std::span<const UnlitFace> faces,
                                                            std::span<const LitFace> described) {
  constexpr std::size_t kMostAtOnce = 32;
  const auto set = [](const UnlitFace& face, raster::Surface surface) {
    *face.surface = is_clear_water(*face.form) ? surface.as_water() : surface;
  };
  for (std::size_t at = 0; at < faces.size();) {
    std::array<std::size_t, kMostAtOnce> missing;
    std::size_t count = 0;
    for (; at < faces.size() && count < kMostAtOnce; ++at) {
      if (const raster::Surface* known = cache_.find(described[at]))
        set(faces[at], *known);
      else
        missing[count++] = at;
    }
    if (count == 0) return;
    // New faces go to the table together, since each turn at it waits for memory that another thread has written.
    std::array<raster::LitSurface, kMostAtOnce> added;
    std::array<raster::Surface, kMostAtOnce> surfaces;
    for (std::size_t next = 0; next < count; ++next) added[next] = coloured(described[missing[next]]);
    surfaces_.add(std::span(added).first(count), std::span(surfaces).first(count));
    for (std::size_t next = 0; next < count; ++next) {
      set(faces[missing[next]], surfaces[next]);
      cache_.remember(described[missing[next]], surfaces[next]);
    }
  }
}

raster::LitSurface LitWorld::coloured(const LitFace& face) const {
  constexpr Pixel kShining = LightColours::kShining;
  return {face.tile(),
          face.shines() ? std::array{kShining, kShining, kShining, kShining}
                        : colours_.at_corners(face.face(), face.corners(), face.is_odd_top()),
          face.triangles().sunny, face.triangles().dappled, face_shadows_.has_falling_diagonals(face.face())};
}

// A renewal costs about as much as making the surfaces did, so it waits until their number has doubled.
bool LitWorld::needs_renewal() const {
  constexpr int kFewSurfaces = 1 << 16;
  return renewed_size_ && surfaces_.size() > 2 * *renewed_size_ + kFewSurfaces;
}

void LitWorld::start_renewal(const World& world, const BlockForms& forms) {
  renewed_size_.reset();
  surfaces_.mark_all_unused();
  cache_.clear();
  light_surroundings(world.environment(), forms);
}

void LitWorld::finish_renewal() {
  if (renewed_size_) return;
  surfaces_.free_unused();
  renewed_size_ = surfaces_.size();
}

void LitWorld::light_surroundings(const Environment& environment, const BlockForms& forms) {
  constexpr int kDeepWaterLevel = 11;
  const Cell to_sun = step_towards(light_.shadows().sun());
  for (const Block block : {environment.edge_block, environment.side_block})
    for (const Face face : kFaces) {
      const BlockForm& form = forms[block];
      // A wall of water is drawn opaque, and so must be as dark as deep water is.
      const bool is_water = is_clear_water(form);
      const bool is_deep = is_water && face != Face::plus_y;
      const LightSum light = LightSum::of({is_deep ? kDeepWaterLevel : LightLevels::kFull, 0, 0, 0});
      const bool is_sunny = !is_deep && normal_of(face)[axis_of(face)] == to_sun[axis_of(face)];
      const SunlitTriangles triangles{static_cast<std::uint8_t>(is_sunny ? 255 : 0), 0};
      const int tile = form.tiles[index_of(face)];
      const raster::Surface surface =
          surfaces_.add(coloured(form.bright ? LitFace::shining(tile, face)
                                             : LitFace(tile, face, false, {light, light, light, light}, triangles)));
      outside_[block][index_of(face)] = is_water && !is_deep ? surface.as_water() : surface;
    }
}

}  // namespace softvox
