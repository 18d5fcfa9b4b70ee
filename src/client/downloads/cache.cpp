// A copy is a file named by the hash of its URL. It holds a line with the URL, a line with the ETag, and the download.
#include "client/downloads/cache.h"

#include <algorithm>
#include <chrono>

#include "os/file.h"

namespace softvox::client {
namespace {

constexpr const char* kCopyExtension = ".download";
constexpr std::chrono::minutes kFreshTime{10};
/// Each copy counts as at least this large, which bounds their number too.
constexpr std::uintmax_t kLeastCopyBytes = std::uintmax_t{64} << 10;

}  // namespace

std::optional<DownloadCache::Copy> DownloadCache::find(const std::string& url) const {
  const std::filesystem::path path = path_of(url);
  std::error_code error;
  const auto stored_at = std::filesystem::last_write_time(path, error);
  if (error) return std::nullopt;
  try {
    const Buffer content = read_file(path, most_bytes_);
    std::string_view rest = text_of(content);
    if (!rest.starts_with(url + '\n')) return std::nullopt;  // Another URL has the same hash.
    rest.remove_prefix(url.size() + 1);
    const std::size_t etag_end = rest.find('\n');
    if (etag_end == std::string_view::npos) return std::nullopt;
    const ByteSpan file = bytes_of(rest.substr(etag_end + 1));
    return Copy{Bytes(file.begin(), file.end()), std::string(rest.substr(0, etag_end)),
                std::chrono::abs(std::filesystem::file_time_type::clock::now() - stored_at) < kFreshTime};
  } catch (const Error&) {
    return std::nullopt;
  }
}

void DownloadCache::store(const std::string& url, const std::string& etag, ByteSpan file) const {
  const std::string head = url + '\n' + etag + '\n';
  try {
    write_file(path_of(url), ByteSource([&](const ByteSink& write) {
                 write(bytes_of(head));
                 write(file);
               }));
  } catch (const Error&) {
    return;  // The file will be downloaded again.
  }
  shrink_to(most_bytes_);
}

void DownloadCache::remove(const std::string& url) const {
  std::error_code ignored;
  std::filesystem::remove(path_of(url), ignored);
}

std::filesystem::path DownloadCache::path_of(const std::string& url) const {
  return folder_ / fmt::format("{:016x}{}", std::hash<std::string>()(url), kCopyExtension);
}

void DownloadCache::shrink_to(std::size_t bytes) const {
  struct StoredCopy {
    std::filesystem::file_time_type time;
    std::uintmax_t bytes;
    std::filesystem::path path;
  };
  std::vector<StoredCopy> copies;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    if (!has_extension(entry->path(), {kCopyExtension})) continue;
    std::error_code is_gone;
    StoredCopy copy{entry->last_write_time(is_gone), std::max(entry->file_size(is_gone), kLeastCopyBytes), *entry};
    if (!is_gone) copies.push_back(std::move(copy));
  }
  std::ranges::sort(copies, std::greater(), &StoredCopy::time);
  std::uintmax_t total = 0;
  for (const StoredCopy& copy : copies) {
    total += copy.bytes;
    if (total > bytes) std::filesystem::remove(copy.path, error);
  }
}

}  // namespace softvox::client
