// Draws frames. The same Frame gives the same bytes with any instruction set and any number of threads.
#pragma once

#include <memory>
#include <span>

#include "softvox/raster/counters.h"
#include "softvox/raster/frame.h"
#include "softvox/raster/machine.h"

namespace softvox::raster {

/// Holds working memory, so that a steady frame allocates nothing. It draws one frame at a time, on thread_count()
/// threads; give each thread that draws its own.
class Renderer {
 public:
  /// Throws std::invalid_argument if `isa` is not among usable_isas().
  explicit Renderer(Isa isa = best_isa());
  Renderer(Renderer&&) noexcept;
  Renderer& operator=(Renderer&&) noexcept;
  ~Renderer();

  /// Writes every pixel of `target`, unless the frame completes the last. Throws std::invalid_argument if the frame or
  /// target is outside its stated limits.
  Counters draw(const Frame& frame, const Target& target);

  /// Blends `sprites` over `target`, the first at the bottom. Throws std::invalid_argument if the target or a texture
  /// is outside its stated limits.
  void draw(std::span<const Sprite> sprites, const Target& target) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace softvox::raster
