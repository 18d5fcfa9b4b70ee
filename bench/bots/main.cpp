// softvox_bots PORT [BOTS [SECONDS]]: a load for any Classic server on this machine that needs no key.
//
// It prints "playing" once all bots have joined and "resting" when their time is up, so that a script can measure the
// server in between. Then one more client joins, and each bot's blocks are compared with the map that it is sent.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <thread>

#include "base/text_lines.h"
#include "bot.h"
#include "formats/census.h"
#include "game/tick_timer.h"

namespace softvox::net {
namespace {

constexpr int kMostJoining = 3;

void report(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

class Swarm {
 public:
  explicit Swarm(std::uint16_t port) : port_(port) {}

  /// Returns when all have arrived. Only a few join at once, since some servers stall under more.
  void grow_to(int count) {
    for (int ticks = 0; std::ssize(bots_) < count || !std::ranges::all_of(bots_, &Bot::has_arrived); ++ticks) {
      if (ticks > 120 * kTicksPerSecond) throw Error("not all bots have joined after two minutes");
      const bool is_busy = std::ranges::count(bots_, false, &Bot::has_arrived) >= kMostJoining;
      if (std::ssize(bots_) < count && !is_busy) bots_.emplace_back(port_, static_cast<int>(bots_.size()));
      tick(&Bot::stand);
    }
  }

  void run(int seconds, void (Bot::*act)()) {
    for (int ticks = 0; ticks < seconds * kTicksPerSecond; ++ticks) tick(act);
  }

  const std::deque<Bot>& bots() const { return bots_; }

 private:
  void tick(void (Bot::*act)()) {
    for (Bot& bot : bots_) {
      if (bot.has_arrived()) (bot.*act)();
      bot.exchange();
    }
    due_ = std::max(due_ + std::chrono::milliseconds(1000 / kTicksPerSecond), std::chrono::steady_clock::now());
    std::this_thread::sleep_until(due_);
  }

  std::uint16_t port_;
  std::deque<Bot> bots_;
  std::chrono::steady_clock::time_point due_;
};

int run_bots(int port, int count, int seconds) {
  Swarm swarm(static_cast<std::uint16_t>(port));
  swarm.grow_to(count);
  report("playing");
  swarm.run(seconds, &Bot::play);
  report("resting");
  swarm.run(2, &Bot::stand);
  swarm.grow_to(count + 1);
  swarm.run(1, &Bot::stand);

  const std::uint32_t checksum = take_census(swarm.bots().back().world()).low_bytes_crc32;
  const auto agrees = [&](const Bot& bot) { return take_census(bot.world()).low_bytes_crc32 == checksum; };
  const auto agreeing = std::count_if(swarm.bots().begin(), swarm.bots().end() - 1, agrees);
  report(fmt::format("{} of {} bots have the server's blocks, whose CRC-32 is {:08x}", agreeing, count, checksum));
  return agreeing == count ? 0 : 1;
}

}  // namespace
}  // namespace softvox::net

int main(int argc, char** argv) {
  try {
    std::array<int, 3> numbers{0, 200, 60};
    for (int index = 0; index < std::min(argc - 1, 3); ++index)
      numbers[index] = static_cast<int>(softvox::parse_whole_number(argv[index + 1]).value_or(0));
    if (argc > 4 || std::ranges::min(numbers) < 1) throw softvox::Error("write softvox_bots PORT [BOTS [SECONDS]]");
    return softvox::net::run_bots(numbers[0], numbers[1], numbers[2]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "softvox_bots: %s\n", error.what());
    return 2;
  }
}
