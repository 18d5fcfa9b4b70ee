#pragma once

#include <filesystem>
#include <string>

#include "shot/shot.h"

namespace softvox {

/// A path as one word for this system's shell. One that starts with a dash gets "./", or it would be taken for an
/// option.
std::string shell_path(const std::string& path);

/// The `softvox render` command that draws a shot to `output`, quoted for this system's shell.
std::string command_for(const Shot& shot, const std::filesystem::path& output);

/// Only those of its options that set the camera and the picture's size.
std::string camera_options_of(const Shot& shot);

}  // namespace softvox
