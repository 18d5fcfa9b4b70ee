// The mesher works on rows of bits. For each of the six directions, a few bit operations on a row of cells and on the
// row that it faces give the cells whose faces are exposed. Faces of opaque cubes go straight to the FaceMerger. Other
// shapes and liquids are fewer, and are looked at one by one.
//
// Every face is seen only from the outside of its block, except the surface of a liquid. So where two different
// translucent blocks touch, both keep their faces, and a ray meets just one of the two: that of the block which it
// enters.
#include "mesh/chunk_mesher.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "mesh/classic_light.h"
#include "mesh/lit_light.h"
#include "mesh/smooth_light.h"

namespace softvox {
namespace {

using raster::Units;

constexpr Units kWhole = raster::kUnitsPerBlock;
constexpr Cell kAbove{0, 1, 0};

/// Visits the cells of the chunk whose bits are set in one of the neighbourhood's rows.
template <class Visit>
void for_each_in_row(std::uint32_t bits, int y, int z, const Visit& visit) {
  for (bits = bits >> 1 & ((1U << kChunkSide) - 1); bits != 0; bits &= bits - 1)
    visit(Cell(std::countr_zero(bits), y, z));
}

/// Returns a bit for each filled cell of a row whose `face` is neither against an opaque cube nor wholly inside a
/// liquid.
template <Face face>
std::uint32_t exposed_in_row(const Neighbourhood& around, int y, int z) {
  const Cell normal = normal_of(face);
  const auto facing = [&](int height, std::uint32_t Neighbourhood::Row::*bits) {
    const std::uint32_t row = around.row(height + normal.y, z + normal.z).*bits;
    return normal.x > 0 ? row >> 1 : normal.x < 0 ? row << 1 : row;
  };
  const auto inside = [&](std::uint32_t Neighbourhood::Row::*liquid) {
    const std::uint32_t both = around.row(y, z).*liquid & facing(y, liquid);
    if (normal.y != 0) return both;
    // If the liquid goes on upwards here but has its surface in the next cell, a strip of this side shows above that.
    return both & ~(around.row(y + 1, z).*liquid & ~facing(y + 1, liquid));
  };
  return around.row(y, z).filled & ~facing(y, &Neighbourhood::Row::opaque) & ~inside(&Neighbourhood::Row::water) &
         ~inside(&Neighbourhood::Row::lava);
}

/// Whether a face of the box in `cell`, which lies on the cell's border, is wholly covered by the box next to it. Only
/// an opaque box can cover it, or another block of the same kind, as with glass.
bool is_hidden_by(const Neighbourhood& around, const Cell& cell, Face face) {
  const Cell beside = cell + normal_of(face);
  const BlockForm& form = around.form(cell);
  const BlockForm& other = around.form(beside);
  const bool joins = around.block(beside) == around.block(cell) && !form.inner_faces;
  if (other.shape != Shape::box || other.liquid != Liquid::none || (other.blend != raster::Blend::opaque && !joins))
    return false;
  const int axis = axis_of(face);
  const auto covers = [&](int along) {
    return other.low[along] <= form.low[along] && other.high[along] >= form.high[along];
  };
  return (is_positive(face) ? other.low[axis] == 0 : other.high[axis] == kWhole) && covers(raster::u_axis(axis)) &&
         covers(raster::v_axis(axis));
}

template <class Visit>
void for_each_filled_row(const Neighbourhood& around, const Visit& visit) {
  for (std::uint32_t layers = around.layers_with_faces(); layers != 0; layers &= layers - 1)
    for (int z = 0, y = std::countr_zero(layers); z < kChunkSide; ++z)
      if (around.row(y, z).filled != 0) visit(y, z, around.row(y, z));
}

/// The cells of a row that hold neither an opaque cube nor a liquid.
std::uint32_t shaped_in(const Neighbourhood::Row& row) { return row.filled & ~(row.opaque | row.water | row.lava); }

template <Face face, class Light>
void light_faces(const Light& light, std::span<const UnlitFace> faces) {
  for (const UnlitFace& each : faces) *each.surface = light.on_face(*each.form, each.cell, face);
}

template <Face face>
void light_faces(const LitLight& light, std::span<const UnlitFace> faces) {
  light.on_faces<face>(faces);
}

}  // namespace

bool is_plainly_empty(const World& world, const BlockForms& forms, const ChunkPlace& place) {
  const auto is_rock = [&](const ChunkPlace& at) {
    return world.has_chunk(at) && world.chunk(at).is_uniform() && forms[world.chunk(at).at(0)].opaque_cube;
  };
  const Chunk& chunk = world.chunk(place);
  if (chunk.is_uniform() && forms[chunk.at(0)].shape == Shape::empty) return true;
  return is_rock(place) &&
         std::all_of(kFaces.begin(), kFaces.end(), [&](Face face) { return is_rock(place + normal_of(face)); });
}

void ChunkMesher::mesh(const World& world, const ChunkPlace& place) {
  faces_.clear();
  crosses_.clear();
  if (is_plainly_empty(world, forms_, place)) return;
  const Neighbourhood around(world, forms_, place);
  if (around.layers_with_faces() == 0) return;
  if (look_ == Look::classic)
    add_all(around, ClassicLight(around));
  else if (look_ == Look::lit)
    add_all(around, LitLight(around, place, *lit_));
  else
    add_all(around, SmoothLight(around, world.environment().surroundings == Surroundings::backdrop));
}

template <class Light>
void ChunkMesher::add_all(const Neighbourhood& around, const Light& light) {
  add_faces<Face::minus_x>(around, light);
  add_faces<Face::plus_x>(around, light);
  add_faces<Face::minus_y>(around, light);
  add_faces<Face::plus_y>(around, light);
  add_faces<Face::minus_z>(around, light);
  add_faces<Face::plus_z>(around, light);
  for_each_filled_row(around, [&](int y, int z, const Neighbourhood::Row& row) {
    for_each_in_row(shaped_in(row), y, z, [&](const Cell& cell) {
      const BlockForm& form = around.form(cell);
      if (form.shape != Shape::cross) return;
      const glm::vec<3, std::uint8_t> block(cell);
      crosses_.push_back(
          {{block.x, block.y, block.z}, light.on_cross(form, cell), scatter_of(form, around.first_cell() + cell)});
    });
  });
}

template <Face face, class Light>
[[gnu::flatten]] void ChunkMesher::add_faces(const Neighbourhood& around, const Light& light) {
  for_each_filled_row(around, [&](int y, int z, const Neighbourhood::Row& row) {
    const std::uint32_t exposed = exposed_in_row<face>(around, y, z);
    // A cube's face is kept whole even where a smaller box covers part of it. That is rare, and looks the same.
    for_each_in_row(exposed & row.opaque, y, z, [&](const Cell& cell) {
      add_to_merger(around.form(cell), cell, axis_of(face),
                    {{}, is_positive(face) ? kWhole : Units{0}, 0, kWhole, raster::Blend::opaque, false});
    });
    // A face that lies inside its cell shows even next to an opaque cube. A liquid has one such face, its surface.
    const Neighbourhood::Row& above = around.row(y + 1, z);
    const std::uint32_t surfaces = face == Face::plus_y ? (row.water & ~above.water) | (row.lava & ~above.lava) : 0;
    for_each_in_row((exposed & ~row.opaque) | shaped_in(row) | surfaces, y, z,
                    [&](const Cell& cell) { add_shaped_face(around, light, cell, face); });
  });
  light_faces<face>(light, std::span(unlit_).first(std::exchange(unlit_count_, 0)));
  merger_.merge(face, faces_);
}

void ChunkMesher::add_to_merger(const BlockForm& form, const Cell& cell, int axis, const FacePattern& pattern) {
  raster::Surface& surface = merger_.add(cell[axis], cell[raster::u_axis(axis)], cell[raster::v_axis(axis)], pattern);
  unlit_[unlit_count_++] = {&form, &surface, cell};
}

template <class Light>
void ChunkMesher::add_shaped_face(const Neighbourhood& around, const Light& light, const Cell& cell, Face face) {
  const BlockForm& form = around.form(cell);
  if (form.shape != Shape::box) return;
  const int axis = axis_of(face);
  const int u = raster::u_axis(axis);
  const int v = raster::v_axis(axis);
  std::array<Units, 3> low = form.low;
  std::array<Units, 3> high = form.high;
  if (form.liquid != Liquid::none) {
    if (around.form(cell + kAbove).liquid != form.liquid) high[1] = kLiquidTop;
    if (around.form(cell + normal_of(face)).liquid == form.liquid) low[1] = kLiquidTop;
  }
  const Units depth = is_positive(face) ? high[axis] : low[axis];
  if (low[u] == high[u] || low[v] == high[v]) return;
  if (depth == (is_positive(face) ? kWhole : 0) && is_hidden_by(around, cell, face)) return;

  // Only a face that spans its block along u can be merged with its neighbours.
  if (low[u] == 0 && high[u] == kWhole) {
    const bool two_sided = form.liquid != Liquid::none && face == Face::plus_y;
    return add_to_merger(form, cell, axis, {{}, depth, low[v], high[v], form.blend, two_sided});
  }
  const auto at = [&](int along, Units within) { return static_cast<Units>(cell[along] * kWhole + within); };
  faces_.push_back({static_cast<std::uint8_t>(axis), is_positive(face), form.blend, at(axis, depth), at(u, low[u]),
                    at(u, high[u]), at(v, low[v]), at(v, high[v]), light.on_face(form, cell, face)});
}

}  // namespace softvox
