// The game's quads as OpenGL vertices: four for each, clockwise as seen from the front.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mesh/chunk_mesher.h"
#include "scene/scenery.h"
#include "softvox/raster/frame.h"

namespace softvox::peer {

struct Vertex {
  glm::vec3 place;
  glm::vec2 uv;
  float tile;
  /// In the smooth look, a block's four levels of light, as the digits of a number in base 16. Otherwise the
  /// brightness.
  float light;
  /// In the smooth look, a block's axis, or kCrossAxis, plus kWaterKind for water. Otherwise 0 in the sun and 1 in
  /// shadow.
  float kind;
};
inline constexpr int kCrossAxis = 3;
inline constexpr int kWaterKind = 4;

/// Quads that are drawn with the same state, in the order of drawing.
enum class Batch : std::uint8_t { opaque, cut_out, crosses, translucent };
inline constexpr int kBatchCount = 4;

inline Batch batch_of(raster::Blend blend) {
  constexpr std::array kBatches{Batch::opaque, Batch::cut_out, Batch::translucent};
  return kBatches[static_cast<int>(blend)];
}

struct ChunkGeometry {
  glm::vec3 low;  ///< Of the box around its quads.
  glm::vec3 high;
  /// Where the quads of each batch and Face start, counted in quads, and then where the last end. Crosses have no
  /// direction, and count as the first Face.
  std::array<std::array<std::uint32_t, kFaces.size() + 1>, kBatchCount> first;

  std::uint32_t quad_count() const { return first.back().back(); }
};

/// Fills `vertices` with the very faces and crosses that the mesher has found for the chunk at `place`.
ChunkGeometry geometry_of(const ChunkMesher& mesher, const ChunkPlace& place, Look look, std::vector<Vertex>& vertices);

/// Appends the part of a sheet of the smooth look that is within `reach` of the eye along x and z.
void add_sheet(std::vector<Vertex>& vertices, const raster::Sheet& sheet, const glm::vec3& eye, float reach);

/// The pack's terrain above its skin: the one texture of all that moves.
Image model_sheet(const TexturePack& pack);

/// Appends a quad, with its place in the model_sheet(), unless it faces away from `eye`.
void add_model_quad(std::vector<Vertex>& vertices, const raster::Quad& quad, const TexturePack& pack,
                    const glm::vec3& eye);

inline glm::vec3 vector_of(const raster::Vec3& vector) { return {vector.x, vector.y, vector.z}; }

}  // namespace softvox::peer
