#include "shader.h"

#include <string>

#include "base/error.h"

namespace softvox::peer {
namespace {

constexpr const char* kVertexSource = R"(
uniform mat4 to_clip;
uniform vec2 densities;
layout(location = 0) in vec3 place;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 surface;  // Layer, brightness and shadow.
out vec3 varies;                       // The uv, and the fog.
flat out vec3 constant;
void main() {
  gl_Position = to_clip * vec4(place, 1);
  float thickness = gl_Position.w * mix(densities.x, densities.y, surface.z);
  varies = vec3(uv, kFogPerPixel ? thickness : exp(-thickness));
  constant = surface;
})";

constexpr const char* kFragmentSource = R"(
uniform highp sampler2DArray tiles;
uniform vec3 sun_light, sun_fog, shadow_light, shadow_fog;
in vec3 varies;
flat in vec3 constant;
out vec4 colour;
void main() {
  vec4 texel = texture(tiles, vec3(varies.xy, constant.x));
  if (kDiscards && texel.a < 0.5) discard;
  bool shadow = constant.z > 0.5;
  vec3 lit = texel.rgb * constant.y * (shadow ? shadow_light : sun_light);
  colour = vec4(mix(shadow ? shadow_fog : sun_fog, lit, kFogPerPixel ? exp(-varies.z) : varies.z), texel.a);
})";

void attach(GLuint program, GLenum kind, const std::string& source) {
  const GLuint shader = glCreateShader(kind);
  const char* const text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace

glm::vec3 gl_colour(Pixel pixel) { return glm::vec3(blue_of(pixel), green_of(pixel), red_of(pixel)) / 255.0F; }

Shader::Shader(bool discards, bool fog_per_pixel) : program_(glCreateProgram()) {
  const std::string head =
      fmt::format("#version 300 es\nprecision highp float;\nconst bool kDiscards = {}, kFogPerPixel = {};", discards,
                  fog_per_pixel);
  attach(program_, GL_VERTEX_SHADER, head + kVertexSource);
  attach(program_, GL_FRAGMENT_SHADER, head + kFragmentSource);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  invariant(linked == GL_TRUE, "the peer's shaders compile");
}

void Shader::use(const raster::Frame& frame, const std::array<glm::vec4, 4>& matrix) const {
  glUseProgram(program_);
  const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
  const auto set_light = [&](const char* colour_name, const char* fog_name, const raster::Light& light) {
    glUniform3f(uniform(colour_name), light.colour.blue, light.colour.green, light.colour.red);
    const glm::vec3 fog = gl_colour(light.fog);
    glUniform3f(uniform(fog_name), fog.x, fog.y, fog.z);
  };
  glUniformMatrix4fv(uniform("to_clip"), 1, GL_TRUE, &matrix[0].x);
  glUniform2f(uniform("densities"), frame.sun.fog_density, frame.shadow.fog_density);
  set_light("sun_light", "sun_fog", frame.sun);
  set_light("shadow_light", "shadow_fog", frame.shadow);
}

}  // namespace softvox::peer
