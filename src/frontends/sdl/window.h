#pragma once

#include <memory>
#include <string>

#include "client/front_end.h"
#include "sdl/presenter.h"

namespace softvox::sdl {

/// A window whose pixels the CPU writes. There is one at a time, on the main thread. Its events come from
/// SDL_PollEvent.
class Window final : public client::FrontEnd {
 public:
  /// Throws an Error where there is no display.
  Window(const glm::ivec2& size, bool fullscreen);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  std::string slow_path_notice() const { return presenter_->slow_path_notice(); }

  /// Converts the coordinates of a mouse event to pixels, which are finer on some dense displays.
  glm::ivec2 to_pixels(const glm::ivec2& point) const;

  /// The size that the window had when it was last not full screen.
  const glm::ivec2& windowed_size() const { return windowed_size_; }

  double now() const override;
  raster::Target begin_frame() override;
  void present() override { presenter_->present(); }
  int refresh_rate() const override;
  bool is_hidden() const override;
  void set_title(const std::string& title) override;
  void set_fullscreen(bool fullscreen) override;
  /// A pointer that is freed starts in the middle of the window.
  bool capture_mouse(bool capture) override;
  glm::ivec2 desktop_pointer() const override;
  void set_typing(bool typing) override;
  std::string label_of(const client::Key& key) const override;

 private:
  /// Keeps SDL's video subsystem running.
  struct Video {
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  glm::ivec2 size_in_points() const;

  Video video_;
  Owned<SDL_Window> window_;
  std::unique_ptr<Presenter> presenter_;
  glm::ivec2 frame_size_{1};
  glm::ivec2 windowed_size_;
};

}  // namespace softvox::sdl
