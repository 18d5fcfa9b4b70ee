#include "os/user_folders.h"

#include <windows.h>
// The rest of the system's headers need that one first.
#include <shlobj.h>

#include <cstdlib>

#include "base/error.h"

namespace softvox {
namespace {

std::filesystem::path user_folder(const std::filesystem::path& variable) {
  if (const wchar_t* folder = _wgetenv(variable.c_str()); folder != nullptr && *folder != L'\0')
    return std::filesystem::path(folder) / "softvox";
  throw Error("there is no folder for settings and saves, since {} is not set; set it", variable.string());
}

}  // namespace

std::filesystem::path config_folder() { return user_folder("APPDATA"); }
std::filesystem::path data_folder() { return user_folder("APPDATA"); }
std::filesystem::path cache_folder() {
  return (_wgetenv(L"LOCALAPPDATA") != nullptr ? user_folder("LOCALAPPDATA") : data_folder()) / "cache";
}

std::filesystem::path downloads_folder() {
  for (const KNOWNFOLDERID& id : {FOLDERID_Downloads, FOLDERID_Profile}) {
    wchar_t* name = nullptr;
    const bool exists = SHGetKnownFolderPath(id, 0, nullptr, &name) == S_OK;
    std::filesystem::path folder = exists ? name : L"";
    CoTaskMemFree(name);
    if (exists) return folder;
  }
  return "\\";
}

}  // namespace softvox
