// Shows still pictures among a command's other output.
#pragma once

#include <string>

#include "base/image.h"
#include "terminal/features.h"

namespace softvox::terminal {

/// Turns pictures into what has to be printed to show them. Each ends with the cursor at the start of a new line.
class PictureViewer {
 public:
  /// For the terminal on stdout. Where that cannot be asked, as in the log of a CI job, pictures are made of blocks.
  static PictureViewer for_standard_output(std::optional<Graphics> chosen);

  /// `cells` is the size of the terminal.
  PictureViewer(const Features& features, Graphics graphics, const glm::ivec2& cells);

  /// The picture, made smaller if it does not fit.
  std::string show(const Image& picture) const;

  /// Two pictures side by side, and then what difference_picture() made of them. No mark in that is lost by shrinking.
  std::string show_difference(const Image& first, const Image& second, const Image& difference) const;

 private:
  std::string encode(const Image& picture) const;

  Features features_;
  Graphics graphics_;
  glm::ivec2 room_;  ///< In pixels, or in halves of cells.
};

}  // namespace softvox::terminal
