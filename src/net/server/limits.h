// What a server lets one client cost. docs/serving.md lists these for operators.
#pragma once

#include "base/bytes.h"
#include "net/server/allowance.h"

namespace softvox::net {

/// A client can number 255 entities. Those that are left over are for zombies.
inline constexpr int kMaxPlayers = 240;

/// When one more connection has yet to log in, the oldest of them is closed.
inline constexpr int kMaxWaitingLogins = 256;
inline constexpr Tick kTicksToLogIn = 10 * kTicksPerSecond;
inline constexpr Tick kTicksOfSilence = 180 * kTicksPerSecond;

/// These two do not hold for loopback, where all players of a tunnel or a test have one address.
inline constexpr int kMaxConnectionsPerAddress = 16;
inline constexpr Rate kConnectionRate{0.5, 32};

/// A client that sends more bytes is dropped. One that plays sends about 400 a second.
inline constexpr Rate kByteRate{8192, 65536};
inline constexpr std::size_t kMaxBytesReadPerTick = 4096;

/// A client that lets this many bytes wait for it is dropped.
inline constexpr std::size_t kMaxQueuedBytes = kMebibyte;

/// Past these rates, edits are taken back, lines of chat are dropped and moves are corrected.
inline constexpr Rate kEditRate{50, 400};
inline constexpr Rate kChatRate{1, 10};
inline constexpr Rate kMoveRate{100, 200};  ///< In blocks. A long fall reaches 78 a second.
inline constexpr double kLongestMove = 32;

/// How often the server answers what it refuses: by putting a client back, by telling it why, and in the log.
inline constexpr Rate kCorrectionRate{1, 2};
inline constexpr Rate kWarningRate{0.2, 1};
inline constexpr Rate kLoggedRefusalRate{0.5, 20};

/// How far outside the world a player may fly.
inline constexpr double kFlightMargin = 512;

inline constexpr std::size_t kMaxChatBytes = 1024;
inline constexpr std::size_t kMaxNameLength = 32;

}  // namespace softvox::net
