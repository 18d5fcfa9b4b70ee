// Tests samples against one general quad, by the equations of set_up/quad_equations.h. Such quads come in no order, so
// depth alone decides what is seen.
#pragma once

#include <algorithm>

#include "kernel/context.h"
#include "kernel/cover/quad_culling.h"
#include "kernel/shade/quad_texture.h"
#include "kernel/shade/texel_fetch.h"
#include "kernel/simd/channels.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// The weights that multiply a quad's texels: its tint, with its brightness folded into the colour.
inline Channels weights_of(const Quad& quad) {
  const Words brightness = weight_of(clamp(Floats(quad.brightness), 0, 1));
  const Words dimmed = modulate(Words(quad.tint), Channels::all(brightness));
  return Channels::weights_of((dimmed & ~kOpaque) | (quad.tint & kOpaque));
}

/// The SurfaceWord that gives a quad its light.
inline std::uint32_t surface_of(const Quad& quad, const StripContext& context) {
  if (context.lit) return Surface::lit_evenly(0, quad.light).word();
  constexpr auto kEven = [](int level) { return Surface::smooth(0, {level, level, level, level}); };
  static constexpr std::array<std::array<Surface, 2>, 2> kByLook{
      {{Surface::flat(0, 1, Exposure::sun), Surface::flat(0, 1, Exposure::shadow)},
       {kEven(Surface::kSunLevel), kEven(Surface::kShadowLevel)}}};
  return kByLook[context.smooth ? 1 : 0][static_cast<std::size_t>(quad.exposure)].word();
}

/// Where the rays of a packet meet a quad's plane.
struct QuadHit {
  Floats depth;
  Floats u;
  Floats v;
  Mask hits;  ///< The lanes that are within the quad, and before the tile's depth limit.
};

/// Calls `visit(packet, hit)` for each packet of `stamps`. The quad is the one in `lane` of `batch`.
template <Blend blend, class Visit>
void intersect_quad(const Tile& tile, StampSet stamps, const QuadBatch& batch, int lane, const Visit& visit) {
  const Rays& rays = tile.rays;
  const QuadEquations quad = QuadEquations::of_one(batch, lane);
  for_each_packet(stamps, [&](Packet packet) {
    const auto value_of = [&](const Linear<Floats>& linear) {
      return rays.x(packet) * linear.per_column + (rays.y(packet) * linear.per_row + linear.middle);
    };
    const Floats scale = kOrthographic ? Floats(1) : divide(Floats(1), value_of(quad.w));
    const Floats depth = depth_of(kOrthographic ? value_of(quad.w) : scale * quad.distance, kNoAxis);
    const Floats u = value_of(quad.u) * scale;
    const Floats v = value_of(quad.v) * scale;
    // A ray parallel to the quad may give NaNs for u and v, but its depth is not finite, and so is not nearer.
    visit(packet,
          QuadHit{depth, u, v,
                  is_before(depth, tile.depth_limit<blend>(packet)) & ((min(u, v) >= 0.0F) & (max(u, v) <= 1.0F))});
  });
}

/// Puts off reading the texels of plain opaque quads. They need no texel for their coverage, and many are hidden by
/// later quads. So such a quad records only where its texel is, as a 32-bit distance from the first texture that the
/// tile met, and the texels of the winners are fetched at the end.
class PendingTexels {
 public:
  /// Tests a quad. Returns false, and does nothing, if its texture is too far in memory from the first one.
  bool cover(Tile& tile, StampSet stamps, const Texture& texture, std::uint32_t surface, const QuadBatch& batch,
             int lane) {
    if (stamps_ == 0) origin_ = texture.texels;
    const auto bytes = static_cast<std::intptr_t>(reinterpret_cast<std::uintptr_t>(texture.texels) -
                                                  reinterpret_cast<std::uintptr_t>(origin_));
    if (std::abs(bytes) > INT32_MAX) return false;
    const Words first(static_cast<std::uint32_t>(bytes / static_cast<std::intptr_t>(sizeof(Pixel))));
    Layer& layer = tile.layer_to_test<Blend::opaque>(stamps, surface);
    intersect_quad<Blend::opaque>(tile, stamps, batch, lane, [&, texture](Packet packet, const QuadHit& hit) {
      layer.record_fetched(packet, hit.hits, hit.depth, surface | SurfaceWord::kPending,
                           texel_offset(texture, hit.u, hit.v) + first);
    });
    stamps_ |= stamps;
    layer.fetched |= stamps;
    return true;
  }

  /// Replaces every distance that is still in `layer` by its texel.
  void fetch_all(Layer& layer) const {
    PerSample<Words> texels;
    PerSample<Mask> is_pending;
    StampSet waiting = 0;
    for_each_packet(stamps_, [&](Packet packet) {
      // A mirrored face has the same bit set. But it is upright, and so has the lowest bit of its depth clear.
      const Mask pending =
          (Signs::flag(layer.surface[packet], SurfaceWord::kPending) & Signs::flag(as<Words>(layer.depth[packet]), 1))
              .mask();
      is_pending[packet] = pending;
      texels[packet] = choose(pending, layer.fetched_texel[packet], Words(0));
      waiting |= StampSet{any(pending)} << packet.stamp;
    });
    for_each_packet(waiting, [&](Packet packet) { fetch(origin_, texels[packet]); });
    for_each_packet(
        waiting, [&](Packet packet) { store_where(is_pending[packet], layer.fetched_texel[packet], texels[packet]); });
  }

 private:
  const Pixel* origin_ = nullptr;
  StampSet stamps_ = 0;
};

/// Tests a quad of any kind, and fetches its texels at once.
template <Blend blend>
[[gnu::noinline, gnu::flatten]] void cover_quad(const TileContext& context, StampSet stamps, const Quad& quad,
                                                const QuadBatch& batch, int lane) {
  const Channels weights = weights_of(quad);
  const std::uint32_t surface = surface_of(quad, context);
  Layer& layer = context.tile.layer_to_test<blend>(stamps, surface);
  layer.fetched |= stamps;
  intersect_quad<blend>(context.tile, stamps, batch, lane, [&](Packet packet, const QuadHit& hit) {
    Mask kept = hit.hits;
    if (none(kept)) return;
    const Words texels = modulate(sample(quad.texture, hit.u, hit.v, kept), weights);
    if constexpr (blend == Blend::cut_out) kept = kept & is_solid(texels);
    if constexpr (blend == Blend::translucent) {
      kept = kept & ~lacks(texels, kOpaque);  // A texel that is wholly clear does not use up a layer.
      if (context.tile.has_translucent(packet, kept))
        return context.tile.deep.insert<true>(layer, packet, kept, {hit.depth, Words(surface), texels}, false);
    }
    layer.record_fetched(packet, kept, hit.depth, surface, texels);
  });
}

}  // namespace softvox::raster::SOFTVOX_KERNEL
