// SDL keeps the window: its role, its input, its size, and the scale or viewport that maps pixels to the desktop's
// units. All that is left to do here is to attach buffers of the right size to its surface.
#include "sdl/wayland.h"

#if SOFTVOX_WAYLAND
#include <SDL.h>
#undef SDL_VIDEO_DRIVER_X11  // Or SDL_syswm.h needs Xlib's headers. The struct is padded to one size in any case.
#include <SDL_syswm.h>
#endif

#if SOFTVOX_WAYLAND && defined(SDL_VIDEO_DRIVER_WAYLAND)

#include <wayland-client.h>

#include <algorithm>
#include <list>

#include "base/error.h"
#include "base/image.h"
#include "base/vector.h"
#include "os/shared_memory.h"

namespace softvox::sdl {
namespace {

/// The pixels of one frame, which the compositor reads in place.
class SharedFrame {
 public:
  SharedFrame(wl_shm* shm, const glm::ivec2& size) : size_(size), memory_(byte_count()) {
    const Owned<wl_shm_pool> pool(wl_shm_create_pool(shm, memory_.descriptor(), byte_count()), wl_shm_pool_destroy);
    buffer_.reset(
        wl_shm_pool_create_buffer(pool.get(), 0, size.x, size.y, size.x * kBytesPerPixel, WL_SHM_FORMAT_XRGB8888));
    static constexpr wl_buffer_listener kListener{
        .release = [](void* frame, wl_buffer*) { static_cast<SharedFrame*>(frame)->is_in_use_ = false; }};
    wl_buffer_add_listener(buffer_.get(), &kListener, this);
  }

  const glm::ivec2& size() const { return size_; }
  raster::Target target() const { return {static_cast<Pixel*>(memory_.data()), size_.x, size_.y, size_.x}; }

  /// From show_on() until the compositor has released it, a frame must not be drawn in.
  bool is_in_use() const { return is_in_use_; }

  void show_on(wl_surface* surface) {
    is_in_use_ = true;
    wl_surface_attach(surface, buffer_.get(), 0, 0);
    wl_surface_damage(surface, 0, 0, INT32_MAX, INT32_MAX);
    wl_surface_commit(surface);
  }

 private:
  static constexpr int kBytesPerPixel = sizeof(Pixel);

  int byte_count() const { return size_.x * size_.y * kBytesPerPixel; }

  glm::ivec2 size_;
  SharedMemory memory_;
  Owned<wl_buffer> buffer_{nullptr, wl_buffer_destroy};
  bool is_in_use_ = false;
};

class WaylandPresenter final : public Presenter {
 public:
  WaylandPresenter(SDL_Window* window, wl_display* display, wl_surface* surface)
      : window_(window),
        display_(display),
        surface_(surface),
        queue_(wl_display_create_queue(display), wl_event_queue_destroy) {
    static constexpr wl_registry_listener kListener{.global = bind_shm,
                                                    .global_remove = [](void*, wl_registry*, std::uint32_t) {}};
    const Owned<wl_registry> registry(wl_display_get_registry(display), wl_registry_destroy);
    wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(registry.get()), queue_.get());  // All that it makes inherits this.
    wl_registry_add_listener(registry.get(), &kListener, this);
    wl_display_roundtrip_queue(display, queue_.get());
    if (!shm_) throw Error("the Wayland compositor offers no shared memory; try another display");
  }

  raster::Target begin_frame() override {
    glm::ivec2 size(1);
    SDL_GetWindowSizeInPixels(window_, &size.x, &size.y);
    size = glm::max(size, 1);

    wl_display_dispatch_queue_pending(display_, queue_.get());
    // If the compositor is behind, wait until it has dealt with every frame so far.
    if (std::ranges::all_of(frames_, &SharedFrame::is_in_use)) wl_display_roundtrip_queue(display_, queue_.get());
    frames_.remove_if([&](const SharedFrame& frame) { return !frame.is_in_use() && frame.size() != size; });

    const auto unused = std::ranges::find_if_not(frames_, &SharedFrame::is_in_use);
    if (unused != frames_.end()) {
      frames_.splice(frames_.end(), frames_, unused);
    } else {
      if (frames_.size() == kMostFrames) frames_.pop_front();
      frames_.emplace_back(shm_.get(), size);
    }
    return frames_.back().target();
  }

  void present() override {
    frames_.back().show_on(surface_);
    wl_display_flush(display_);
  }

 private:
  /// Compositors hold one or two. This bounds the memory if one releases none, as when the connection is lost.
  static constexpr std::size_t kMostFrames = 4;

  static void bind_shm(void* presenter, wl_registry* registry, std::uint32_t name, const char* interface,
                       std::uint32_t /*version*/) {
    if (std::string_view(interface) != wl_shm_interface.name) return;
    static_cast<WaylandPresenter*>(presenter)->shm_.reset(
        static_cast<wl_shm*>(wl_registry_bind(registry, name, &wl_shm_interface, 1)));
  }

  SDL_Window* window_;
  wl_display* display_;
  wl_surface* surface_;
  /// Our own, so that waiting for a buffer does not run SDL's handlers, which may resize the window in mid-frame.
  Owned<wl_event_queue> queue_;
  Owned<wl_shm> shm_{nullptr, wl_shm_destroy};
  std::list<SharedFrame> frames_;  ///< In the order in which they were last drawn in.
};

}  // namespace

std::unique_ptr<Presenter> make_wayland_presenter(SDL_Window* window) {
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_WAYLAND) return nullptr;
  return std::make_unique<WaylandPresenter>(window, system.info.wl.display, system.info.wl.surface);
}

}  // namespace softvox::sdl

#else

std::unique_ptr<softvox::sdl::Presenter> softvox::sdl::make_wayland_presenter(SDL_Window* /*window*/) {
  return nullptr;
}

#endif
