// The translucent surfaces behind the nearest one: a k-buffer that is filled by insertion sort.
//
// Surfaces may arrive in any order. While a sample meets at most one, only the tile's front translucent layer is used,
// and nothing here is touched. When a packet meets a second, the new surface is carried back through the layers. In
// each it changes places with a surface that is further away, and whichever is left over goes on to the next layer. So
// each sample's layers stay in order of depth, and a layer holds only the stamps that need it.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "kernel/layer.h"

namespace softvox::raster::SOFTVOX_KERNEL {

/// A translucent surface, as the samples of one packet meet it.
struct Fragment {
  Floats depth;
  Words surface;
  Words texel;  ///< Of a general quad.
};

class DeepLayers {
 public:
  void reset() { count_ = 0; }

  /// The layers that are in use, from front to back.
  std::span<Layer> layers() { return std::span(layers_).first(count_); }

  /// The stamps in which every sample has as many translucent surfaces as it can have, among those in `stamps`.
  StampSet full_among(StampSet stamps) const {
    return count_ == layers_.size() ? layers_.back().full_among(stamps & layers_.back().touched) : 0;
  }

  /// The same for the samples of one packet.
  Mask full_lanes(Packet packet) const {
    return has_last_layer(packet) ? layers_.back().depth[packet] < kNothingHit : Mask(false);
  }

  /// Sorts `fragment` into `front` and the layers behind it, in the lanes that are `carried`. If it `is_water_sheet`,
  /// it replaces an upright face of water that is next behind it, as Sheet describes.
  /// Texels move only `with_texels`. Faces need none, since they all come before the first general quad.
  template <bool with_texels>
  [[gnu::noinline, gnu::flatten]] void insert(Layer& front, Packet packet, Mask carried, Fragment fragment,
                                              bool is_water_sheet) {
    if (has_last_layer(packet)) carried = carried & (fragment.depth < layers_.back().depth[packet]);
    if (none(carried)) return;

    // Layers that are nearer in all lanes stay as they are.
    Layer* layer = &front;
    std::size_t behind = 0;
    while (none(carried & (fragment.depth <= layer->depth[packet]))) layer = &layer_for(behind++, packet.stamp);

    // Whatever the new surface displaces is nearer than all later layers too. So they can all be compared with the new
    // surface itself, and no comparison has to wait for the layer before.
    const Floats new_depth = fragment.depth;
    Mask carries_sheet = carried & Mask(is_water_sheet);
    for (;; layer = &layer_for(behind++, packet.stamp)) {
      const Floats held_depth = layer->depth[packet];
      const Words held_surface = layer->surface[packet];
      const Mask is_nearer = carried & (new_depth < held_depth);
      layer->record(packet, is_nearer, fragment.depth, fragment.surface);
      if constexpr (with_texels) {
        const Words held_texel = layer->fetched_texel[packet];
        store_where(is_nearer, layer->fetched_texel[packet], fragment.texel);
        fragment.texel = choose(is_nearer, held_texel, fragment.texel);
      }

      carried = carried & ((new_depth != held_depth) & (held_depth < kNothingHit));
      if (is_water_sheet) [[unlikely]] {
        // Only the axes x and z have the lowest bit clear.
        const Mask holds_upright_water = lacks(as<Words>(held_depth), 1) & ~lacks(held_surface, SurfaceWord::kWater);
        carried = carried & ~(carries_sheet & is_nearer & holds_upright_water);
        carries_sheet = carries_sheet & ~is_nearer;
      }
      if (none(carried) || behind == layers_.size()) return;
      fragment.depth = choose(is_nearer, held_depth, fragment.depth);
      fragment.surface = choose(is_nearer, held_surface, fragment.surface);
    }
  }

 private:
  bool has_last_layer(Packet packet) const {
    return count_ == layers_.size() && (layers_.back().touched >> packet.stamp & 1) != 0;
  }

  /// The layer at `index`, made ready for a stamp.
  Layer& layer_for(std::size_t index, std::size_t stamp) {
    Layer& layer = layers_[index];
    if (index == count_) {
      layer.reset();
      ++count_;
    }
    if (const StampSet added = StampSet{1} << stamp & ~layer.touched; added != 0) {
      for_each_packet(added, [&](Packet packet) { layer.clear(packet); });
      layer.touched |= added;
    }
    return layer;
  }

  std::size_t count_;
  std::array<Layer, kMaxTranslucentLayers - 1> layers_;
};

}  // namespace softvox::raster::SOFTVOX_KERNEL
