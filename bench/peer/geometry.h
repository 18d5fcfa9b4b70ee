// The game's quads as OpenGL vertices: four for each, clockwise as seen from the front.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scene/scenery.h"
#include "softvox/raster/frame.h"

namespace softvox::peer {

struct Vertex {
  glm::vec3 place;
  glm::vec2 uv;
  float layer;  ///< Of the array texture.
  float brightness;
  float shadow;  ///< 0 in the sun, and 1 out of it.
};

/// Quads that are drawn with the same state, in the order of drawing.
enum class Batch : std::uint8_t { opaque, cut_out, crosses, translucent };
inline constexpr int kBatchCount = 4;

struct ChunkGeometry {
  ChunkPlace place;
  glm::vec3 low;  ///< Of the box around its quads.
  glm::vec3 high;
  /// Where the quads of each batch and Face start, counted in quads, and then where the last end. Crosses have no
  /// direction, and count as the first Face.
  std::array<std::array<std::uint32_t, kFaces.size() + 1>, kBatchCount> first;
};

struct WorldGeometry {
  std::vector<Vertex> vertices;
  std::vector<ChunkGeometry> chunks;  ///< Only those that have quads.
};

/// The very faces and crosses of the scenery's mesh, which must be in the classic look. Layers are atlas tiles.
WorldGeometry geometry_of(const World& world, const Scenery& scenery);

/// The pack's terrain above its skin: the one texture of all that moves.
Image model_sheet(const TexturePack& pack);

/// Appends a quad, with its place in the model_sheet(), unless it faces away from `eye`.
void add_model_quad(std::vector<Vertex>& vertices, const raster::Quad& quad, const TexturePack& pack,
                    const glm::vec3& eye);

inline glm::vec3 vector_of(const raster::Vec3& vector) { return {vector.x, vector.y, vector.z}; }

}  // namespace softvox::peer
