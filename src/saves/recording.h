#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "saves/save_folder.h"
#include "shot/replay_file.h"

namespace softvox {

/// The two files that a recording is written to: the replay, and the game at its start. A copy shares the claims.
class Recording {
 public:
  /// Claims both files, and changes neither yet. Throws an Error if another game records to them, or if one of them is
  /// an input in `guard` or a world. The start of an earlier recording is the only world that may be replaced.
  Recording(const std::filesystem::path& file, OutputGuard guard, const std::filesystem::path& save_folder);

  /// Writes both files, for a recording with no input yet.
  void start(const SavedGame& game);

  /// Returns false, and adds nothing, once the replay is as long as one may be.
  bool add(const Input& input) { return recorder_->add(input); }
  void save() const { recorder_->save(); }

 private:
  std::vector<FileClaim> claims_;
  std::optional<ReplayRecorder> recorder_;
};

}  // namespace softvox
