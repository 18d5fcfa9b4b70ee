#pragma once

#include <memory>
#include <string>

#include "base/image.h"
#include "base/vector.h"
#include "softvox/raster/pixels.h"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace softvox::shell {

/// A window whose pixels the CPU writes. One at a time, on the main thread. Its events come from SDL_PollEvent.
class Window {
 public:
  /// Throws an Error where there is no display.
  Window(const glm::ivec2& size, bool fullscreen, const Image& icon);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Empty if frames reach the screen in the best way. If not, a sentence on the way that they take.
  const std::string& detour() const { return detour_; }

  /// Where to draw the next frame: the window's own pixels, if their format allows. Valid until present().
  raster::Target begin_frame();
  void present();

  /// From the coordinates of mouse events to pixels, which are finer on some dense displays.
  glm::ivec2 to_pixels(const glm::ivec2& point) const;
  /// The pointer's place on the desktop.
  static glm::ivec2 desktop_pointer();

  int refresh_rate() const;
  bool is_hidden() const;

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  /// A captured pointer is hidden and moves without bounds; a freed one starts in the middle. Returns whether it is now
  /// captured.
  bool capture_mouse(bool capture);

 private:
  struct Video {
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };
  template <class Object>
  using Owned = std::unique_ptr<Object, void (*)(Object*)>;

  glm::ivec2 size_in_points() const;
  raster::Target staged_frame(const glm::ivec2& size);

  Video video_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;  ///< Only where SDL has no plain surface.
  Owned<SDL_Texture> texture_;
  Image staging_;  ///< Empty while frames are drawn straight into the surface.
  glm::ivec2 frame_size_{1};
  std::string detour_;
};

}  // namespace softvox::shell
