// Linux keeps CPU quotas in control groups. A group's quota also holds for all groups below it. Other systems
// have none of these files, and so no quota.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

#include "os/thread_limits.h"

namespace softvox {
namespace {

/// Version 2 of control groups has the quota and its period in one file, and version 1 in two. Where there is no quota
/// they say "max" or -1.
std::optional<int> quota_of_group(const std::filesystem::path& folder) {
  double quota = 0;
  double period = 0;
  std::ifstream(folder / "cpu.max") >> quota >> period;
  std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
  std::ifstream(folder / "cpu.cfs_period_us") >> period;
  if (quota <= 0 || period <= 0) return std::nullopt;
  constexpr double kMostCpus = 1e6;
  return static_cast<int>(std::min(std::ceil(quota / period), kMostCpus));
}

}  // namespace

std::optional<int> cpu_quota(const std::filesystem::path& root) {
  std::optional<int> lowest;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:GROUP. Version 2 names no controllers.
  for (std::string number, controllers, group;
       std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) continue;
    // A container sees its own group at the top, so the search starts there.
    std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
    for (const std::filesystem::path& name : std::filesystem::path(group)) {
      folder /= name.relative_path();
      if (const std::optional<int> quota = quota_of_group(folder)) lowest = std::min(lowest.value_or(*quota), *quota);
    }
  }
  return lowest;
}

}  // namespace softvox
