#include "shot/frame_pipeline.h"

#include <algorithm>
#include <deque>

#include "base/parallel.h"
#include "os/buffer.h"

namespace softvox {
namespace {

/// This is room for sixteen frames of 1920x1080. A frame that is much larger keeps all threads busy by itself.
constexpr std::int64_t kMaxPixelsUnderWay = std::int64_t{1} << 25;

/// A thread can draw one frame while another of its frames waits for its turn to finish.
constexpr int kFramesPerThread = 2;

/// glibc gives freed memory back to the system once it is twice the largest block that has been freed, up to 32 MiB. A
/// frame's few buffers exceed that, so every frame would fault its pages in anew. Freeing one large block, which is
/// never touched, raises the limit.
void keep_memory_between_frames() { const Buffer untouched(30 * kMebibyte); }

}  // namespace

std::int64_t pixels_to_expect(const Shot& shot) {
  // A size that follows from the scale is not known until the world is open. Such maps tend to be large.
  constexpr glm::ivec2 kTypicalMapSize{4096, 2048};
  const glm::ivec2 size = shot.size.value_or(shot.scale ? kTypicalMapSize : kDefaultFrameSize);
  return std::int64_t{size.x} * size.y;
}

void run_frames(std::size_t count, std::int64_t largest_pixels, raster::Isa isa,
                const std::function<DrawFrame(std::size_t)>& prepare) {
  const std::int64_t under_way = std::clamp<std::int64_t>(
      kMaxPixelsUnderWay / std::max<std::int64_t>(largest_pixels, 1), 1, kFramesPerThread * raster::thread_count());
  if (count > 1) keep_memory_between_frames();
  // Frame n is finished before frame n + under_way starts, so those two can use the same drawer.
  std::deque<GameDrawer> drawers;
  run_pipeline(count, under_way, [&](std::size_t index) -> RunJob {
    if (std::ssize(drawers) < under_way) drawers.emplace_back(isa);
    return [draw = prepare(index), &drawer = drawers[index % under_way]] { return draw(drawer); };
  });
}

}  // namespace softvox
