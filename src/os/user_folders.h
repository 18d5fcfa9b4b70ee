// Where a user's settings and saves belong.
#pragma once

#include <filesystem>

namespace softvox {

/// The game's own folders among the user's. They need not exist. Both throw an Error where the user has no home.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

/// For files that can be fetched again. It throws only where data_folder() does.
std::filesystem::path cache_folder();

/// Where a user most likely keeps the worlds that they have fetched: their Downloads folder, or else their home, or
/// else the root.
std::filesystem::path downloads_folder();

}  // namespace softvox
