#pragma once

#include "image.h"

/// The materials that several tiles share. Shadows lean to blue or violet and highlights to yellow. The middle tones
/// lie close together, because they cover large areas and would otherwise sparkle at a distance.
namespace softvox::art {

inline constexpr Ramp kGrass{0x3f7d38, 0x54963b, 0x5fa13d, 0x68a940, 0x73b244, 0x84be4c};
inline constexpr Ramp kDirt{0x6b4633, 0x84583b, 0x926341, 0x9b6c46, 0xa5764c, 0xb88d5d};
inline constexpr Ramp kStone{0x55535e, 0x6b686f, 0x838085, 0x8e8b8c, 0x989492, 0xa4a09a, 0xb3aea5, 0xc6c0b4};
inline constexpr Ramp kSand{0xb8935f, 0xcfae73, 0xdfc385, 0xe6cc8e, 0xebd398, 0xf3dfa9};
inline constexpr Ramp kTimber{0x4a2f25, 0x8a5d37, 0xa87743, 0xbb894d, 0xc59454, 0xcfa05e, 0xdcb26f};
inline constexpr Ramp kGold{0x9a5f1e, 0xcf8b22, 0xeaae2c, 0xf5c43a, 0xfbd755, 0xffe985, 0xfff8cc};
inline constexpr Ramp kIron{0x6f7385, 0x9a9fae, 0xbcc1ca, 0xced2d8, 0xdadde0, 0xe9eae9, 0xfbfaf5};
inline constexpr Ramp kFlame{0xa82a16, 0xd24316, 0xea6018, 0xf7811d, 0xfda62c, 0xffcc4d, 0xffee9c};

}  // namespace softvox::art
