#pragma once

#include <functional>

#include "base/job_queue.h"
#include "net/protocol/address.h"
#include "saves/history.h"
#include "saves/save_target.h"
#include "shot/stage.h"

namespace softvox::client {

struct Context;

/// Takes the player into a world, from one world to the next, and out of the game. A world is saved before it is left;
/// if that fails, the player is asked what to do. If the next world cannot be opened, the player is told why and stays.
class WorldSwitcher {
 public:
  explicit WorldSwitcher(Context& context) : context_(context) {}

  /// Opens the world that the game starts with, or joins its server. If a world cannot be opened, the job queue's
  /// poll() throws an Error.
  void open_first();

  /// Opens the newest save, or a new world if there is none.
  void open_last();

  /// A generated world is saved under `name`, or without one under its seed.
  void switch_to(const WorldChoice& choice, const std::string& name = "");

  /// Opens a save in place of the present world, which is erased. That must be a copy that nobody has played in yet.
  void open_instead(const std::filesystem::path& save);

  /// Puts an earlier state in the place of a save, and opens it.
  void restore(const FileClaim& save, const EarlierSave& earlier);

  /// Starts to join a server. A Guest then calls the next two.
  void join(const net::ServerAddress& server);
  void enter_server_map(Game game);
  /// Ends the stay on a server, and shows the menu that offers to rejoin. `reason` is empty if the player chose to go.
  void leave_server(const std::string& reason = "");

  /// Quitting starts in quit_if_asked(). With `cannot_ask`, a save that fails is an Error and not a question.
  void ask_to_quit(bool cannot_ask = false);
  /// Does nothing while the player waits for another job.
  void quit_if_asked();
  /// If `back_to` is given, that state first takes the place of the save. Throws an Error if it cannot.
  void quit_without_saving(const std::optional<EarlierSave>& back_to);
  bool has_left() const { return has_left_; }

 private:
  /// How to get a world, and what to do once the player is in it.
  struct Opening {
    std::string label;
    std::function<GameToSave(const Notify&)> load;  ///< It runs in a job.
    std::function<void()> on_entered;
  };

  Opening opening_of(const WorldChoice& choice, const std::string& name);
  void open(const Opening& opening, const JobQueue::OnError& on_error);
  void open_or_stay(const Opening& opening);
  void enter(Stage stage, std::optional<SaveTarget> target);
  void forget_world();
  void offer_earlier_work(const std::filesystem::path& source);
  void save_and_leave(const std::function<void()>& leave);
  void set_quitting(bool quitting);

  Context& context_;
  bool is_quitting_ = false;
  bool cannot_ask_ = false;
  bool has_left_ = false;
};

}  // namespace softvox::client
