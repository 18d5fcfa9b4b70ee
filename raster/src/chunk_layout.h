// How a Chunk's words are laid out. chunk.cpp writes them, and the kernel reads them.
//
// Faces are sorted into runs, each of one blend and one direction, and the crosses are the last run. The words are:
//
//   header     the index of each run's first face, then the number of faces, then kRunMaskWord and kLevelWord
//   outlines   a word for each face, which says where it is: see outline_of()
//   surfaces   a word for each face: its SurfaceWord, or for an off-grid face the distance from the first of these
//              words to its Detail
//   details    a Detail for each off-grid face
//   padding    so that the widest vector may read past the last outline
//
// A face is off-grid if its plane or an edge is not on a border between blocks, as with a slab or the surface of water.
// Few faces are, so most take only two words, and a large world's faces stay in the cache. A cross is stored as the
// face at the low x of its block, and is off-grid if it has an offset.
#pragma once

#include <algorithm>
#include <cstring>

#include "softvox/raster/chunk.h"

namespace softvox::raster {

inline constexpr int kDirections = 6;
inline constexpr int kCrossRun = 3 * kDirections;
inline constexpr int kRunCount = kCrossRun + 1;

/// Opaque runs come first, so that they hide cut-outs before those have to look at their texels.
constexpr int run_of(Blend blend, int axis, bool positive) {
  return static_cast<int>(blend) * kDirections + 2 * axis + (positive ? 1 : 0);
}
constexpr Blend blend_of_run(int run) { return static_cast<Blend>(run / kDirections); }
constexpr int axis_of_run(int run) { return run % kDirections / 2; }
constexpr bool is_positive_run(int run) { return run % 2 != 0; }

inline constexpr unsigned kTranslucentRuns = ((1U << kDirections) - 1) << run_of(Blend::translucent, 0, false);

inline constexpr unsigned kHorizontalTranslucentRuns = 3U << run_of(Blend::translucent, 1, false);

/// This word has a bit for each run that is not empty.
inline constexpr int kRunMaskWord = kRunCount + 1;

/// If all of the chunk's horizontal translucent faces lie in one plane, as the surface of a lake does, this word is
/// that plane in Units. Otherwise it is kNoLevel.
inline constexpr int kLevelWord = kRunMaskWord + 1;
inline constexpr std::uint32_t kNoLevel = ~0U;

inline constexpr int kHeaderWords = kLevelWord + 1;
inline constexpr int kPaddingWords = 15;

/// All that there is to know of an off-grid face. Its coordinates are in blocks from the chunk's corner.
struct Detail {
  float plane;
  float u0;
  float u1;
  float v0;
  float v1;
  std::uint32_t surface;
};
inline constexpr std::size_t kDetailWords = sizeof(Detail) / sizeof(std::uint32_t);

/// Writes the details of off-grid faces, one after another, behind the surface words.
class DetailWriter {
 public:
  DetailWriter(std::uint32_t* surfaces, std::size_t face_count) : surfaces_(surfaces), next_(face_count) {}

  /// Stores `detail`, and points the surface word of the face at `index` to it.
  void write(std::size_t index, const Detail& detail) {
    surfaces_[index] = static_cast<std::uint32_t>(next_);
    std::memcpy(surfaces_ + next_, &detail, sizeof detail);
    next_ += kDetailWords;
  }

 private:
  std::uint32_t* surfaces_;
  std::size_t next_;
};

inline constexpr int kPlaneShift = 16;
inline constexpr std::uint32_t kOffGridBit = 1U << 31;

constexpr bool is_off_grid(const Face& face) {
  return (face.plane | face.u0 | face.u1 | face.v0 | face.v1) % kUnitsPerBlock != 0 || face.u0 == face.u1 ||
         face.v0 == face.v1;
}

/// Packs where a face is into one word. From the lowest bit up, it has the first and last blocks that the face touches
/// along u, and the same along v, in four bits each. Then come the face's plane in Units, and kOffGridBit.
constexpr std::uint32_t outline_of(const Face& face, bool off_grid) {
  const auto blocks = [](int low, int high) {
    const int first = std::min(low / kUnitsPerBlock, kChunkSide - 1);
    return static_cast<std::uint32_t>(first | std::max((high - 1) / kUnitsPerBlock, first) << 4);
  };
  return blocks(face.u0, face.u1) | blocks(face.v0, face.v1) << 8 | std::uint32_t{face.plane} << kPlaneShift |
         (off_grid ? kOffGridBit : 0);
}

}  // namespace softvox::raster
