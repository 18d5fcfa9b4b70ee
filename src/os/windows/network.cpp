#include "os/network.h"

#include <fmt/format.h>
#include <winsock2.h>
// The rest of the system's headers need that one first.
#include <iphlpapi.h>

namespace softvox {

std::vector<std::string> own_addresses() {
  constexpr ULONG kLeftOut = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  ULONG bytes = 0;
  if (GetAdaptersAddresses(AF_INET, kLeftOut, nullptr, nullptr, &bytes) != ERROR_BUFFER_OVERFLOW) return {};
  std::vector<IP_ADAPTER_ADDRESSES> room(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_INET, kLeftOut, nullptr, room.data(), &bytes) != ERROR_SUCCESS) return {};
  std::vector<std::string> addresses;
  for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      const auto& parts = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.S_un.S_un_b;
      addresses.push_back(fmt::format("{}.{}.{}.{}", parts.s_b1, parts.s_b2, parts.s_b3, parts.s_b4));
    }
  }
  return addresses;
}

}  // namespace softvox
