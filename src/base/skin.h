#pragma once

#include "base/image.h"

namespace softvox {

/// The picture that a player wears, in Minecraft's layout.
struct Skin {
  static constexpr int kUsualWidth = 64;

  /// Its width is a multiple of kUsualWidth. If it is half as high, the left limbs mirror the right ones. If it is
  /// square, they have texels of their own.
  Image image;
  bool has_slim_arms = false;  ///< They are three texels wide, not four.
  bool has_hat = false;        ///< Whether anything shows in the head's second layer.
  bool has_clothes = false;    ///< Likewise for the second layer of the torso and the limbs.
};

}  // namespace softvox
