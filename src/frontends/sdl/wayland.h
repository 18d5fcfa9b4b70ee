// Shows frames on Wayland through shared memory. SDL's own ways there all go through OpenGL or Vulkan.
#pragma once

#include "sdl/presenter.h"

namespace softvox::sdl {

/// Returns null if the window is not on Wayland, or if softvox was built without libwayland.
std::unique_ptr<Presenter> make_wayland_presenter(SDL_Window* window);

}  // namespace softvox::sdl
