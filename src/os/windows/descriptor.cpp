#include "os/windows/descriptor.h"

#include <algorithm>
#include <optional>
#include <system_error>

namespace softvox {
namespace {

std::optional<DWORD> standard_stream_named(const std::filesystem::path& path) {
  if (path.native() == L"/dev/stdin") return STD_INPUT_HANDLE;
  if (path.native() == L"/dev/stdout") return STD_OUTPUT_HANDLE;
  if (path.native() == L"/dev/stderr") return STD_ERROR_HANDLE;
  return std::nullopt;
}

}  // namespace

Descriptor::Descriptor(const std::filesystem::path& path, const Options& options) {
  if (const std::optional<DWORD> stream = standard_stream_named(path)) {
    const HANDLE self = GetCurrentProcess();
    HANDLE copy = nullptr;
    if (DuplicateHandle(self, GetStdHandle(*stream), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS)) handle_ = copy;
    return;
  }
  SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), options.permissions, FALSE};
  const std::wstring name = long_path(path);
  handle_ =
      CreateFileW(name.c_str(), options.access, options.sharing, &security, options.creation, options.flags, nullptr);
}

bool names_standard_stream(const std::filesystem::path& path) { return standard_stream_named(path).has_value(); }

std::wstring long_path(const std::filesystem::path& path) {
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

bool write_to_handle(HANDLE handle, ByteSpan bytes) {
  while (!bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), 16 * kMebibyte));  // Network drives refuse much more.
    DWORD written = 0;
    if (!WriteFile(handle, bytes.data(), size, &written, nullptr)) return false;
    bytes = bytes.subspan(written);
  }
  return true;
}

int errno_for(DWORD code) {
  if (code == ERROR_NO_DATA) return EPIPE;  // The reader of a pipe has gone.
  const std::error_condition condition = std::system_category().default_error_condition(static_cast<int>(code));
  return condition.category() == std::generic_category() ? condition.value() : EIO;
}

Error system_failure(Access access, DWORD code) {
  const char* const verb = access == Access::write ? "write" : "read";
  if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION)
    return Error("cannot {}: another program has this file open; close it there", verb);
  if (code == ERROR_INVALID_NAME)
    return Error(R"(cannot {}: Windows does not allow this name; shorten it, or leave out < > : " | ? and *)", verb);
  return access_failure(access, errno_for(code));
}

}  // namespace softvox
