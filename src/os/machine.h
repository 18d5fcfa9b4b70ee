// Facts about this machine, and about what this process uses of it.
#pragma once

#include <string>

namespace softvox {

/// The processor's name and model numbers, or "unknown".
std::string cpu_model();

/// The operating system's name and release, and the processor's architecture.
std::string system_name();

/// How long this process's threads have run, in all.
double cpu_milliseconds();

/// How long this process's threads have been ready to run but had no CPU, in all. It is 0 where that cannot be told.
double milliseconds_kept_waiting();

/// The most memory that this process has held at any time.
double peak_memory_mib();

/// Whether this process maps memory that it shares with a display server. Where that cannot be told, true.
bool has_shared_memory();

}  // namespace softvox
