// The ways in which a frame reaches a window.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "softvox/raster/pixels.h"

struct SDL_Window;

namespace softvox::sdl {

/// Owns an object of a C library, with the function that frees it.
template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

/// Gives the memory to draw a frame in, and then shows it. It must not outlive its window.
class Presenter {
 public:
  virtual ~Presenter() = default;

  /// The target has one pixel for each of the window's, and is valid until present().
  virtual raster::Target begin_frame() = 0;
  virtual void present() = 0;

  /// Empty if frames reach the screen in the fastest way. If not, it tells the player which way they take.
  virtual std::string slow_path_notice() const { return {}; }
};

/// Chooses the fastest way that SDL's video driver allows. Throws an Error if that fails.
std::unique_ptr<Presenter> make_presenter(SDL_Window* window);

/// SDL's name for the window system in use, such as "x11".
std::string_view video_driver();

/// Throws an Error that gives SDL's reason for its last failure.
[[noreturn]] void fail_to_draw();

/// Returns what an SDL function has made, or throws if that is null.
template <class Object>
Object* checked(Object* object) {
  if (object == nullptr) fail_to_draw();
  return object;
}

}  // namespace softvox::sdl
