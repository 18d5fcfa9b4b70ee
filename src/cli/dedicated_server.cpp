#include "cli/dedicated_server.h"

#include <thread>

#include "base/text_lines.h"
#include "benchmark/statistics.h"
#include "cli/console.h"
#include "os/console_input.h"
#include "os/machine.h"
#include "os/signals.h"
#include "saves/history.h"

namespace softvox {
namespace {

constexpr Tick kTicksPerMinute = 60 * kTicksPerSecond;
constexpr std::size_t kMaxConsoleBytes = kMebibyte;

void save_with_history(const GameToSave& game) {
  game.save();
  keep_in_history(game.target.file(), Occasion::saved);
}

}  // namespace

DedicatedServer::DedicatedServer(GameToSave game, std::unique_ptr<net::Listener> listener, net::ServiceOptions options,
                                 int threads)
    : game_(std::move(game)), saving_(threads) {
  Game& played = game_.saved.game;
  if (status_of(game_.target.file()).type == FileType::missing) game_.save();
  keep_in_history(game_.target.file(), Occasion::opened);
  saved_revision_ = played.world().revision();
  saved_tick_ = played.ticks();
  played.send_first_player_away();

  options.log = options.alarm = [this](const std::string& line) { print(line); };
  const net::Service& service = service_.emplace(std::move(listener), game_.saved, options);
  const net::Endpoint& endpoint = service.endpoint();
  print(fmt::format("Serving {} on {}", game_.target.file().string(),
                    net::ServerAddress{endpoint.address, endpoint.port, ""}.host_and_port()));
  print("Join with this link, with your own name in place of NAME: " + service.server().link());
  if (endpoint.is_loopback)
    print("Only this machine can join. To let friends in, add --listen 0.0.0.0");
  else
    print(fmt::format("{} can join. The protocol is not encrypted, so chat and keys can be read on the way",
                      options.is_open ? "Anyone" : "Whoever has the link"));
  print("Type help for the commands, and stop or Ctrl+C to save and quit");
}

void DedicatedServer::run() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kTickLength{1000 / kTicksPerSecond};
  for (Clock::time_point due = Clock::now(); !is_stopping_ && !quit_signalled();) {
    tick_milliseconds_.push_back(bench::milliseconds_of([this] {
      read_console();
      service_->tick();
      save_if_due();
      flush_output();
    }));
    if (std::ssize(tick_milliseconds_) > kTicksPerMinute) tick_milliseconds_.pop_front();
    // After a stall the game loses time, rather than racing to catch up.
    due = std::max(due + kTickLength, Clock::now());
    std::this_thread::sleep_until(due);
  }
  service_.reset();
  saving_.finish();
  save_with_history(game_);
  print("Saved " + game_.target.file().string());
  printing_.finish();
  flush_output();
  printing_.finish();
}

void DedicatedServer::obey(std::string_view line) {
  line = without_blanks(line);
  const std::string command = in_lower_case(line.substr(line.starts_with('/') ? 1 : 0));
  if (command == "stop")
    is_stopping_ = true;
  else if (command == "save")
    is_save_asked_for_ = true;
  else if (command == "stats")
    print_statistics();
  else if (!command.empty())
    service_->server().run_console_command(line);
  if (command == "help") print("The console also has save, stats and stop, and needs no slash");
}

void DedicatedServer::read_console() {
  unfinished_line_ += take_typed_input();
  for (std::size_t end = 0; (end = unfinished_line_.find_first_of("\r\n")) != std::string::npos;) {
    obey(std::string_view(unfinished_line_).substr(0, end));
    unfinished_line_.erase(0, end + 1);
  }
  if (unfinished_line_.size() > kMaxConsoleBytes) unfinished_line_.clear();
}

void DedicatedServer::save_if_due() {
  saving_.poll();
  const Game& game = game_.saved.game;
  const bool is_due = game.ticks() - saved_tick_ >= kTicksPerMinute && game.world().revision() != saved_revision_;
  if (saving_.is_busy() || !(is_due || is_save_asked_for_)) return;
  saved_tick_ = game.ticks();
  saving_.add(
      [this, snapshot = game_, was_asked_for = std::exchange(is_save_asked_for_, false)] {
        save_with_history(snapshot);
        return [this, was_asked_for, revision = snapshot.saved.game.world().revision()] {
          saved_revision_ = revision;
          if (was_asked_for) print("Saved " + game_.target.file().string());
        };
      },
      [this](const std::string& message) { print("Not saved! " + message); });
}

void DedicatedServer::print_statistics() {
  if (tick_milliseconds_.empty()) tick_milliseconds_.push_back(0);
  const bench::Summary ticks = bench::summarise({{tick_milliseconds_.begin(), tick_milliseconds_.end()}});
  print(
      fmt::format("{} players. The last {} ticks: median {:.2f} ms, p99 {:.2f} ms, worst {:.2f} ms. CPU {:.2f} s, peak "
                  "memory {:.0f} MiB",
                  service_->server().player_count(), tick_milliseconds_.size(), ticks.median, ticks.p99, ticks.worst,
                  cpu_milliseconds() / 1000, peak_memory_mib()));
}

void DedicatedServer::print(const std::string& line) {
  if (unprinted_.size() < kMaxConsoleBytes) unprinted_ += line + '\n';
}

void DedicatedServer::flush_output() {
  printing_.poll();
  if (unprinted_.empty() || printing_.is_busy()) return;
  printing_.add(
      [text = std::exchange(unprinted_, {})] {
        print_result(text);
        return [] {};
      },
      [](const std::string&) {});  // A closed pipe is no reason to stop a server.
}

}  // namespace softvox
