#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/bytes.h"

namespace softvox::client {

/// Copies of downloaded files, by URL. Many threads and processes may use one folder at once. Nothing here throws an
/// Error: a copy that cannot be read or written is simply not there.
class DownloadCache {
 public:
  static constexpr std::size_t kUsualSize = 256 * kMebibyte;

  struct Copy {
    Bytes file;
    std::string etag;
    bool is_fresh;  ///< It was stored in the last ten minutes, so its site need not be asked again.
  };

  explicit DownloadCache(std::filesystem::path folder, std::size_t most_bytes = kUsualSize)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  std::optional<Copy> find(const std::string& url) const;

  /// Makes room by removing the copies that were stored longest ago. Neither `url` nor `etag` has a line break.
  void store(const std::string& url, const std::string& etag, ByteSpan file) const;

  void remove(const std::string& url) const;
  void clear() const { shrink_to(0); }

 private:
  std::filesystem::path path_of(const std::string& url) const;
  void shrink_to(std::size_t bytes) const;

  std::filesystem::path folder_;
  std::size_t most_bytes_;
};

}  // namespace softvox::client
