#pragma once

#include <EGL/egl.h>

#include <string>

namespace softvox::peer {

/// An OpenGL ES 3 context on Mesa's llvmpipe, current on this thread, with no window and no display server.
class Context {
 public:
  /// Throws an Error if llvmpipe is missing.
  Context();
  ~Context() { close(); }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// The driver and its version.
  const std::string& name() const { return name_; }

 private:
  void close();

  EGLDisplay display_ = EGL_NO_DISPLAY;
  std::string name_;
};

/// Throws an Error if any OpenGL call has failed since the last check.
void check_gl(const char* doing);

}  // namespace softvox::peer
