#include "saves/history.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "formats/level.h"
#include "image/image_file.h"
#include "os/path.h"

namespace softvox {
namespace {

namespace fs = std::filesystem;

/// By the value of Occasion.
constexpr std::array<std::string_view, 3> kOccasionNames{"saved", "opened", "replaced"};
constexpr const char* kSourceFile = "source.txt";

fs::path name_for(int number, Occasion occasion) {
  return fmt::format("{}-{}.cw", number, kOccasionNames[static_cast<std::size_t>(occasion)]);
}

std::optional<EarlierSave> as_earlier_save(const ListedFile& listed) {
  const std::string name = listed.file.filename().string();
  int number = 0;
  std::from_chars(name.data(), name.data() + std::min<std::size_t>(name.size(), 9), number);
  for (const Occasion occasion : {Occasion::saved, Occasion::opened, Occasion::replaced})
    if (name == name_for(number, occasion)) return EarlierSave{listed.file, number, occasion, listed.modified};
  return std::nullopt;
}

/// The numbers of the states that stay. Saves come a minute apart, so besides the latest few, some are kept that reach
/// further back. States that were opened or replaced are counted apart from those, so that no saving pushes them out.
std::set<int> worth_keeping(const std::vector<EarlierSave>& newest_first) {
  constexpr std::size_t kLatestSaves = 3;
  constexpr std::size_t kSpacedSaves = 3;
  constexpr std::size_t kOpenedOrReplaced = 5;
  constexpr std::int64_t kSpacing = std::int64_t{10} * 60 * kNanosecondsPerSecond;

  std::set<int> kept;
  std::vector<EarlierSave> saved;
  std::size_t others = 0;
  bool has_opened = false;
  for (const EarlierSave& state : newest_first) {
    const bool is_last_opened = state.occasion == Occasion::opened && !std::exchange(has_opened, true);
    if (state.occasion == Occasion::saved)
      saved.push_back(state);
    else if (++others <= kOpenedOrReplaced || is_last_opened)
      kept.insert(state.number);
  }

  std::vector<EarlierSave> spaced;
  for (std::size_t index = saved.size(); index-- > 0;) {
    if (index < kLatestSaves)
      kept.insert(saved[index].number);
    else if (spaced.empty() || saved[index].modified - spaced.back().modified >= kSpacing)
      spaced.push_back(saved[index]);
  }
  for (std::size_t index = 0; index < spaced.size(); ++index)
    if (index + kSpacedSaves >= spaced.size()) kept.insert(spaced[index].number);
  return kept;
}

void prune_history(const fs::path& save) {
  const std::vector<EarlierSave> states = earlier_saves(save);
  const std::set<int> kept = worth_keeping(states);
  std::error_code ignored;
  for (const EarlierSave& state : states) {
    if (kept.contains(state.number)) continue;
    fs::remove(state.file, ignored);
    fs::remove(state.thumbnail(), ignored);
  }
}

}  // namespace

fs::path history_folder(const fs::path& save) { return save.parent_path() / "history" / save.stem(); }

std::vector<EarlierSave> earlier_saves(const fs::path& save) {
  std::vector<EarlierSave> states;
  for (const ListedFile& listed : list_files(history_folder(save), {".cw"}))
    if (const std::optional<EarlierSave> state = as_earlier_save(listed)) states.push_back(*state);
  std::sort(states.begin(), states.end(), [](const auto& a, const auto& b) { return a.number > b.number; });
  return states;
}

void keep_in_history(const fs::path& save, Occasion occasion, const std::optional<Image>& thumbnail) {
  const std::vector<EarlierSave> states = earlier_saves(save);
  const bool is_kept_already = !states.empty() && is_same_file(states.front().file, save);
  const int number = states.empty() ? 1 : states.front().number + (is_kept_already ? 0 : 1);
  const EarlierSave state{history_folder(save) / name_for(number, occasion), number};
  make_folder(history_folder(save));

  // A save is never changed, only replaced by a new file. So a second name for it keeps its content, and takes no room.
  std::error_code failure;
  if (is_kept_already)
    fs::rename(states.front().file, state.file, failure);
  else
    fs::create_hard_link(save, state.file, failure);
  if (failure) write_file(state.file, read_file(save, kMaxLevelFileBytes), Durability::synced);
  prune_history(save);
  if (thumbnail) save_image(state.thumbnail(), *thumbnail);
}

void replace_save(const fs::path& save, ByteSpan content) {
  keep_in_history(save, Occasion::replaced);
  write_file(save, content, Durability::synced);
}

void remember_source(const fs::path& save, const fs::path& source) {
  write_file(history_folder(save) / kSourceFile, real_path(source).string());
}

std::vector<ListedFile> saves_made_from(const fs::path& folder, const fs::path& source) {
  const std::string wanted = real_path(source).string();
  std::vector<ListedFile> saves = list_files(folder, {".cw"});
  std::erase_if(saves, [&](const ListedFile& save) {
    try {
      return text_of(read_file(history_folder(save.file) / kSourceFile, kMebibyte)) != wanted;
    } catch (const Error&) {
      return true;  // It was made from a seed.
    }
  });
  return saves;
}

}  // namespace softvox
