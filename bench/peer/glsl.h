// The classic and the smooth look in GLSL. Names that start with k are constants, which shader.cpp puts in front.
// docs/looks.md and the rasterizer's kernel/shade folder explain the formulas.
#pragma once

namespace softvox::peer::glsl {

/// For blocks in the classic look, and for models in either.
inline constexpr const char* kPlainVertex = R"(
uniform mat4 to_clip;
uniform vec2 fog_density;  // In the sun and in shadow.
layout(location = 0) in vec3 place;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 surface;  // The tile, the brightness and the shadow.
out vec3 varies;                       // The uv and the fog.
flat out vec3 constant;
void main() {
  gl_Position = to_clip * vec4(place, 1);
  float thickness = gl_Position.w * mix(fog_density.x, fog_density.y, surface.z);
  varies = vec3(uv, kFogPerPixel ? thickness : unfogged(thickness));
  constant = surface;
})";

inline constexpr const char* kPlainFragment = R"(
uniform highp sampler2DArray tiles;
in vec3 varies;
flat in vec3 constant;
layout(location = 0) out vec4 colour;
void main() {
  vec4 texel = texture(tiles, vec3(varies.xy, constant.x));
  if (kDiscards && texel.a < 0.5) discard;
  bool shadow = constant.z > 0.5;
  vec3 lit = texel.rgb * constant.y * (shadow ? kShadowLight : kSunLight);
  float kept = kFogPerPixel ? unfogged(varies.z) : varies.z;
  colour = vec4(mix(shadow && !kSmooth ? kShadowFog : kSunFog, lit, kept), kBlends ? texel.a : 1.0);
})";

inline constexpr const char* kSmoothVertex = R"(
uniform mat4 to_clip;
uniform vec2 fog_density;
uniform vec3 eye;
layout(location = 0) in vec3 place;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 surface;  // The tile, the levels of light and the kind.
out vec4 varies;                       // The uv, the fog and the depth.
flat out vec4 constant;                // The first layer, the levels, the kind, and 1 over the eye's height above the face.
void main() {
  gl_Position = to_clip * vec4(place, 1);
  float thickness = gl_Position.w * fog_density.x;
  varies = vec4(uv, kFogPerPixel ? thickness : unfogged(thickness), gl_Position.w);
  vec3 apart = abs(place - eye);
  int axis = int(surface.z) & 3;
  float height = axis == 0 ? apart.x : axis == 1 ? apart.y : apart.z;
  constant = vec4(surface.x * float(kMipmaps), surface.yz, axis == 3 ? 0.0 : 1.0 / height);
})";

inline constexpr const char* kSmoothFragment = R"(
uniform highp sampler2DArray tiles;
in vec4 varies;
flat in vec4 constant;

// Each mipmap is a layer of full size, since llvmpipe samples a texture without mipmaps faster.
vec4 mipmapped_texel(vec2 uv) {
  float stretch = kDiscards && constant.w == 0.0 ? 1.0 : 0.9 + 0.5 * varies.w * constant.w;
  int level = (floatBitsToInt(varies.w * kTexelsPerDepth * stretch) >> 23) - 127;
  return texture(tiles, vec3(uv, constant.x + float(clamp(level, 0, kMipmaps - (kDiscards ? 3 : 1)))));
}

vec3 soft_light() {
  vec4 levels = vec4(ivec4(constant.y) >> ivec4(0, 4, 8, 12) & 15);
  vec2 within = fract(varies.xy);
  vec2 along_u = mix(levels.xz, levels.yw, within.x);
  return kDarkestLight + mix(along_u.x, along_u.y, within.y) * (kSunLight - kDarkestLight) / 15.0;
}

float fog_kept() { return kFogPerPixel ? unfogged(varies.z) : varies.z; }
)";

inline constexpr const char* kSmoothSolidMain = R"(
layout(location = 0) out vec4 colour;
void main() {
  vec4 texel = mipmapped_texel(varies.xy);
  if (kDiscards && texel.a < 0.5) discard;
  colour = vec4(mix(kSunFog, texel.rgb * soft_light(), fog_kept()), 1);
})";

/// Water is the murkier the further the solid surface behind it is, which it reads from the depth buffer.
inline constexpr const char* kSmoothTranslucentMain = R"(
uniform highp sampler2D depths;
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 showing_through;

float triangle(float at, float period) { return abs(fract(at / period) - 0.5) * period; }

float swell(vec2 uv) {
  vec2 at = floor(uv * 4.0) / 4.0;
  float bend = triangle(2.0 * at.x - at.y + 64.0 * kPhase, 32.0);
  return (triangle(at.x + 3.0 * at.y + bend + 256.0 * kPhase, 16.0) +
          triangle(at.y - 2.0 * at.x + 0.5 * bend - 128.0 * kPhase, 16.0)) / 16.0;
}

void main() {
  vec2 uv = varies.xy;
  vec2 ripple = vec2(triangle(uv.y + 64.0 * kPhase, 2.0), triangle(uv.x - 32.0 * kPhase, 2.0)) / 8.0 + vec2(8, 4) * kPhase;
  vec4 texel = mipmapped_texel(constant.z >= 4.0 ? uv + ripple : uv);

  float depth = varies.w;
  float steepness = min(1.0 / (depth * constant.w), 1.0);
  float behind = depth * (1.0 - gl_FragCoord.z) / max(1.0 - texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x, 1e-9);
  float grazing = (1.0 - steepness) * (1.0 - steepness);
  float waves = (swell(uv) - 0.5) * max(1.0 - depth / 160.0, 0.0) + 0.5;
  bool is_level_water = constant.z == 5.0;
  float transmitted = is_level_water ? falloff(max(behind - depth, 0.0) * (steepness * 0.85 + 0.15) * kMurk) : 1.0;
  float unreflected = is_level_water ? max(1.0 - (grazing * grazing * 0.85 + 0.15) * waves * 2.0 * kReflection, 0.0) : 1.0;

  vec3 over = mix(kSunFog, texel.rgb * soft_light() * mix(kDeep, vec3(1), transmitted), fog_kept() * unreflected);
  float showing = (1.0 - texel.a * (is_level_water ? 0.36 : 1.0)) * transmitted * unreflected;
  colour = vec4(over * (1.0 - showing), 1);
  showing_through = vec4(showing, showing, showing * (is_level_water ? kRedness : 1.0), 0);
})";

/// One triangle over the picture, behind everything else. It needs no vertex buffer.
inline constexpr const char* kSkyVertex = R"(
uniform mat4 to_clip;
out vec3 ray;
void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
  gl_Position = vec4(corner, 1, 1);
  mat4 rows = transpose(to_clip);
  ray = rows[3].xyz + corner.x * rows[0].xyz / dot(rows[0].xyz, rows[0].xyz) + corner.y * rows[1].xyz / dot(rows[1].xyz, rows[1].xyz);
})";

inline constexpr const char* kSkyFragment = R"(
uniform highp sampler2DArray tiles;
uniform vec4 clouds;  // The texel overhead, their height, and 1 over the square of the range at which they have faded.
in vec3 ray;
layout(location = 0) out vec4 colour;
void main() {
  float rise = max(ray.y, 1e-6);
  float length_squared = dot(ray, ray);
  vec3 sky = mix(kHorizon, kZenith, rise * rise / (rise * rise * 0.945 + length_squared * 0.055));
  float towards = max(dot(ray, kTowardsSun), 0.0);
  float cosine_squared = towards * towards / length_squared;
  float glow = max(cosine_squared - 0.8, 0.0) * 5.0;
  float halo = glow * glow * (glow * glow);
  sky = mix(sky, kSunDisc, min(glow * glow * 0.2 + halo * halo * (halo * halo) * 0.45 + max(cosine_squared - 0.9975, 0.0) * 4000.0, 1.0));
  vec2 away = ray.xz * (clouds.z / rise);
  float nearness = max(1.0 - dot(away, away) * clouds.w, 0.0);
  vec4 cloud = texture(tiles, vec3((away + clouds.xy + 0.5) / kCloudSize, 0));
  colour = vec4(mix(sky, cloud.rgb, cloud.a * nearness * nearness), 1);
})";

/// Every shader has these.
inline constexpr const char* kFog = R"(
// This is about exp(-x).
float falloff(float x) {
  float rest = max(1.0 - x / 16.0, 0.0);
  float root = rest * rest * 0.5 + 0.5;
  root *= root; root *= root; root *= root;
  return root * root;
}
float unfogged(float thickness) { return falloff(kSmooth ? thickness * thickness : thickness); }
)";

}  // namespace softvox::peer::glsl
