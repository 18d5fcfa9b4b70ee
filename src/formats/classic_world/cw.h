// ClassicWorld (.cw), the format of ClassiCube and of our saves.
#pragma once

#include "formats/level_reader.h"
#include "formats/nbt_layout.h"

namespace softvox {

inline constexpr NbtLayout kCwLayout{{"X", "Y", "Z"}, "BlockArray", "BlockArray2"};
inline constexpr std::int8_t kCwVersion = 1;

extern const LevelReader kCwReader;

/// Returns the whole file, not yet compressed.
Buffer write_cw(const Level& level);

/// Returns the file as it is stored. The block arrays are never held whole.
Buffer write_gzipped_cw(const Level& level);

}  // namespace softvox
