// The commands, each in a file of its own.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>

#include "net/protocol/address.h"
#include "softvox/raster/machine.h"

namespace softvox {

inline constexpr int kExitDone = 0;
inline constexpr int kExitDiffers = 1;
inline constexpr int kExitBadInput = 2;

/// The values of --isa and --threads, which every command has. A command is started on that many threads.
struct Machine {
  raster::Isa isa;
  int threads;
  std::optional<net::ServerAddress>
      server{};  ///< The link among the arguments, with the mppass that it has lost there.
};

/// Does a command's work once its options are parsed. Returns the exit code, or throws an Error.
using Run = std::function<int(const Machine&)>;

/// Each gives `command` its description, its options and an example.
Run define_play(CLI::App& command);
Run define_render(CLI::App& command);
Run define_diff(CLI::App& command);
Run define_check(CLI::App& command);
Run define_bench(CLI::App& command);
Run define_info(CLI::App& command);
Run define_convert(CLI::App& command);
Run define_serve(CLI::App& command);

}  // namespace softvox
