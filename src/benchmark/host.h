// The machine and the build, as a report records them.
#pragma once

#include <string>

namespace softvox::bench {

struct Host {
  std::string cpu;  ///< Its model.
  int cpus = 0;     ///< How many the machine has.
  std::string system;
  std::string compiler;
  std::string build;  ///< CMake's build type.
};

Host this_host();

/// How long the process's threads have so far been ready to run with no CPU free for them, summed. 0 where the system
/// does not say.
double milliseconds_kept_waiting();

/// The most memory that the process has had resident so far.
double peak_memory_mib();

}  // namespace softvox::bench
