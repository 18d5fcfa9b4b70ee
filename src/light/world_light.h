#pragma once

#include <vector>

#include "base/look.h"
#include "light/light_field.h"
#include "light/light_kinds.h"
#include "light/sun_shadows.h"

namespace softvox {

/// The light and the sun's shadows of one world, kept in step with it. Every call takes that world, or a later state
/// of it. Many threads may read it, while none updates it.
class WorldLight {
 public:
  /// Lights the whole world, in parallel.
  WorldLight(const World& world, Sun sun);

  /// Relights what the edits since the last call have changed. Returns the indices of the chunks in which the light or
  /// the shadows on a face may now be different.
  std::vector<int> update(const World& world);

  const LightKinds& kinds() const { return kinds_; }
  const LightField& field() const { return field_; }
  const SunShadows& shadows() const { return shadows_; }

 private:
  WorldLight(const World& world, Skyline skyline, Sun sun);

  LightKinds kinds_;
  LightField field_;
  SunShadows shadows_;
  Revision seen_;
  World::Chunks seen_chunks_;  ///< They share their cells with the world's, but for the chunks edited since.
};

}  // namespace softvox
