// Packs faces and crosses into the words that chunk_layout.h describes, by a counting sort on their runs.
#include "softvox/raster/chunk.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "chunk_layout.h"
#include "require.h"
#include "surface_word.h"

namespace softvox::raster {
namespace {

constexpr Units kChunkUnits = kChunkSide * kUnitsPerBlock;

/// The face that stands for a cross: the side at the low x of its block.
Face face_of(const Cross& cross) {
  require(*std::max_element(cross.block.begin(), cross.block.end()) < kChunkSide, "a cross is inside its chunk");
  const auto at = [&](int axis, int offset) {
    return static_cast<Units>((cross.block[axis] + offset) * kUnitsPerBlock);
  };
  return {0, false, Blend::cut_out, at(0, 0), at(2, 0), at(2, 1), at(1, 0), at(1, 1), cross.surface};
}

Detail detail_of(const Face& face) {
  const auto blocks = [](Units units) { return static_cast<float>(units) / kUnitsPerBlock; };
  return {blocks(face.plane), blocks(face.u0), blocks(face.u1),
          blocks(face.v0),    blocks(face.v1), SurfaceWord::of(face)};
}

bool is_off_grid(const Cross& cross) { return cross.offset != std::array<std::int8_t, 3>{}; }

/// A cross that is moved has its planes along x and z moved, and its top. Its bottom stays that of its block.
Detail detail_of(const Cross& cross) {
  require(
      std::abs(cross.offset[0]) <= 2 && std::abs(cross.offset[2]) <= 2 && cross.offset[1] <= 0 && cross.offset[1] > -16,
      "a cross's offset keeps it in its block");
  const auto blocks = [&](int axis) { return static_cast<float>(cross.offset[axis]) / 16; };
  Detail detail = detail_of(face_of(cross));
  detail.plane += blocks(0);
  detail.v1 += blocks(1);
  detail.u0 += blocks(2);
  return detail;
}

/// The value of kLevelWord.
std::uint32_t level_of(std::span<const Face> faces) {
  std::optional<Units> level;
  for (const Face& face : faces) {
    if (face.blend != Blend::translucent || face.axis != 1) continue;
    if (level.value_or(face.plane) != face.plane) return kNoLevel;
    level = face.plane;
  }
  return level ? *level : kNoLevel;
}

/// The box around some faces that are all across one axis: along their normal, their u and their v.
struct FacesBox {
  std::array<int, 3> low{kChunkUnits, kChunkUnits, kChunkUnits};
  std::array<int, 3> high{};

  void include(const Face& face, int thickness) {
    low = {std::min<int>(low[0], face.plane), std::min<int>(low[1], face.u0), std::min<int>(low[2], face.v0)};
    high = {std::max(high[0], face.plane + thickness), std::max<int>(high[1], face.u1),
            std::max<int>(high[2], face.v1)};
  }
};

}  // namespace

Chunk::Chunk(std::span<const Face> faces, std::span<const Cross> crosses)
    : size_(static_cast<int>(faces.size() + crosses.size())) {
  require(faces.size() + crosses.size() <= kMaxSize, "a chunk has at most 262144 faces and crosses");
  if (size_ == 0) return;
  std::array<std::uint32_t, kRunCount> lengths{};
  std::size_t off_grid_count = 0;
  for (const Face& face : faces) {
    require(face.axis < 3 && face.u0 <= face.u1 && face.v0 <= face.v1 &&
                std::max({face.plane, face.u1, face.v1}) <= kChunkUnits,
            "a face is inside its chunk, with its bounds in order");
    require(face.blend <= Blend::translucent, "a face is opaque, cut out or translucent");
    ++lengths[run_of(face.blend, face.axis, face.positive)];
    off_grid_count += is_off_grid(face) ? 1 : 0;
  }
  for (const Cross& cross : crosses) off_grid_count += is_off_grid(cross) ? 1 : 0;
  lengths[kCrossRun] = static_cast<std::uint32_t>(crosses.size());
  Words words(kHeaderWords + 2 * size_ + off_grid_count * kDetailWords + kPaddingWords);

  std::array<std::uint32_t, kRunCount> next{};
  for (int run = 0; run < kRunCount; ++run) {
    next[run] = words[run];
    words[run + 1] = words[run] + lengths[run];
    words[kRunMaskWord] |= (lengths[run] > 0 ? 1U : 0U) << run;
  }

  words[kLevelWord] = (words[kRunMaskWord] & kHorizontalTranslucentRuns) != 0 ? level_of(faces) : kNoLevel;

  std::uint32_t* const outlines = &words[kHeaderWords];
  std::uint32_t* const surfaces = outlines + size_;
  DetailWriter details(surfaces, size_);
  low_.fill(kChunkUnits);
  const auto include = [&](int axis, const FacesBox& box) {
    const std::array axes{axis, u_axis(axis), v_axis(axis)};
    for (int index = 0; index < 3; ++index) {
      low_[axes[index]] = std::min(low_[axes[index]], static_cast<Units>(box.low[index]));
      high_[axes[index]] = std::max(high_[axes[index]], static_cast<Units>(box.high[index]));
    }
  };
  bool has_glow = false;
  int highest_tile = 0;
  // `face` stands for `thing`, which is that face itself or a cross.
  const auto pack = [&](int run, const auto& thing, const Face& face) {
    const std::uint32_t index = next[run]++;
    const bool off_grid = is_off_grid(thing);
    outlines[index] = outline_of(face, off_grid);
    if (off_grid)
      details.write(index, detail_of(thing));
    else
      surfaces[index] = SurfaceWord::of(face);
    has_glow |= face.surface.is_glowing();
    highest_tile = std::max(highest_tile, face.surface.tile());
  };
  // Meshers list faces by their direction, so the box of each stretch can stay in registers.
  for (auto face = faces.begin(); face != faces.end();) {
    const int axis = face->axis;
    FacesBox box;
    for (; face != faces.end() && face->axis == axis; ++face) {
      pack(run_of(face->blend, axis, face->positive), *face, *face);
      box.include(*face, 0);
    }
    include(axis, box);
  }
  FacesBox cross_box;
  for (const Cross& cross : crosses) {
    pack(kCrossRun, cross, face_of(cross));
    cross_box.include(face_of(cross), kUnitsPerBlock);
    highest_cross_tile_ = std::max(highest_cross_tile_, cross.surface.tile());
  }
  include(0, cross_box);
  has_glow_ = has_glow;
  highest_tile_ = highest_tile;
  words_ = std::make_shared<const Words>(std::move(words));
}

}  // namespace softvox::raster
