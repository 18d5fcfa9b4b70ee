// This machine's place in its networks.
#pragma once

#include <string>
#include <vector>

namespace softvox {

/// The IPv4 addresses of the interfaces that are up, without loopback, in the system's order. Nothing is sent to find
/// them.
std::vector<std::string> own_addresses();

}  // namespace softvox
