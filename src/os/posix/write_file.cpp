#include <sys/stat.h>

#include <optional>
#include <string>

#include "os/file.h"
#include "os/posix/descriptor.h"

namespace softvox {
namespace {

constexpr int kMaxLinksInChain = 40;

void check_write(bool succeeded) {
  if (!succeeded) throw access_failure(Access::write);
}

void write_all(int descriptor, const ByteSource& content) {
  content([descriptor](ByteSpan part) {
    while (!part.empty()) {
      const ssize_t written = write(descriptor, part.data(), part.size());
      check_write(written >= 0 || errno == EINTR);
      if (written > 0) part = part.subspan(written);
    }
  });
}

/// Unlike canonical(), follows a link whose target does not exist yet.
std::filesystem::path end_of_links(std::filesystem::path path) {
  for (int links = 0; links < kMaxLinksInChain; ++links) {
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / target;
  }
  throw access_failure(Access::write, ELOOP);
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::filesystem::path nearest_existing(std::filesystem::path folder) {
  struct stat status {};
  while (lstat(folder.c_str(), &status) != 0 && errno == ENOENT && folder != folder_of(folder))
    folder = folder_of(folder);
  return folder;
}

std::string link_to(const Descriptor& file) { return fmt::format("/proc/self/fd/{}", file.number()); }

/// Opens a file that gets its name only once it is whole, so that not even SIGKILL leaves a partial one behind. Returns
/// null where the system has no such files.
std::unique_ptr<Descriptor> open_unnamed([[maybe_unused]] const std::filesystem::path& folder,
                                         [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  auto file = std::make_unique<Descriptor>(folder, O_WRONLY | O_TMPFILE, mode);
  if (file->is_open() && access(link_to(*file).c_str(), F_OK) == 0) return file;
#endif
  return nullptr;
}

/// Tries names in `folder` until `make` succeeds with one.
template <class Make>
std::filesystem::path make_temporary(const std::filesystem::path& folder, const Make& make) {
  for (int attempt = 0;; ++attempt) {
    std::filesystem::path name = folder / temporary_name(fmt::format("{}-{}", getpid(), attempt));
    if (make(name)) return name;
    check_write(errno == EEXIST);
  }
}

/// Writes a temporary file in the same folder, and then renames it to `path`.
void replace_file(const std::filesystem::path& path, const ByteSource& content, std::optional<mode_t> mode,
                  Durability durability) {
  const std::filesystem::path folder = folder_of(path);
  const mode_t first_mode = mode.value_or(Descriptor::kUsualMode);
  std::unique_ptr<Descriptor> file = open_unnamed(folder, first_mode);
  std::filesystem::path temporary;
  if (!file)
    temporary = make_temporary(folder, [&](const std::filesystem::path& name) {
      file = std::make_unique<Descriptor>(name, O_WRONLY | O_CREAT | O_EXCL, first_mode);
      return file->is_open();
    });
  try {
    if (mode) fchmod(file->number(), *mode);  // Not every file system has permissions.
    write_all(file->number(), content);
    if (durability == Durability::synced) check_write(fsync(file->number()) == 0);
    if (temporary.empty())
      temporary = make_temporary(folder, [link = link_to(*file)](const std::filesystem::path& name) {
        return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
      });
    check_write(file->close());
    check_write(rename(temporary.c_str(), path.c_str()) == 0);
  } catch (...) {
    if (!temporary.empty()) unlink(temporary.c_str());
    throw;
  }
  if (durability == Durability::synced) {
    const Descriptor listing(folder, O_RDONLY | O_DIRECTORY);
    // EINVAL comes from file systems that cannot sync a folder.
    if (listing.is_open()) check_write(fsync(listing.number()) == 0 || errno == EINVAL);
  }
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && status.st_dev == file.st_dev && status.st_ino == file.st_ino;
}

}  // namespace

void write_file(const std::filesystem::path& path, const ByteSource& content, Durability durability) {
  if (path.has_filename() && status_of(folder_of(path)).type == FileType::missing) make_folder(folder_of(path));
  naming_file(path, [&] {
    if (!path.has_filename()) throw access_failure(Access::write, EISDIR);
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) return replace_file(end_of_links(path), content, std::nullopt, durability);
    // /dev/stdout may lead to a log that the shell is appending to.
    for (const int standard : {STDOUT_FILENO, STDERR_FILENO})
      if (is_open_as(standard, old)) return write_all(standard, content);
    // Another process may be removing or replacing the file just now. Only a link, as in /proc, leads to one that stays
    // without a name.
    if (S_ISREG(old.st_mode) && (old.st_nlink > 0 || end_of_links(path) == path)) {
      check_write(access(path.c_str(), W_OK) == 0 || errno == ENOENT);
      return replace_file(end_of_links(path), content, old.st_mode & ACCESSPERMS, durability);
    }
    Descriptor stream(path, O_WRONLY);
    check_write(stream.is_open());
    write_all(stream.number(), content);
    check_write(stream.close());
  });
}

void write_private_file(const std::filesystem::path& path, std::string_view text) {
  make_folder(folder_of(path));
  const ByteSource content([text](const ByteSink& write) { write(bytes_of(text)); });
  naming_file(path, [&] { replace_file(end_of_links(path), content, S_IRUSR | S_IWUSR, Durability::synced); });
}

void check_writable(const std::filesystem::path& path) {
  naming_file(path, [&] {
    const auto check_folder = [](const auto& folder) { check_write(access(folder.c_str(), W_OK | X_OK) == 0); };
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    check_write(exists || errno == ENOENT);
    if (!path.has_filename() || S_ISDIR(old.st_mode)) throw access_failure(Access::write, EISDIR);
    if (!exists) {
      // The missing folders of the path itself will be made, but not those that a link leads into.
      const std::filesystem::path target = end_of_links(path);
      return check_folder(target == path ? nearest_existing(folder_of(path)) : folder_of(target));
    }
    if (is_open_as(STDOUT_FILENO, old) || is_open_as(STDERR_FILENO, old)) return;
    check_write(access(path.c_str(), W_OK) == 0);
    if (S_ISREG(old.st_mode) && old.st_nlink > 0) check_folder(folder_of(end_of_links(path)));
  });
}

}  // namespace softvox
