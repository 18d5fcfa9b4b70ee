// Draws a frame: checks it, works out what all threads share, and hands its quads and then its strips to the kernel.
#include "softvox/raster/renderer.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <numeric>
#include <vector>

#include "checks.h"
#include "job.h"
#include "lit_record.h"
#include "require.h"
#include "sheets.h"
#include "thread_slot.h"

namespace softvox::raster {
namespace {

constexpr int kOverlayRowsPerTask = 64;
constexpr float kOverlayPixelsWorthThreads = 200'000;

template <Projection projection, Isa... built>
Kernel choose_among(Isa isa) {
  constexpr std::array kIsas{built...};
  constexpr std::array kKernels{kernel_for<built, projection>...};
  return kKernels[static_cast<std::size_t>(std::ranges::find(kIsas, isa) - kIsas.begin())]();
}

template <Projection projection>
Kernel choose_kernel(Isa isa) {
  const std::vector<Isa> usable = usable_isas();
  require(std::find(usable.begin(), usable.end(), isa) != usable.end(), "this machine has the instruction set");
  return choose_among<projection, SOFTVOX_BUILT_ISAS>(isa);
}

/// Whether to write the target with streaming stores, which bypass the caches. Ordinary stores would read a large
/// target only to overwrite it, and would push the geometry out of the caches. Streaming pays only if the stores fill
/// whole cache lines.
bool is_worth_streaming(const Target& target) {
  constexpr std::int64_t kLeastPixels = 1 << 20;
  constexpr std::ptrdiff_t kLineBytes = 64;
  return std::int64_t{target.width} * target.height >= kLeastPixels &&
         reinterpret_cast<std::uintptr_t>(target.pixels) % kLineBytes == 0 &&
         target.stride * std::ptrdiff_t{sizeof(Pixel)} % kLineBytes == 0;
}

/// Fills `keys` with those of the planes between the blocks of `chunk_count` chunks along `axis`.
const float* tabulate_keys(const Frame& frame, const View& view, int axis, int chunk_count, std::vector<float>& keys) {
  const bool is_orthographic = frame.camera.projection == Projection::orthographic;
  const int count = chunk_count * kChunkSide + 1;
  keys.resize(count);
  for (int plane = 0; plane < count; ++plane)
    keys[plane] = view.key_of(is_orthographic, axis, static_cast<float>(plane));
  return keys.data();
}

/// Fills `shown` as Job::shown_tiles describes.
const std::uint16_t* tabulate_swaps(const Frame& frame, std::vector<std::uint16_t>& shown) {
  if (frame.tile_swaps.empty() || frame.shading == Shading::lit) return nullptr;
  shown.resize(frame.atlas->tile_count());
  std::iota(shown.begin(), shown.end(), std::uint16_t{0});
  for (const TileSwap& swap : frame.tile_swaps) shown[swap.tile] = static_cast<std::uint16_t>(swap.shown);
  return shown.data();
}

}  // namespace

struct Renderer::State {
  Kernel perspective;
  Kernel orthographic;
  std::vector<Workspace> workspaces;
  std::array<std::vector<float>, 3> plane_keys;
  std::vector<std::uint16_t> shown_tiles;
  SheetSetUp sheets;
  std::vector<QuadBatch> batches;
  std::vector<Rectangles> groups;
  std::vector<Rectangles> clusters;
  std::vector<std::uint8_t> unfinished_strips;
};

Renderer::Renderer(Isa isa) : state_(std::make_unique<State>()) {
  state_->perspective = choose_kernel<Projection::perspective>(isa);
  state_->orthographic = choose_kernel<Projection::orthographic>(isa);
}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Counters Renderer::draw(const Frame& frame, const Target& target) {
  check(target);
  const Grid* grid = frame.grid;
  const bool is_lit = frame.shading == Shading::lit;
  check(frame, !grid ? 0 : is_lit ? grid->highest_cross_tile_ : grid->highest_tile_);
  const int shift = std::countr_zero(static_cast<unsigned>(frame.samples)) / 2;
  const View view(frame.camera, target.width, target.height, shift);
  State& state = *state_;
  const Kernel& kernel = frame.camera.projection == Projection::orthographic ? state.orthographic : state.perspective;
  const int group_count = divide_up(static_cast<int>(frame.quads.size()), kQuadsPerGroup);
  if (std::ssize(state.groups) < group_count) {
    state.groups.resize(group_count);
    state.batches.resize(state.groups.size() * kBatchSize);
    state.clusters.resize(divide_up(group_count, kBatchSize));
  }
  for (Rectangles& cluster : state.clusters) cluster.clear();
  const int strip_count = divide_up(view.width, kStripTiles * kTileSide) * divide_up(view.height, kTileSide);
  if (!frame.completes_last) state.unfinished_strips.assign(strip_count, 1);
  require(std::ssize(state.unfinished_strips) == strip_count, "a frame that completes the last one has its size");
  const auto plane_keys = [&](int axis) {
    return tabulate_keys(frame, view, axis, grid ? grid->counts_[axis] : 0, state.plane_keys[axis]);
  };
  const auto glows = [](const Sheet& sheet) { return sheet.surface.is_glowing(); };
  const Job job{.frame = frame,
                .view = view,
                .target = target,
                .streams = is_worth_streaming(target),
                .sample_shift = shift,
                .nodes = grid ? grid->nodes_.data() : nullptr,
                .atlas = frame.atlas ? frame.atlas->layout_.get() : nullptr,
                .shown_tiles = tabulate_swaps(frame, state.shown_tiles),
                .lit_records = is_lit ? LitRecord::words_of(*frame.lit.surfaces) : nullptr,
                .last_lit_record = is_lit ? LitRecord::last_number_of(*frame.lit.surfaces) : 0,
                .plane_keys = {plane_keys(0), plane_keys(1), plane_keys(2)},
                .has_glow = frame.shading != Shading::lit &&
                            ((grid && grid->has_glow_) || std::any_of(frame.sheets.begin(), frame.sheets.end(), glows)),
                .sheets = &state.sheets,
                .batches = state.batches.data(),
                .groups = state.groups.data(),
                .clusters = state.clusters.data(),
                .unfinished_strips = state.unfinished_strips.data()};
  state.sheets.lay_out(frame);
  for (SheetBatch& batch : state.sheets.batches) kernel.set_up_sheets(job, batch);
  const int slots = thread_slot_count();
  if (std::ssize(state.workspaces) < slots) state.workspaces.resize(slots);
  for (Workspace& each : state.workspaces) {
    each.start_frame(grid ? static_cast<int>(grid->nodes_.size()) : 0, grid ? grid->largest_chunk_ : 0);
    each.strip_batches.resize(state.batches.size());
  }

  const auto set_up_quads = [&](int first_group, int end_group) {
    const auto start = std::chrono::steady_clock::now();
    for (int group = first_group; group < end_group; ++group)
      require(kernel.set_up_quads(job, group),
              "a quad has a valid texture, blend and exposure, and a brightness of 0 or more");
    if (frame.time_stages)
      state.workspaces[thread_slot()].counters.seconds.set_up +=
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const auto draw_strips = [&](int first, int end) {
    kernel.draw_strips(job, first, end, state.workspaces[thread_slot()]);
  };
  parallel_ranges(group_count, 1, std::cref(set_up_quads));
  parallel_ranges(strip_count, 1, std::cref(draw_strips));

  Counters counters;
  for (const Workspace& each : state.workspaces) counters += each.counters;
  return counters;
}

void Renderer::draw(std::span<const Sprite> sprites, const Target& target) const {
  check(target);
  float area = 0;
  for (const Sprite& sprite : sprites) {
    check(sprite.texture);
    area += std::abs(sprite.across.x * sprite.down.y - sprite.across.y * sprite.down.x);
  }
  const int grain = area > kOverlayPixelsWorthThreads ? kOverlayRowsPerTask : target.height;
  const auto draw_rows = [&](int first, int end) { state_->perspective.draw_sprites(sprites, target, first, end); };
  parallel_ranges(target.height, grain, std::cref(draw_rows));
}

}  // namespace softvox::raster
