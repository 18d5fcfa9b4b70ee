#include "context.h"

#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <array>
#include <cstdlib>

#include "base/error.h"

namespace softvox::peer {

Context::Context() {
  // Mesa would take a GPU where there is one.
  setenv("LIBGL_ALWAYS_SOFTWARE", "true", 1);
  setenv("GALLIUM_DRIVER", "llvmpipe", 1);
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  constexpr std::array<EGLint, 3> kVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE)
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kVersion.data()));
  const auto text = [](GLenum which) { return reinterpret_cast<const char*>(glGetString(which)); };
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) name_ = fmt::format("{}, {}", text(GL_RENDERER), text(GL_VERSION));
  if (name_.starts_with("llvmpipe")) return;
  close();
  throw Error("Mesa's llvmpipe cannot be started through EGL; install it with `tools/setup bench`");
}

void Context::close() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display_);
}

void check_gl(const char* doing) {
  if (const GLenum code = glGetError(); code != GL_NO_ERROR)
    throw Error("OpenGL gave the error 0x{:04x} while {}; try a smaller world or picture", code, doing);
}

}  // namespace softvox::peer
