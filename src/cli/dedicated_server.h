#pragma once

#include "net/server/service.h"
#include "saves/save_target.h"

namespace softvox {

/// The running `softvox serve`: its clock, its console and its saves.
class DedicatedServer {
 public:
  /// Saves a world that has no file yet, and prints how to join. The options' log and alarm go to the standard output.
  DedicatedServer(GameToSave game, std::unique_ptr<net::Listener> listener, net::ServiceOptions options, int threads);

  /// Carries out a line that was typed at the console.
  void obey(std::string_view line);

  /// Returns after `stop` or a signal, once the world is saved. Throws an Error if that save fails.
  void run();

 private:
  void print(const std::string& line);
  void flush_output();
  void read_console();
  void save_if_due();
  void print_statistics();

  GameToSave game_;
  std::string unprinted_;
  std::string unfinished_line_;
  bool is_stopping_ = false;
  bool is_save_asked_for_ = false;
  Revision saved_revision_ = 0;
  Tick saved_tick_ = 0;
  std::deque<double> tick_milliseconds_;  ///< Of the last minute.
  std::optional<net::Service> service_;
  JobQueue saving_;
  JobQueue printing_{1};  ///< A pipe that nobody reads must not hold up the ticks.
};

}  // namespace softvox
