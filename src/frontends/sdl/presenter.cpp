#include "sdl/presenter.h"

#include <SDL.h>

#include "base/error.h"
#include "base/image.h"
#include "base/vector.h"
#include "os/machine.h"
#include "sdl/wayland.h"

namespace softvox::sdl {
namespace {

constexpr int kBytesPerPixel = sizeof(Pixel);

raster::Target resized_target(Image& image, int width, int height) {
  if (image.width != width || image.height != height) image = Image(width, height);
  return {image.pixels.data(), width, height, width};
}

/// Draws into SDL's window surface, which is an image of X11's or of GDI's.
class SurfacePresenter final : public Presenter {
 public:
  explicit SurfacePresenter(SDL_Window* window) : window_(window) { checked(SDL_GetWindowSurface(window)); }

  raster::Target begin_frame() override {
    const SDL_Surface* surface = checked(SDL_GetWindowSurface(window_));
    const Uint32 format = surface->format->format;
    // Remote desktops are often 16 bits deep.
    if (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_ARGB8888)
      return resized_target(unconverted_, surface->w, surface->h);
    unconverted_ = {};
    return {static_cast<Pixel*>(surface->pixels), surface->w, surface->h, surface->pitch / kBytesPerPixel};
  }

  void present() override {
    if (!unconverted_.pixels.empty()) {
      const SDL_Surface* surface = SDL_GetWindowSurface(window_);
      SDL_ConvertPixels(unconverted_.width, unconverted_.height, SDL_PIXELFORMAT_RGB888, unconverted_.pixels.data(),
                        unconverted_.width * kBytesPerPixel, surface->format->format, surface->pixels, surface->pitch);
    }
    SDL_UpdateWindowSurface(window_);
  }

  std::string slow_path_notice() const override {
    if (video_driver() != "x11" || has_shared_memory()) return {};
    return "The display shares no memory, so each frame is sent to it whole. A smaller window is faster.";
  }

 private:
  SDL_Window* window_;
  Image unconverted_;  ///< The frame, if the surface has another pixel format than ours. Otherwise it is empty.
};

/// Copies each frame through one of SDL's renderers. Where SDL has no plain surface, its window surface does the same,
/// but without every pixel of a dense display.
class TexturePresenter final : public Presenter {
 public:
  explicit TexturePresenter(SDL_Window* window)
      : renderer_(checked(SDL_CreateRenderer(window, -1, 0)), SDL_DestroyRenderer) {}

  raster::Target begin_frame() override {
    glm::ivec2 size(1);
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    if (!texture_ || size != glm::ivec2(frame_.width, frame_.height)) {
      texture_.reset(checked(
          SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, size.x, size.y)));
    }
    return resized_target(frame_, size.x, size.y);
  }

  void present() override {
    SDL_UpdateTexture(texture_.get(), nullptr, frame_.pixels.data(), frame_.width * kBytesPerPixel);
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
  }

  std::string slow_path_notice() const override {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    return fmt::format("SDL has no plain surface on {}, so its {} renderer copies each frame to the screen.",
                       video_driver(), info.name);
  }

 private:
  Owned<SDL_Renderer> renderer_;
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  Image frame_;
};

}  // namespace

std::unique_ptr<Presenter> make_presenter(SDL_Window* window) {
  if (video_driver() == "x11" || video_driver() == "windows" || video_driver() == "dummy")
    return std::make_unique<SurfacePresenter>(window);
  if (std::unique_ptr<Presenter> wayland = make_wayland_presenter(window)) return wayland;
  return std::make_unique<TexturePresenter>(window);
}

std::string_view video_driver() { return SDL_GetCurrentVideoDriver(); }

void fail_to_draw() {
  throw Error("cannot draw in a window through {}: {}; try another display, or draw to a file with `softvox render`",
              video_driver(), SDL_GetError());
}

}  // namespace softvox::sdl
