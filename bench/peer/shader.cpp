#include "shader.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "glsl.h"

namespace softvox::peer {
namespace {

/// Fog up to this density bends too little across a chunk for anyone to see that it is found only at the vertices.
constexpr float kThinFog = 0.02F;

void attach(GLuint program, GLenum kind, const std::string& source) {
  const GLuint shader = glCreateShader(kind);
  const char* const text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

glm::vec3 gl_factors(const raster::Colour& colour) { return {colour.blue, colour.green, colour.red}; }

std::string constant(std::string_view name, bool value) { return fmt::format("const bool k{} = {};\n", name, value); }
std::string constant(std::string_view name, int value) { return fmt::format("const int k{} = {};\n", name, value); }
std::string constant(std::string_view name, float value) {
  return fmt::format("const float k{} = {:e};\n", name, value);
}
std::string constant(std::string_view name, const glm::vec3& value) {
  return fmt::format("const vec3 k{} = vec3({}, {}, {});\n", name, value.x, value.y, value.z);
}

std::string sky_constants(const raster::Frame& frame) {
  const raster::Sky& sky = *frame.sky;
  return constant("Horizon", gl_colour(frame.background)) + constant("Zenith", gl_colour(sky.zenith)) +
         constant("SunDisc", gl_colour(sky.sun_colour)) + constant("TowardsSun", vector_of(sky.sun)) +
         constant("CloudSize", static_cast<float>(sky.clouds->texture.width));
}

std::string surface_constants(Subject subject, raster::Blend blend, const raster::Frame& frame) {
  const bool has_thick_fog = std::max(frame.sun.fog_density, frame.shadow.fog_density) > kThinFog;
  return constant("Discards", blend == raster::Blend::cut_out) +
         constant("Blends", blend == raster::Blend::translucent) +
         constant("FogPerPixel", has_thick_fog || subject == Subject::sheets) +
         constant("SunLight", gl_factors(frame.sun.colour)) + constant("SunFog", gl_colour(frame.sun.fog)) +
         constant("ShadowLight", gl_factors(frame.shadow.colour)) + constant("ShadowFog", gl_colour(frame.shadow.fog));
}

std::string smooth_constants(const ShadedView& view) {
  const raster::Frame& frame = view.frame;
  const glm::vec3 sun = gl_factors(frame.sun.colour);
  constexpr float kSunLevel = raster::Surface::kSunLevel;
  const glm::vec3 per_level = (sun - gl_factors(frame.shadow.colour)) / (kSunLevel - raster::Surface::kShadowLevel);
  const raster::Water& water = frame.water;
  return constant("DarkestLight", glm::clamp(sun - per_level * kSunLevel, 0.0F, 1.0F)) +
         constant("Mipmaps", mipmap_count(*frame.atlas, true)) +
         constant("TexelsPerDepth",
                  static_cast<float>(frame.atlas->tile_size() * 2 * frame.camera.tan_half_fov / view.height)) +
         constant("Phase", water.phase) + constant("Murk", water.murk) + constant("Deep", gl_factors(water.deep)) +
         constant("Redness", water.redness) + constant("Reflection", water.reflection);
}

GLuint link_program(const std::string& constants, const std::string& vertex, const std::string& fragment) {
  const GLuint program = glCreateProgram();
  const std::string head = "precision highp float;\nprecision highp int;\n" + constants + glsl::kFog;
  attach(program, GL_VERTEX_SHADER, "#version 300 es\n" + head + vertex);
  attach(program, GL_FRAGMENT_SHADER,
         "#version 300 es\n#extension GL_EXT_blend_func_extended : require\n" + head + fragment);
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  invariant(linked == GL_TRUE, "the peer's shaders compile");
  glUseProgram(program);
  glUniform1i(glGetUniformLocation(program, "depths"), kDepthUnit);
  return program;
}

}  // namespace

glm::vec3 gl_colour(Pixel pixel) { return glm::vec3(blue_of(pixel), green_of(pixel), red_of(pixel)) / 255.0F; }

Shaders::~Shaders() {
  for (const auto& entry : programs_) glDeleteProgram(entry.second);
}

int mipmap_count(const raster::Atlas& atlas, bool is_smooth) {
  return is_smooth ? static_cast<int>(std::bit_width(static_cast<unsigned>(atlas.tile_size()))) : 1;
}

void Shaders::use(Subject subject, raster::Blend blend, const ShadedView& view) {
  const raster::Frame& frame = view.frame;
  const bool is_smooth = frame.shading == raster::Shading::smooth;
  const bool is_plain = !is_smooth || subject == Subject::models;
  const std::string constants =
      constant("Smooth", is_smooth) +
      (subject == Subject::sky ? sky_constants(frame)
                               : surface_constants(subject, blend, frame) + (is_plain ? "" : smooth_constants(view)));
  GLuint& program = programs_[constants];
  if (program == 0) {
    const char* const smooth_main =
        blend == raster::Blend::translucent ? glsl::kSmoothTranslucentMain : glsl::kSmoothSolidMain;
    program = subject == Subject::sky ? link_program(constants, glsl::kSkyVertex, glsl::kSkyFragment)
              : is_plain
                  ? link_program(constants, glsl::kPlainVertex, glsl::kPlainFragment)
                  : link_program(constants, glsl::kSmoothVertex, std::string(glsl::kSmoothFragment) + smooth_main);
  }
  glUseProgram(program);
  const auto uniform = [&](const char* name) { return glGetUniformLocation(program, name); };
  glUniformMatrix4fv(uniform("to_clip"), 1, GL_TRUE, &view.matrix[0].x);
  glUniform2f(uniform("fog_density"), frame.sun.fog_density, (is_smooth ? frame.sun : frame.shadow).fog_density);
  glUniform3f(uniform("eye"), frame.camera.eye.x, frame.camera.eye.y, frame.camera.eye.z);
  if (subject != Subject::sky) return;
  const raster::Clouds& clouds = *frame.sky->clouds;
  glUniform4f(uniform("clouds"), clouds.overhead.x, clouds.overhead.y, clouds.height,
              1 / (clouds.fade_range * clouds.fade_range));
}

}  // namespace softvox::peer
