#include "mesh/lit_light.h"

#include <algorithm>
#include <bit>

namespace softvox {

LitLight::LitLight(const Neighbourhood& around, const ChunkPlace& place, LitWorld& lit)
    : lit_(lit), first_(first_cell_of(place)) {
  const std::uint32_t with_faces = around.layers_with_faces();
  const std::uint32_t layers = with_faces | with_faces << 1 | with_faces << 2;  // The lowest bit is for y = -1.
  lit.light().shadows().prefetch({first_ + Cell(0, std::countr_zero(with_faces), 0),
                                  first_ + Cell(kChunkSide, std::bit_width(with_faces), kChunkSide) - 1});
  add_open_sky(around, layers);
  add_spread_light(layers);
}

void LitLight::add_open_sky(const Neighbourhood& around, std::uint32_t layers) {
  // The columns' heights are laid out like a layer of shares, so that a layer is one loop that the compiler vectorises.
  constexpr int kLayer = kSide * kSide;
  std::array<std::int32_t, kLayer> canopies;
  std::array<std::int32_t, kLayer> blockers;
  std::int16_t lowest_floor = kMaxWorldSide;
  for (int z = 0; z < kSide; ++z) {
    const std::int16_t* const floors = lit_.light().field().sky_floors(first_.z + z - 1) + first_.x - 1;
    for (int x = 0; x < kSide; ++x) {
      sky_floors_[z * kSide + x] = floors[x];
      lowest_floor = std::min(lowest_floor, floors[x]);
      const ColumnLight& column = around.column(x - 1, z - 1);
      canopies[z * kSide + x] = column.canopy;
      blockers[z * kSide + x] = column.blocker;
    }
  }
  for (; layers != 0; layers &= layers - 1) {
    const int y = std::countr_zero(layers) - 1;
    for (int z = -1; z <= kChunkSide; ++z) {
      LightSum* const row = &shares_[index({-1, y, z})];
      if (z >= 0 && around.repeats_last_row(y, z))
        std::copy_n(row - kSide, kSide, row);
      else
#pragma GCC unroll 18
        for (int x = 0; x < kSide; ++x) row[x] = lit_.share_in_the_dark(around.block({x - 1, y, z}));
    }
    LightSum* const layer = &shares_[index({-1, y, -1})];
    const int height = first_.y + y < 0 ? kMaxWorldSide : first_.y + y;
    if (height < lowest_floor) continue;
    constexpr LightSum kVeiled = LightSum::levels_of({kVeiledSkyLevel, 0, 0, 0});
    constexpr LightSum kRest = LightSum::levels_of({LightLevels::kFull - kVeiledSkyLevel, 0, 0, 0});
    for (int at = 0; at < kLayer; ++at) {
      const LightSum rest = kRest.only_if(height >= canopies[at]) + kRest.only_if(height < blockers[at]);
      layer[at] = layer[at] + (kVeiled + rest).only_if(height >= sky_floors_[at]);
    }
  }
}

void LitLight::add_spread_light(std::uint32_t layers) {
  constexpr int kShift = LightField::kBrickShift;
  const LightField& field = lit_.light().field();
  for_each_cell((first_ - 1) >> kShift, (first_ + kChunkSide) >> kShift, [&](const Cell& place) {
    const Cell corner = place * LightField::kBrickSide;
    const LightField::Brick* brick = field.contains(corner) ? field.brick(corner) : nullptr;
    if (!brick) return;
    const Cell first = glm::max(corner - first_, -1);
    const Cell last = glm::min(corner - first_ + (LightField::kBrickSide - 1), kChunkSide);
    for_each_cell(first, {first.x, last.y, last.z}, [&](const Cell& start) {
      if ((layers >> (start.y + 1) & 1) == 0) return;
      const std::uint16_t* stored = &(*brick)[LightField::index_in_brick(start)];
      const std::int32_t* floors = &sky_floors_[index({start.x, -1, start.z})];
      LightSum* shares = &shares_[index(start)];
      for (int x = 0; x <= last.x - first.x; ++x) {
        const LightLevels levels = LightLevels::unpacked(stored[x]);
        const int sky = first_.y + start.y < floors[x] ? levels.sky() : 0;
        shares[x] = shares[x] + LightSum::levels_of({sky, levels.red(), levels.green(), levels.blue()});
      }
    });
  });
}

// A face that looks into a slab's cell may have corners that touch no light at all, though the face can be seen.
std::array<LightSum, 4> LitLight::with_closed_corners_lit(std::array<LightSum, 4> corners) {
  const auto open = std::find_if(corners.begin(), corners.end(), [](LightSum sum) { return sum.open_cells() > 0; });
  if (open == corners.end()) return corners;
  const LightSum borrowed = open->unoccluded() + LightSum::occluder() + LightSum::occluder();
  for (LightSum& corner : corners)
    if (corner.open_cells() == 0) corner = borrowed;
  return corners;
}

raster::Surface LitLight::on_cross(const BlockForm& form, const Cell& cell) const {
  const int tile = form.tiles[index_of(Face::plus_x)];
  if (form.bright) return raster::Surface::lit_evenly(tile, {LightColours::kShining, 0});
  return raster::Surface::lit_evenly(tile, {lit_.colours().at_corner(Face::plus_y, shares_[index(cell)]), 2});
}

}  // namespace softvox
