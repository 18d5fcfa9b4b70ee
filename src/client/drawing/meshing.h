#pragma once

#include <memory>

#include "client/screens/wait_screen.h"
#include "shot/stage.h"

namespace softvox::client {

/// Makes a stage and meshes all of its world while the player waits. If that is cancelled, chunks are left to do. The
/// stage is shared only because a job's callback must be copyable.
inline std::shared_ptr<Stage> meshed_stage(SavedGame saved, Style style, Progress& progress) {
  constexpr int kReports = 16;
  auto stage = std::make_shared<Stage>(std::move(saved), std::move(style));
  const int total = stage->stale_chunks();
  for (int done = 0; done < total && !progress.is_cancelled; progress.fraction = static_cast<double>(done) / total)
    done += stage->remesh_nearest(stage->game().eye().eye, total / kReports + 1);
  return stage;
}

}  // namespace softvox::client
