#pragma once

#include "image.h"

/// The materials that several tiles share. Shadows lean to blue or violet and highlights to yellow. The middle tones
/// lie close together, because they cover large areas and would otherwise sparkle at a distance.
namespace softvox::art {

inline constexpr Ramp kGrass{0x3f7d38, 0x54963b, 0x5fa13d, 0x68a940, 0x73b244, 0x84be4c};
inline constexpr Ramp kDirt{0x5f3f2f, 0x7a5137, 0x875b3c, 0x916441, 0x9c6f48, 0xb08759};
inline constexpr Ramp kStone{0x504e5a, 0x67656f, 0x7c7a81, 0x87858a, 0x918e91, 0x9d9999, 0xaca7a3, 0xc1bbb2};
inline constexpr Ramp kSand{0xb8935f, 0xcfae73, 0xdfc385, 0xe6cc8e, 0xebd398, 0xf3dfa9};
inline constexpr Ramp kTimber{0x4a2f25, 0x7b5131, 0xa0703e, 0xb48248, 0xbe8d4f, 0xc99a59, 0xd9af6c};
inline constexpr Ramp kGold{0x9a5f1e, 0xcf8b22, 0xeaae2c, 0xf5c43a, 0xfbd755, 0xffe985, 0xfff8cc};
inline constexpr Ramp kIron{0x6f7385, 0x9a9fae, 0xbcc1ca, 0xced2d8, 0xdadde0, 0xe9eae9, 0xfbfaf5};
inline constexpr Ramp kFlame{0xa82a16, 0xd24316, 0xea6018, 0xf7811d, 0xfda62c, 0xffcc4d, 0xffee9c};

}  // namespace softvox::art
