#include "saves/recording.h"

#include "os/path.h"

namespace softvox {
namespace {

bool is_recording(const std::filesystem::path& file) {
  constexpr std::string_view kFirstWords = "# softvox replay";
  return status_of(file).type == FileType::regular &&
         text_of(read_file_start(file, kFirstWords.size())).starts_with(kFirstWords);
}

}  // namespace

Recording::Recording(const std::filesystem::path& file, OutputGuard guard, const std::filesystem::path& save_folder) {
  const std::filesystem::path start = std::filesystem::path(file) += ".cw";
  guard.add_output(file, FileKind::replay);
  guard.add_output(start, FileKind::replay_start);
  if (status_of(start).type == FileType::regular && !is_recording(file))
    throw Error("{}: the recording's start would replace this file; give --record another name", start.string());
  for (const std::filesystem::path& output : {file, start}) {
    // A game would take the start for a save, and go on in it.
    if (real_path(output).parent_path() == real_path(save_folder))
      throw Error("{}: a recording cannot be kept among the saves; give --record another folder", output.string());
  }
  claims_ = {claim_file(file), claim_file(start)};
}

void Recording::start(const SavedGame& game) {
  recorder_.emplace(claims_.front().file, game);
  save();
}

}  // namespace softvox
