#include "net/download/address_scope.h"

#include <algorithm>
#include <array>
#include <asio/ip/address.hpp>
#include <span>

namespace softvox::net {
namespace {

struct AddressRange {
  std::array<std::uint8_t, 16> prefix;
  int bits;

  bool holds(std::span<const std::uint8_t> address) const {
    for (int bit = 0; bit < bits; ++bit)
      if (((address[bit / 8] ^ prefix[bit / 8]) & (0x80 >> bit % 8)) != 0) return false;
    return true;
  }
};

struct ScopedRange {
  AddressRange range;
  AddressScope scope;
};

// In both tables the first range that holds an address counts, and the last holds all.
constexpr ScopedRange kIpv4Ranges[] = {
    {{{127}, 8}, AddressScope::this_machine},
    {{{10}, 8}, AddressScope::private_network},
    {{{172, 16}, 12}, AddressScope::private_network},
    {{{192, 168}, 16}, AddressScope::private_network},
    {{{100, 64}, 10}, AddressScope::private_network},  // Carriers' NAT, and VPNs.
    {{{198, 18}, 15}, AddressScope::private_network},  // Test networks.
    {{{0}, 8}, AddressScope::special},                 // Linux takes 0.0.0.0 for this machine.
    {{{169, 254}, 16}, AddressScope::special},         // Link-local.
    {{{192, 0, 0}, 24}, AddressScope::special},        // For protocols' own use.
    {{{224}, 3}, AddressScope::special},               // Multicast, reserved and broadcast.
    {{{}, 0}, AddressScope::internet},
};

constexpr ScopedRange kIpv6Ranges[] = {
    {{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 128}, AddressScope::this_machine},
    {{{0xfc}, 7}, AddressScope::private_network},
    {{{0x20, 0x01, 0, 0}, 23}, AddressScope::special},  // For protocols' own use, such as Teredo's tunnels.
    {{{0x20}, 3}, AddressScope::internet},
    {{{}, 0}, AddressScope::special},
};

// The IPv6 ranges in which an IPv4 address follows the prefix.
constexpr AddressRange kMappedIpv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr AddressRange kNat64{{0, 0x64, 0xff, 0x9b}, 96};
constexpr AddressRange kSixToFour{{0x20, 0x02}, 16};

AddressScope scope_in(std::span<const ScopedRange> table, std::span<const std::uint8_t> address) {
  return std::ranges::find_if(table, [&](const ScopedRange& entry) { return entry.range.holds(address); })->scope;
}

}  // namespace

AddressScope scope_of(const std::string& address) {
  asio::error_code error;
  const asio::ip::address parsed = asio::ip::make_address(address, error);
  if (error) return AddressScope::special;
  if (parsed.is_v4()) return scope_in(kIpv4Ranges, parsed.to_v4().to_bytes());

  const auto bytes = parsed.to_v6().to_bytes();
  const auto carried_scope = [&](const AddressRange& range) {
    return scope_in(kIpv4Ranges, std::span(bytes).subspan(range.bits / 8, 4));
  };
  if (kMappedIpv4.holds(bytes)) return carried_scope(kMappedIpv4);
  // These two go through a gateway, whose private network is not the player's.
  for (const AddressRange& range : {kNat64, kSixToFour})
    if (range.holds(bytes))
      return carried_scope(range) == AddressScope::internet ? AddressScope::internet : AddressScope::special;
  return scope_in(kIpv6Ranges, bytes);
}

}  // namespace softvox::net
