// Which addresses a server may send the player's machine to.
#pragma once

#include <cstdint>
#include <string>

namespace softvox::net {

/// From the least trusted to the most.
enum class AddressScope : std::uint8_t {
  /// Link-local, where clouds keep a machine's credentials; multicast; reserved; or not an address at all.
  special,
  internet,
  private_network,
  this_machine,
};

/// For an IPv4 or IPv6 address in numbers. An IPv6 address that carries an IPv4 one is judged by that.
AddressScope scope_of(const std::string& address);

/// Whether a download may connect to `target` on the word of `source`. Nobody can name a place that is more private
/// than their own.
constexpr bool may_send_to(AddressScope source, AddressScope target) {
  return target == AddressScope::internet || (target != AddressScope::special && target <= source);
}

}  // namespace softvox::net
