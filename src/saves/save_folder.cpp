#include "saves/save_folder.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"
#include "os/calendar.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "os/path.h"
#include "saves/history.h"

namespace softvox {
namespace {

namespace fs = std::filesystem;

/// Leaves room, within the 255 bytes of a name, for a number and for what locks and temporary files add.
constexpr std::size_t kLongestStem = 160;

std::optional<FileClaim> try_claim(const fs::path& file) {
  const fs::path real = real_path(file);
  make_folder(real.parent_path());
  std::shared_ptr<FileLock> lock = FileLock::try_lock_beside(real);
  if (!lock) return std::nullopt;
  for (const fs::path& folder : {real.parent_path(), history_folder(real)}) remove_abandoned_temporaries(folder);
  return FileClaim{file, std::move(lock)};
}

/// On Windows, a name such as "con" or "COM1.old" means a device, whatever extension follows it.
bool names_a_device(std::string_view stem) {
  stem = stem.substr(0, stem.find('.'));
  const std::string name = in_lower_case(stem.substr(0, stem.find_last_not_of(' ') + 1));
  if (name == "con" || name == "prn" || name == "aux" || name == "nul") return true;
  return name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '0' && name[3] <= '9';
}

bool is_taken(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

FileClaim claim_first_free(const fs::path& folder, const std::string& stem, const std::string& extension, FileKind kind,
                           bool (*is_reserved)(const fs::path& file)) {
  for (int number = 1;; ++number) {
    const fs::path file = folder / (usable_stem(stem) + (number == 1 ? "" : fmt::format("-{}", number)) + extension);
    if (is_reserved(file) || FileLock::is_locked(file)) continue;
    OutputGuard().add_output(file, kind);
    // Another game may have made the file, and let go of it, just before our claim.
    if (std::optional<FileClaim> claim = try_claim(file); claim && !is_taken(file)) return std::move(*claim);
  }
}

}  // namespace

std::string usable_stem(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of(". "), name.size()));
  name = start_within(name, kLongestStem);
  std::string stem(name.substr(0, name.find_last_not_of(". ") + 1));
  const auto is_forbidden = [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' ||
           std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos;
  };
  std::replace_if(stem.begin(), stem.end(), is_forbidden, '_');
  if (names_a_device(stem)) return "_" + stem;
  return stem.empty() ? "world" : stem;
}

FileClaim claim_file(const fs::path& file) {
  std::optional<FileClaim> claim = try_claim(file);
  if (!claim) throw Error("{}: another running game has this file; quit that game first", file.string());
  return std::move(*claim);
}

FileClaim claim_new_file(const fs::path& folder, const std::string& stem, const std::string& extension, FileKind kind) {
  return claim_first_free(folder, stem, extension, kind, is_taken);
}

FileClaim claim_new_save(const fs::path& folder, const std::string& stem) {
  return claim_first_free(folder, stem, ".cw", FileKind::world,
                          [](const fs::path& file) { return is_taken(file) || is_taken(history_folder(file)); });
}

bool is_save_in(const fs::path& folder, const fs::path& file) {
  if (status_of(file).type == FileType::missing) return false;
  const fs::path real = real_path(file);
  return has_extension(real, {".cw"}) && is_same_file(real.parent_path(), folder);
}

std::optional<FileClaim> claim_save(const fs::path& folder, const fs::path& file) {
  if (!is_save_in(folder, file)) return std::nullopt;
  try {
    OutputGuard().add_output(file, FileKind::world);
  } catch (const Error&) {
    return std::nullopt;
  }
  return try_claim(folder / real_path(file).filename());
}

std::vector<ListedFile> list_files(const fs::path& folder, std::initializer_list<const char*> extensions) {
  std::vector<ListedFile> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && has_extension(entry.path(), extensions) && entry.is_regular_file(ignored))
      files.push_back({entry.path(), modification_time(entry.path())});
  }
  std::sort(files.begin(), files.end(), [](const ListedFile& a, const ListedFile& b) {
    return std::tie(b.modified, a.file) < std::tie(a.modified, b.file);
  });
  return files;
}

}  // namespace softvox
