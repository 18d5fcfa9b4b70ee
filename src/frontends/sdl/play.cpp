#include "sdl/play.h"

#include <chrono>
#include <thread>

#include "client/client.h"
#include "client/settings/change_settings.h"
#include "os/signals.h"
#include "sdl/audio_device.h"
#include "sdl/events.h"
#include "sdl/keys.h"
#include "sdl/window.h"

namespace softvox::sdl {
namespace {

using Clock = std::chrono::steady_clock;

/// How often an idle window looks for signals, finished jobs and notices that have had their time.
constexpr int kIdleMilliseconds = 200;

/// When the frame after the one that was due at `due` should start. Counting from `due`, and not from now, keeps the
/// rate exact though every sleep is a little too long.
Clock::time_point next_frame_after(Clock::time_point due, double milliseconds) {
  const auto period = std::chrono::round<Clock::duration>(std::chrono::duration<double, std::milli>(milliseconds));
  const Clock::time_point now = Clock::now();
  return now >= due && now < due + period ? due + period : now + period;
}

void run_frames(client::Client& client, const Window& window) {
  const JobQueue& jobs = client.context().jobs;
  for (Clock::time_point due = Clock::now(); !client.has_ended();) {
    if (jobs.is_busy())
      jobs.wait_for(due - Clock::now());
    else
      std::this_thread::sleep_until(due);
    if (client.is_idle()) SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
    due = next_frame_after(due, client.frame_milliseconds());

    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
      if (const std::optional<client::Event> translated = translate(event, window)) client.handle(*translated);
    if (quit_signalled()) client.handle(client::QuitRequest{.cannot_ask = true});
    client.run_frame();
  }
}

}  // namespace

void play(const client::PlayOptions& options) {
  catch_signals();
  client::Preferences preferences(options.files.settings, options.adjust_settings);
  preferences.check_keys(is_key);
  Window window(preferences.settings().window_size, preferences.settings().fullscreen);
  client::Client client(options, std::move(preferences), window);
  const AudioDevice audio(client.context().soundscape.mixer());
  if (!window.slow_path_notice().empty()) client.context().messages.tell(window.slow_path_notice());
  const ExitHook hook([&client] { client.save_before_exit(); });
  run_frames(client, window);

  // A size that the player has not changed is not stored, since it may be an option for this run alone.
  client::Settings resized = client.context().settings();
  resized.window_size = window.windowed_size();
  client::change_settings(client.context(), resized);
}

}  // namespace softvox::sdl
