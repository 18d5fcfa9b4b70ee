#include "shot/batch/world_files.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/text.h"
#include "formats/level.h"
#include "os/path.h"

namespace softvox {
namespace {

namespace fs = std::filesystem;

bool has_wildcard(const fs::path& path) { return path.string().find_first_of("*?[") != std::string::npos; }

/// Collects the files below `root` whose paths match a pattern, one part of it for each level of folders.
struct PatternSearch {
  fs::path root;
  const fs::path& skipped;
  std::set<fs::path> found{};  ///< These start from the root.

  void search(const fs::path& below, std::span<const std::string> parts) {
    const fs::path folder = root.empty() && below.empty() ? "." : root / below;
    if (!below.empty() && is_same_file(folder, skipped)) return;
    const std::string& part = parts.front();
    const bool is_any_depth = part == "**";
    if (is_any_depth) search(below, parts.subspan(1));

    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
      const std::string name = entry.path().filename().string();
      if (name.starts_with('.') && !part.starts_with('.')) continue;
      std::error_code broken_link;
      const bool is_folder = entry.is_directory(broken_link);
      if (is_any_depth) {
        // A link could lead round in a circle.
        if (is_folder && !entry.is_symlink(broken_link)) search(below / name, parts);
      } else if (matches_pattern(name, part)) {
        if (is_folder && parts.size() > 1) search(below / name, parts.subspan(1));
        if (!is_folder && parts.size() == 1 && (!part.ends_with('*') || has_world_extension(name)))
          found.insert(below / name);
      }
    }
    if (failure) throw Error("{}: cannot list this folder: {}", folder.string(), failure.message());
  }
};

/// The names that it gives still have their extensions.
std::vector<WorldFile> worlds_at(const fs::path& place, const fs::path& base, const fs::path& skipped) {
  const fs::path whole = base / place;
  const FileType type = status_of(whole).type;
  const bool is_pattern = type == FileType::missing && has_wildcard(place);
  if (!is_pattern && type != FileType::folder) return {{whole, whole.filename().string()}};

  fs::path start = place;
  std::vector<std::string> parts;
  for (; is_pattern && has_wildcard(start); start = start.parent_path())
    if (start.has_filename()) parts.insert(parts.begin(), start.filename().string());
  PatternSearch search{start.empty() ? base : base / start, skipped};
  if (parts.empty()) parts.emplace_back("**");
  if (parts.back() == "**") parts.emplace_back("*");
  search.search({}, parts);
  if (search.found.empty())
    throw Error("{}: {}", whole.string(), is_pattern ? "no file matches this pattern" : "this folder holds no world");

  std::vector<WorldFile> worlds;
  for (const fs::path& file : search.found) worlds.push_back({search.root / file, file.generic_string()});
  return worlds;
}

/// Gives each world the first of its possible names that no other world could have.
void choose_names(std::vector<WorldFile>& worlds) {
  const auto stem_of = [](const WorldFile& world) { return fs::path(world.name).replace_extension().generic_string(); };
  std::map<std::string, int> stem_counts;
  std::map<std::string, int> name_counts;
  for (const WorldFile& world : worlds) {
    ++stem_counts[in_lower_case(stem_of(world))];
    ++name_counts[in_lower_case(world.name)];
  }
  for (WorldFile& world : worlds) {
    if (stem_counts[in_lower_case(stem_of(world))] == 1)
      world.name = stem_of(world);
    else if (name_counts[in_lower_case(world.name)] > 1)
      world.name = (real_path(absolute_path(world.file).parent_path()).filename() / world.name).generic_string();
  }
}

}  // namespace

std::vector<WorldFile> find_worlds(const std::vector<std::string>& places, const fs::path& base,
                                   const fs::path& skipped) {
  std::vector<WorldFile> worlds;
  std::set<fs::path> listed;
  for (const std::string& place : places)
    for (WorldFile& world : worlds_at(place, base, skipped))
      if (listed.insert(world.file.lexically_normal()).second) worlds.push_back(std::move(world));
  choose_names(worlds);
  return worlds;
}

}  // namespace softvox
