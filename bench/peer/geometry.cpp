#include "geometry.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace softvox::peer {
namespace {

using Corners = std::array<Vertex, 4>;

/// The corners of the unit square, in order round it.
constexpr std::array<glm::vec2, 4> kRound{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// Appends corners that go round in either direction, with their front towards `front`.
void add_corners(std::vector<Vertex>& vertices, Corners corners, const glm::vec3& front) {
  const glm::vec3 origin = corners[0].place;
  if (glm::dot(glm::cross(corners[3].place - origin, corners[1].place - origin), front) < 0)
    std::swap(corners[1], corners[3]);
  vertices.insert(vertices.end(), corners.begin(), corners.end());
}

/// The waves on water repeat after this many blocks, and every texture does too.
constexpr float kWavePeriod = 32;

constexpr int levels_of(const raster::Surface& surface) { return static_cast<int>(surface.word() >> 16); }
static_assert(levels_of(raster::Surface::smooth(5, {1, 2, 3, 4}).as_water()) == 0x4321);

Vertex vertex_on(const raster::Surface& surface, Look look, int axis, const glm::vec3& place, const glm::vec2& uv) {
  const auto tile = static_cast<float>(surface.tile());
  if (look == Look::classic)
    return {place, uv, tile, surface.brightness(), surface.exposure() == raster::Exposure::shadow ? 1.0F : 0.0F};
  return {place, uv, tile, static_cast<float>(levels_of(surface)),
          static_cast<float>(axis + (surface.is_water() ? kWaterKind : 0))};
}

/// The rectangle between two corners, which lie in one plane across `axis`.
void add_rectangle(std::vector<Vertex>& vertices, const glm::vec3& low, const glm::vec3& high, Face face,
                   raster::Surface surface, Look look) {
  // On a side the texture's v runs down, and its u to the right as seen from outside. The levels of light follow it.
  const int axis = axis_of(face);
  const bool mirrored = axis == (is_positive(face) ? 0 : 2);
  const glm::vec2 direction(mirrored ? -1 : 1, axis == 1 ? 1 : -1);
  if (look != Look::classic) {
    const int flips = (mirrored ? 1 : 0) + (axis == 1 ? 0 : 2);
    std::array<int, 4> levels{};
    for (int corner = 0; corner < 4; ++corner) levels[corner] = levels_of(surface) >> 4 * (corner ^ flips) & 15;
    const raster::Surface turned = raster::Surface::smooth(surface.tile(), levels);
    surface = surface.is_water() ? turned.as_water() : turned;
  }
  const auto on_face = [axis](const glm::vec3& place) {
    return glm::vec2(place[raster::u_axis(axis)], place[raster::v_axis(axis)]);
  };
  const glm::vec2 uv_origin = glm::floor(on_face(low) / kWavePeriod) * kWavePeriod;
  Corners corners{};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    glm::vec3 place = low;
    if (kRound[corner].x > 0) place[raster::u_axis(axis)] = high[raster::u_axis(axis)];
    if (kRound[corner].y > 0) place[raster::v_axis(axis)] = high[raster::v_axis(axis)];
    corners[corner] = vertex_on(surface, look, axis, place, (on_face(place) - uv_origin) * direction);
  }
  add_corners(vertices, corners, glm::vec3(normal_of(face)));
}

void add_face(std::vector<Vertex>& vertices, const raster::Face& face, const glm::vec3& origin, Look look) {
  const auto corner = [&](raster::Units u, raster::Units v) {
    glm::vec3 units(face.plane);
    units[raster::u_axis(face.axis)] = u;
    units[raster::v_axis(face.axis)] = v;
    return origin + units / float{raster::kUnitsPerBlock};
  };
  add_rectangle(vertices, corner(face.u0, face.v0), corner(face.u1, face.v1), face_along(face.axis, face.positive),
                face.surface, look);
}

void add_cross(std::vector<Vertex>& vertices, const raster::Cross& cross, const glm::vec3& origin, Look look) {
  const glm::vec3 top = origin + glm::vec3(cross.block[0], cross.block[1], cross.block[2]) + glm::vec3(0.5, 1, 0.5) +
                        glm::vec3(cross.offset[0], cross.offset[1], cross.offset[2]) / 16.0F;
  for (const float slope : {1.0F, -1.0F})
    for (const glm::vec2& uv : kRound) {
      const float out = (2 * uv.x - 1) * raster::Cross::kReach;
      vertices.push_back(vertex_on(cross.surface, look, kCrossAxis, top + glm::vec3(out, -uv.y, out * slope), uv));
    }
}

glm::ivec2 model_sheet_size(const TexturePack& pack) {
  return {std::max(pack.terrain.width, pack.skin.width), pack.terrain.height + pack.skin.height};
}

/// Where a part of the pack starts in the model sheet, in texels.
glm::ivec2 place_in_sheet(const raster::Texture& texture, const TexturePack& pack) {
  int top = 0;
  for (const Image* image : {&pack.terrain, &pack.skin}) {
    const Pixel* const first = image->pixels.data();
    if (std::less_equal()(first, texture.texels) && std::less()(texture.texels, first + image->pixels.size())) {
      const auto offset = static_cast<int>(texture.texels - first);
      return {offset % image->width, top + offset / image->width};
    }
    top += image->height;
  }
  return {0, 0};  // The debris of a block of plain colour. It costs the same with any texture.
}

}  // namespace

ChunkGeometry geometry_of(const ChunkMesher& mesher, const ChunkPlace& place, Look look,
                          std::vector<Vertex>& vertices) {
  const glm::vec3 origin(first_cell_of(place));
  const auto quads_so_far = [&] { return static_cast<std::uint32_t>(vertices.size() / 4); };
  vertices.reserve(4 * mesher.faces().size() + 8 * mesher.crosses().size());
  ChunkGeometry chunk{glm::vec3(HUGE_VALF), glm::vec3(-HUGE_VALF), {}};
  for (int batch = 0; batch < kBatchCount; ++batch) {
    chunk.first[batch][0] = quads_so_far();
    if (static_cast<Batch>(batch) == Batch::crosses)
      for (const raster::Cross& cross : mesher.crosses()) add_cross(vertices, cross, origin, look);
    for (const Face side : kFaces) {
      for (const raster::Face& face : mesher.faces())
        if (batch_of(face.blend) == static_cast<Batch>(batch) && face_along(face.axis, face.positive) == side)
          add_face(vertices, face, origin, look);
      chunk.first[batch][index_of(side) + 1] = quads_so_far();
    }
  }
  for (const Vertex& vertex : vertices) {
    chunk.low = glm::min(chunk.low, vertex.place);
    chunk.high = glm::max(chunk.high, vertex.place);
  }
  return chunk;
}

void add_sheet(std::vector<Vertex>& vertices, const raster::Sheet& sheet, const glm::vec3& eye, float reach) {
  const glm::vec3 low(std::max(sheet.x0, eye.x - reach), sheet.y, std::max(sheet.z0, eye.z - reach));
  const glm::vec3 high(std::min(sheet.x1, eye.x + reach), sheet.y + sheet.height, std::min(sheet.z1, eye.z + reach));
  if (low.x > high.x || low.z > high.z) return;
  const int axis = sheet.height == 0 ? 1 : sheet.x0 == sheet.x1 ? 0 : 2;
  add_rectangle(vertices, low, high, face_along(axis, eye[axis] > low[axis]), sheet.surface, Look::smooth);
}

Image model_sheet(const TexturePack& pack) {
  Image sheet(model_sheet_size(pack).x, model_sheet_size(pack).y);
  int row = 0;
  for (const Image* image : {&pack.terrain, &pack.skin})
    for (int y = 0; y < image->height; ++y) std::copy_n(&image->at(0, y), image->width, &sheet.at(0, row++));
  return sheet;
}

void add_model_quad(std::vector<Vertex>& vertices, const raster::Quad& quad, const TexturePack& pack,
                    const glm::vec3& eye) {
  const glm::vec3 start = vector_of(quad.corner);
  const glm::vec3 across = vector_of(quad.across);
  const glm::vec3 down = vector_of(quad.down);
  if (!quad.two_sided && glm::dot(glm::cross(down, across), eye - start) <= 0) return;
  const glm::vec2 first_texel(place_in_sheet(quad.texture, pack));
  const glm::vec2 texels(quad.texture.width, quad.texture.height);
  const glm::vec2 sheet(model_sheet_size(pack));
  Corners corners{};
  std::transform(kRound.begin(), kRound.end(), corners.begin(), [&](const glm::vec2& share) {
    return Vertex{start + share.x * across + share.y * down, (first_texel + share * texels) / sheet, 0, quad.brightness,
                  quad.exposure == raster::Exposure::shadow ? 1.0F : 0.0F};
  });
  add_corners(vertices, corners, eye - start);
}

}  // namespace softvox::peer
