#include "client/saves/world_switcher.h"

#include "client/context.h"
#include "client/drawing/meshing.h"
#include "client/menus/pause_menu.h"
#include "client/screens/play_screen.h"
#include "client/together/guest.h"
#include "client/together/loading_screen.h"
#include "saves/world_files.h"
#include "scene/framing.h"
#include "shot/shot_files.h"

namespace softvox::client {
namespace {

/// Flies the player to where all of a model is in view. These are ordinary inputs, so a recording has them too.
void fly_to_overview(LiveGame& live, double fov, const glm::ivec2& frame_size) {
  const Pose whole = frame_whole(live.game().world(), fov, static_cast<double>(frame_size.x) / frame_size.y);
  if (!live.player().flying) live.steering().act(Press::fly);
  live.steering().act(GoTo{whole.eye - Point(0, kEyeHeight, 0)});
  live.steering().act(TurnTo{whole.yaw, whole.pitch});
  live.catch_up();
}

Recording claim_recording(const Context& context, const WorldChoice& choice) {
  const PlayOptions& options = context.options;
  OutputGuard guard;
  guard.add_input(options.files.settings, FileKind::settings);
  Shot inputs;
  inputs.world = choice;
  inputs.textures = context.settings().textures;
  add_inputs(guard, inputs);
  return {*options.record, std::move(guard), options.files.saves};
}

}  // namespace

void WorldSwitcher::open_first() {
  if (context_.options.server) return join(*context_.options.server);
  const std::vector<ListedFile> saves = list_files(context_.options.files.saves, {".cw"});
  const bool resumes = context_.options.prefers_last_world && !saves.empty();
  WorldChoice choice = context_.options.world;
  if (resumes) choice.file = saves.front().file;

  Opening opening = opening_of(choice, "");
  if (context_.options.record) {
    opening.load = [load = opening.load, recording = claim_recording(context_, choice)](const Notify& notify) {
      GameToSave game = load(notify);
      game.target.record(recording, game.saved);
      return game;
    };
  }
  open(opening, [resumes](const std::string& message) {
    if (!resumes) throw Error("{}", message);
    throw Error("{}. This is the last world, and it was left as it is; name another, or a new one with --seed N",
                message);
  });
}

void WorldSwitcher::open_last() {
  const std::vector<ListedFile> saves = list_files(context_.options.files.saves, {".cw"});
  switch_to(saves.empty() ? WorldChoice() : choice_of_file(saves.front().file));
}

void WorldSwitcher::switch_to(const WorldChoice& choice, const std::string& name) {
  if (choice.file && context_.has_own_world() && is_same_file(*choice.file, context_.live->target().file()))
    return context_.messages.on_screen.post("That world is open already");
  save_and_leave([this, opening = opening_of(choice, name)] { open_or_stay(opening); });
}

void WorldSwitcher::open_instead(const std::filesystem::path& save) {
  Opening opening = opening_of(choice_of_file(save), "");
  opening.on_entered = [this, go_on = opening.on_entered, unused = context_.live->target().claim()] {
    context_.messages.alarm_if_it_fails([&] { erase_world(unused); });
    go_on();
  };
  open_or_stay(opening);
}

void WorldSwitcher::restore(const FileClaim& save, const EarlierSave& earlier) {
  // It is read now, since the save that follows may push it out of the history.
  const auto content = std::make_shared<Buffer>(read_file(earlier.file, kMaxLevelFileBytes));
  const auto load = [save, content, file = earlier.file](const Notify&) {
    SavedGame saved = naming_file(file, [&] { return game_from_level(decode_level(*content)); });
    replace_save(save.file, *content);
    return GameToSave{std::move(saved), SaveTarget(save)};
  };
  const bool was_open = context_.is_open(save.file);
  const auto on_entered = [this, was_open] {
    context_.saves.begin(was_open ? Occasion::saved : Occasion::opened);
    context_.messages.on_screen.post("Restored. What it replaced is among the earlier saves now");
  };
  save_and_leave([this, opening = Opening{"Restoring", load, on_entered}] { open_or_stay(opening); });
}

void WorldSwitcher::join(const net::ServerAddress& server) {
  save_and_leave([this, server] {
    show_loading_screen(context_);
    forget_world();
    context_.company = std::make_shared<Guest>(context_, server);
    context_.front_end.set_title(server.host_and_port() + " - softvox");
    context_.messages.print_result("Joining " + server.public_link());
  });
}

void WorldSwitcher::enter_server_map(Game game) {
  Stage stage({std::move(game)}, context_.style);
  stage.remesh_on_sight();
  enter(std::move(stage), std::nullopt);
}

void WorldSwitcher::leave_server(const std::string& reason) {
  if (!reason.empty()) context_.messages.print_notice(reason);
  show_no_world_menu(context_, context_.visit()->address(), reason);
  forget_world();
}

void WorldSwitcher::ask_to_quit(bool cannot_ask) {
  cannot_ask_ |= cannot_ask;
  set_quitting(true);
}

void WorldSwitcher::quit_if_asked() {
  if (is_quitting_ && !has_left_ && !context_.waiting.is_shown()) save_and_leave([this] { has_left_ = true; });
}

void WorldSwitcher::quit_without_saving(const std::optional<EarlierSave>& back_to) {
  context_.jobs.finish();
  if (back_to) replace_save(context_.live->target().file(), read_file(back_to->file, kMaxLevelFileBytes));
  has_left_ = true;
}

void WorldSwitcher::set_quitting(bool quitting) {
  is_quitting_ = quitting;
  context_.waiting.progress().is_cancelled = quitting;
}

WorldSwitcher::Opening WorldSwitcher::opening_of(const WorldChoice& choice, const std::string& name) {
  const std::filesystem::path& folder = context_.options.files.saves;
  return {choice.file ? "Opening " + choice.file->filename().string() : "Making a world",
          [choice, name, folder, pack = context_.downloads.own_style().pack](const Notify& notify) {
            return open_game(choice, name, folder, notify, pack.get());
          },
          [this, source = choice.file, folder] {
            context_.saves.begin(Occasion::opened);
            if (source && !is_save_in(folder, *source)) offer_earlier_work(*source);
          }};
}

void WorldSwitcher::open(const Opening& opening, const JobQueue::OnError& on_error) {
  context_.waiting.show(opening.label);
  context_.jobs.add(
      [this, opening, style = context_.downloads.own_style()] {
        std::vector<std::string> notices;
        GameToSave game = opening.load([&](const std::string& line) { notices.push_back(line); });
        const auto stage = meshed_stage(std::move(game.saved), style, context_.waiting.progress());
        return [this, stage, target = game.target, notices, on_entered = opening.on_entered] {
          has_left_ = is_quitting_;
          if (has_left_) return;
          if (context_.live) forget_world();
          for (const std::string& notice : notices) context_.messages.tell(notice);
          enter(std::move(*stage), target);
          context_.show_title();
          on_entered();
          context_.messages.print_result("Playing " + target.file().string());
        };
      },
      on_error);
}

void WorldSwitcher::open_or_stay(const Opening& opening) {
  open(opening, [this](const std::string& message) {
    context_.messages.alarm(message);
    show_pause_menu(context_);
  });
}

/// No screen that uses the game may be left open.
void WorldSwitcher::forget_world() {
  context_.messages.on_screen = {};
  if (context_.has_own_world() && context_.live->target().is_recording())
    context_.messages.tell("The recording has ended, with the world that it was of.");
  context_.company.reset();
  context_.chat = {};
  context_.live.reset();
}

void WorldSwitcher::enter(Stage stage, std::optional<SaveTarget> target) {
  LiveGame& live = context_.live.emplace(std::move(stage), std::move(target), context_.company, context_.messages,
                                         context_.soundscape);
  if (!live.stage().saved().has_spawn) fly_to_overview(live, context_.settings().fov, context_.display.frame_size());
  if (live.player().flying) live.set_noclip(passes_through_blocks(context_.settings()));

  context_.screens.reset(std::make_shared<PlayScreen>(context_));
  if (context_.front_end.is_hidden()) show_pause_menu(context_);
}

/// The player has just been given a new copy of the map in `source`, and may have meant to go on with an older one.
void WorldSwitcher::offer_earlier_work(const std::filesystem::path& source) {
  const std::vector<ListedFile> earlier = saves_made_from(context_.options.files.saves, source);
  context_.live->target().set_source(source);
  if (!earlier.empty() && !context_.live->target().is_recording()) show_earlier_work_menu(context_, earlier);
}

void WorldSwitcher::save_and_leave(const std::function<void()>& leave) {
  if (context_.visit() != nullptr) leave_server();
  if (!context_.live) return leave();
  context_.company.reset();  // Any friends go first, so that the save has all that they built.
  context_.waiting.show("Saving");
  context_.saves.save_last(leave, [this, leave](const std::string& message) {
    if (cannot_ask_) throw Error("not saved: {}", message);
    context_.messages.print_notice("not saved: " + message);
    set_quitting(false);
    show_failed_save_menu(
        context_, [this, leave] { save_and_leave(leave); }, leave);
  });
}

}  // namespace softvox::client
