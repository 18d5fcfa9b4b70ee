#include "softvox/raster/chunk.h"

#include <algorithm>

#include "chunk_layout.h"
#include "require.h"

namespace softvox::raster {
namespace {

constexpr Units kChunkUnits = kChunkSide * kUnitsPerBlock;

/// The side at the low x of a cross's block.
Face face_of(const Cross& cross) {
  require(*std::max_element(cross.block.begin(), cross.block.end()) < kChunkSide, "a cross is inside its chunk");
  const auto at = [&](int axis, int offset) {
    return static_cast<Units>((cross.block[axis] + offset) * kUnitsPerBlock);
  };
  return {0, false, Blend::cut_out, at(0, 0), at(2, 0), at(2, 1), at(1, 0), at(1, 1), cross.surface};
}

std::uint32_t surface_word(const Face& face) {
  // Seen from outside, u runs to the left on the sides that face +x and -z.
  const bool mirrored = face.axis == (face.positive ? 0 : 2);
  return face.surface.word() | (mirrored ? Surface::kMirrored : 0) |
         (face.blend == Blend::cut_out ? Surface::kCutOut : 0);
}

}  // namespace

Chunk::Chunk(std::span<const Face> faces, std::span<const Cross> crosses)
    : size_(static_cast<int>(faces.size() + crosses.size())) {
  require(faces.size() + crosses.size() <= kMaxSize, "a chunk has at most 262144 faces and crosses");
  if (size_ == 0) return;
  std::array<std::uint32_t, kRunCount> lengths{};
  words_.resize(kHeaderWords + static_cast<std::size_t>(size_) * kWordsPerFace + kPaddingWords);
  for (const Face& face : faces) {
    require(face.axis < 3 && face.u0 <= face.u1 && face.v0 <= face.v1 &&
                std::max({face.plane, face.u1, face.v1}) <= kChunkUnits,
            "a face is inside its chunk, with its bounds in order");
    ++lengths[run_of(face.blend, face.axis, face.positive)];
  }
  lengths[kCrossRun] = static_cast<std::uint32_t>(crosses.size());

  std::array<std::uint32_t, kRunCount> next{};
  words_[0] = kHeaderWords;
  for (int run = 0; run < kRunCount; ++run) {
    next[run] = words_[run];
    words_[run + 1] = words_[run] + lengths[run] * kWordsPerFace;
    words_[kRunMaskWord] |= (lengths[run] > 0 ? 1U : 0U) << run;
  }

  low_.fill(kChunkUnits);
  const auto include = [&](int axis, int low, int high) {
    low_[axis] = std::min(low_[axis], static_cast<Units>(low));
    high_[axis] = std::max(high_[axis], static_cast<Units>(high));
  };
  const auto pack = [&](int run, const Face& face, int thickness) {
    std::uint32_t* word = &words_[next[run]++];
    const std::size_t length = lengths[run];
    word[0] = face.plane;
    word[length] = face.u0 | static_cast<std::uint32_t>(face.u1) << 16;
    word[2 * length] = face.v0 | static_cast<std::uint32_t>(face.v1) << 16;
    word[3 * length] = surface_word(face);
    include(face.axis, face.plane, face.plane + thickness);
    include(u_axis(face.axis), face.u0, face.u1);
    include(v_axis(face.axis), face.v0, face.v1);
    highest_tile_ = std::max(highest_tile_, face.surface.tile());
  };
  for (const Face& face : faces) pack(run_of(face.blend, face.axis, face.positive), face, 0);
  for (const Cross& cross : crosses) pack(kCrossRun, face_of(cross), kUnitsPerBlock);
}

}  // namespace softvox::raster
