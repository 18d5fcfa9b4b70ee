#pragma once

#include <string>
#include <vector>

namespace softvox {

/// Runs the command that `arguments` name, and returns the exit code. Reports any error on stderr.
int run_program(std::vector<std::string> arguments);

}  // namespace softvox
