#include "shader.h"

#include <algorithm>

#include "base/error.h"

namespace softvox::peer {
namespace {

/// Fog up to this density bends too little across a chunk for anyone to see that it is found only at the vertices.
constexpr float kThinFog = 0.02F;

constexpr const char* kVertexSource = R"(
uniform mat4 to_clip;
layout(location = 0) in vec3 place;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 surface;  // Layer, brightness and shadow.
out vec3 varies;                       // The uv, and the fog.
flat out vec3 constant;
void main() {
  gl_Position = to_clip * vec4(place, 1);
  float thickness = gl_Position.w * mix(kSunDensity, kShadowDensity, surface.z);
  varies = vec3(uv, kFogPerPixel ? thickness : exp(-thickness));
  constant = surface;
})";

constexpr const char* kFragmentSource = R"(
uniform highp sampler2DArray tiles;
in vec3 varies;
flat in vec3 constant;
out vec4 colour;
void main() {
  vec4 texel = texture(tiles, vec3(varies.xy, constant.x));
  if (kDiscards && texel.a < 0.5) discard;
  bool shadow = constant.z > 0.5;
  vec3 lit = texel.rgb * constant.y * (shadow ? kShadowLight : kSunLight);
  float kept = kFogPerPixel ? exp(-varies.z) : varies.z;
  colour = vec4(mix(shadow ? kShadowFog : kSunFog, lit, kept), kBlends ? texel.a : 1.0);
})";

void attach(GLuint program, GLenum kind, const std::string& source) {
  const GLuint shader = glCreateShader(kind);
  const char* const text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

std::string constants_for(std::string_view name, const raster::Light& light) {
  const glm::vec3 fog = gl_colour(light.fog);
  return fmt::format(
      "const vec3 k{0}Light = vec3({1}, {2}, {3}), k{0}Fog = vec3({4}, {5}, {6});\n"
      "const float k{0}Density = float({7});\n",
      name, light.colour.blue, light.colour.green, light.colour.red, fog.x, fog.y, fog.z, light.fog_density);
}

GLuint link_program(const std::string& constants) {
  const GLuint program = glCreateProgram();
  const std::string head = "#version 300 es\nprecision highp float;\n" + constants;
  attach(program, GL_VERTEX_SHADER, head + kVertexSource);
  attach(program, GL_FRAGMENT_SHADER, head + kFragmentSource);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  invariant(linked == GL_TRUE, "the peer's shaders compile");
  return program;
}

}  // namespace

glm::vec3 gl_colour(Pixel pixel) { return glm::vec3(blue_of(pixel), green_of(pixel), red_of(pixel)) / 255.0F; }

Shaders::~Shaders() {
  for (const auto& entry : programs_) glDeleteProgram(entry.second);
}

void Shaders::use(raster::Blend blend, const raster::Frame& frame, const std::array<glm::vec4, 4>& matrix) {
  const std::string constants = fmt::format("const bool kDiscards = {}, kBlends = {}, kFogPerPixel = {};\n{}{}",
                                            blend == raster::Blend::cut_out, blend == raster::Blend::translucent,
                                            std::max(frame.sun.fog_density, frame.shadow.fog_density) > kThinFog,
                                            constants_for("Sun", frame.sun), constants_for("Shadow", frame.shadow));
  GLuint& program = programs_[constants];
  if (program == 0) program = link_program(constants);
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_TRUE, &matrix[0].x);
}

}  // namespace softvox::peer
