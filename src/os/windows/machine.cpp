#include "os/machine.h"

#include <windows.h>
// The rest of the system's headers need that one first.
#include <psapi.h>

#include <array>

#include "os/buffer.h"
#include "os/windows/descriptor.h"

namespace softvox {

std::string cpu_model() {
  std::array<char, 256> text{};
  auto size = static_cast<DWORD>(text.size());
  if (RegGetValueA(HKEY_LOCAL_MACHINE, R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)", "ProcessorNameString",
                   RRF_RT_REG_SZ, nullptr, text.data(), &size) != ERROR_SUCCESS)
    return "unknown";
  const std::string_view name = text.data();
  SYSTEM_INFO system{};
  GetNativeSystemInfo(&system);
  return fmt::format("{} (family {}, model {})", name.substr(0, name.find_last_not_of(' ') + 1), system.wProcessorLevel,
                     system.wProcessorRevision >> 8);
}

std::string system_name() {
  OSVERSIONINFOW version{};
  version.dwOSVersionInfoSize = sizeof version;
  GetVersionExW(&version);  // It tells the truth up to the newest version that the program's manifest names.
  SYSTEM_INFO system{};
  GetNativeSystemInfo(&system);
  return fmt::format("Windows {}.{}.{} {}", version.dwMajorVersion, version.dwMinorVersion, version.dwBuildNumber,
                     system.wProcessorArchitecture == PROCESSOR_ARCHITECTURE_AMD64 ? "x86_64" : "aarch64");
}

double cpu_milliseconds() {
  FILETIME start{}, end{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
  return static_cast<double>(steps_in(kernel) + steps_in(user)) / 10'000;
}

double milliseconds_kept_waiting() { return 0; }

double peak_memory_mib() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return static_cast<double>(memory.PeakWorkingSetSize) / kMebibyte;
}

bool has_shared_memory() { return true; }

// Windows gives large pages only to users who have been granted a special right.
void prefer_huge_pages(void* /*start*/, std::size_t /*size*/) {}

}  // namespace softvox
