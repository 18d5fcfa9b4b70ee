#include "sdl/window.h"

#include <SDL.h>
#include <softvox/assets.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "image/image_file.h"
#include "sdl/keys.h"
#include "sdl/x11.h"

namespace softvox::sdl {
namespace {

constexpr int kUsualRefreshRate = 60;
constexpr glm::ivec2 kSmallestWindow{320, 240};

void set_icon(SDL_Window* window) {
  Image icon = decode_image(assets::icon_png()).image;
  SDL_Surface* surface =
      SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width, icon.height, 32,
                                         icon.width * static_cast<int>(sizeof(Pixel)), SDL_PIXELFORMAT_ARGB8888);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

/// A quick typist's first letters can be in the queue before text input has started, and SDL then makes no text of
/// them.
int turn_key_into_text(void* /*unused*/, SDL_Event* event) {
  const SDL_Keycode symbol = event->key.keysym.sym;
  if (event->type == SDL_KEYDOWN && event->key.repeat == 0 && symbol >= ' ' && symbol <= '~')
    event->text = {SDL_TEXTINPUT, event->key.timestamp, event->key.windowID, {static_cast<char>(symbol)}};
  return 1;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");  // Or the surface is an OpenGL texture, even under X11.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint("SDL_MOUSE_RELATIVE_MODE_CENTER", "0");  // MouseLook watches how far the pointer travels.
  SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
  prefer_desktop_drivers();
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    const std::string cause = SDL_GetError();
    SDL_Quit();
    throw client::NoDisplay("there is no display to open a window on ({})", cause);
  }
  if (video_driver() == "x11") tolerate_refused_shared_memory();
  SDL_StopTextInput();  // An input method would swallow the keys.
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(const glm::ivec2& size, bool fullscreen)
    : window_(checked(SDL_CreateWindow(
                  "softvox", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, size.x, size.y,
                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0))),
              SDL_DestroyWindow),
      windowed_size_(size) {
  const glm::ivec2 smallest = glm::min(size, kSmallestWindow);
  SDL_SetWindowMinimumSize(window_.get(), smallest.x, smallest.y);
  set_icon(window_.get());
  presenter_ = make_presenter(window_.get());
}

double Window::now() const {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

raster::Target Window::begin_frame() {
  if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) == 0) windowed_size_ = size_in_points();
  raster::Target target = presenter_->begin_frame();
  frame_size_ = {target.width, target.height};
  target.width = std::min(target.width, raster::kMaxTargetSide);
  target.height = std::min(target.height, raster::kMaxTargetSide);
  return target;
}

glm::ivec2 Window::size_in_points() const {
  glm::ivec2 size(1);
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return glm::max(size, 1);
}

glm::ivec2 Window::to_pixels(const glm::ivec2& point) const { return point * frame_size_ / size_in_points(); }

glm::ivec2 Window::desktop_pointer() const {
  glm::ivec2 pointer(0);
  SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
  return pointer;
}

void Window::set_typing(bool typing) {
  if (!typing) return SDL_StopTextInput();
  SDL_StartTextInput();
  SDL_FilterEvents(turn_key_into_text, nullptr);
}

std::string Window::label_of(const client::Key& key) const { return label_on(key); }

int Window::refresh_rate() const {
  constexpr int kLowestBelievableRate = 24;  // Virtual displays often report none.
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate >= kLowestBelievableRate ? mode.refresh_rate : kUsualRefreshRate;
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::capture_mouse(bool capture) {
  const bool frees = !capture && SDL_GetRelativeMouseMode() == SDL_TRUE;
  if (frees) {
    const glm::ivec2 middle = size_in_points() / 2;
    SDL_WarpMouseInWindow(window_.get(), middle.x, middle.y);  // SDL only notes this, and goes there when it lets go.
  }
  SDL_SetRelativeMouseMode(capture ? SDL_TRUE : SDL_FALSE);
  if (frees) {
    // The jump is not the user's motion, and must not take a menu's focus from one who uses the keyboard.
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
  }
  return SDL_GetRelativeMouseMode() == SDL_TRUE;
}

}  // namespace softvox::sdl
