#include "os/machine.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>

namespace softvox {
namespace {

/// The first value of a field of /proc/cpuinfo, or an empty string.
std::string cpu_field(std::string_view name) {
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line);)
    if (line.starts_with(name) && line.find_first_not_of("\t ", name.size()) == line.find(": "))
      return line.substr(line.find(": ") + 2);
  return {};
}

}  // namespace

// Virtual machines give one name to many generations, and Arm CPUs have none, so the numbers are needed too.
std::string cpu_model() {
#ifdef __APPLE__
  std::array<char, 256> brand{};
  std::size_t size = brand.size() - 1;
  if (sysctlbyname("machdep.cpu.brand_string", brand.data(), &size, nullptr, 0) == 0) return brand.data();
#endif
  if (const std::string name = cpu_field("model name"); !name.empty())
    return fmt::format("{} (family {}, model {})", name, cpu_field("cpu family"), cpu_field("model"));
  if (const std::string part = cpu_field("CPU part"); !part.empty())
    return fmt::format("Arm (implementer {}, part {})", cpu_field("CPU implementer"), part);
  return "unknown";
}

std::string system_name() {
  utsname system{};
  uname(&system);
  return fmt::format("{} {} {}", system.sysname, system.release, system.machine);
}

double cpu_milliseconds() { return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC; }

double milliseconds_kept_waiting() {
  double nanoseconds = 0;
  std::error_code ignored;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", ignored)) {
    double running = 0;
    double waiting = 0;
    std::ifstream(thread.path() / "schedstat") >> running >> waiting;
    nanoseconds += waiting;
  }
  return nanoseconds / 1e6;
}

double peak_memory_mib() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;  // It counts bytes there, and KiB elsewhere.
#endif
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

bool has_shared_memory() {
  std::ifstream maps("/proc/self/maps");
  if (!maps) return true;
  for (std::string line; std::getline(maps, line);)
    if (line.find("/SYSV") != std::string::npos) return true;
  return false;
}

}  // namespace softvox
