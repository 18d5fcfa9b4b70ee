#pragma once

#include <string_view>

#include "cli/commands.h"

namespace softvox {

/// Each throws an Error for what this machine cannot do.
raster::Isa parse_isa(std::string_view text);
int parse_threads(std::string_view text);

/// --isa and --threads.
void add_machine_options(CLI::App& command, Machine& machine);

}  // namespace softvox
