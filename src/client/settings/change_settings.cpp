#include "client/settings/change_settings.h"

#include "client/context.h"
#include "client/drawing/meshing.h"

namespace softvox::client {
namespace {

Style style_for(const Settings& settings, const std::optional<std::filesystem::path>& textures, const Notify& notify,
                const Style& previous = {}) {
  Shot shot;
  shot.look = settings.look;
  shot.sun = settings.sun;
  shot.textures = textures;
  return style_of(shot, notify, previous);
}

/// Also plays a sound, so that the player hears how loud that is.
void set_volume(sound::Soundscape& soundscape, int percent) {
  soundscape.mixer().set_volume(percent / 100.0);
  const Sound knock{Sound::Kind::placed, Point(0), Block::stone};
  soundscape.hear({&knock, 1}, BlockTable(), Pose{});
}

/// Applies all settings but those that are in a Style, and stores them all.
void apply_and_store(Context& context, const Settings& changed) {
  if (changed.fullscreen != context.settings().fullscreen) context.front_end.set_fullscreen(changed.fullscreen);
  if (changed.volume != context.settings().volume) set_volume(context.soundscape, changed.volume);
  if (context.live && passes_through_blocks(changed) != passes_through_blocks(context.settings()))
    context.live->set_noclip(passes_through_blocks(changed));
  if (changed.mouse != context.settings().mouse) context.mouse.look().set_mode(changed.mouse);
  try {
    context.preferences.change(changed);
  } catch (const Error& error) {
    context.messages.alarm(fmt::format("The change lasts only until you quit. {}", error.what()));
  }
}

/// A game with others cannot stand still for a job, so its chunks are meshed again as they come into sight.
void restyle_in_play(Context& context, const Settings& changed, bool is_new_pack) {
  context.messages.alarm_if_it_fails([&] {
    const Notify tell = [&](const std::string& line) { context.messages.tell(line); };
    context.style = style_for(changed, is_new_pack ? changed.textures : context.style.pack_file, tell, context.style);
    context.live->stage().restyle(context.style);
    context.live->stage().remesh_on_sight();
    apply_and_store(context, changed);
  });
}

}  // namespace

void load_first_style(Context& context) {
  const Settings& settings = context.settings();
  const Notify tell = [&](const std::string& line) { context.messages.tell(line); };
  try {
    context.style = style_for(settings, settings.textures, tell);
  } catch (const Error& error) {
    if (context.options.insist_on_textures) throw;
    context.style = style_for(settings, {}, tell);
    context.messages.alarm(fmt::format("{}. The built-in textures stand in.", error.what()));
  }
}

void change_settings(Context& context, const Settings& changed) {
  const bool is_new_pack = changed.textures != context.settings().textures;
  if (!is_new_pack && changed.look == context.settings().look && changed.sun == context.settings().sun)
    return apply_and_store(context, changed);
  if (context.company) return restyle_in_play(context, changed, is_new_pack);
  context.waiting.show("Redrawing the world");
  context.jobs.add(
      [&context, changed, is_new_pack, old = context.style, saved = context.live->stage().saved()] {
        std::vector<std::string> notices;
        const Style style = style_for(
            changed, is_new_pack ? changed.textures : old.pack_file,
            [&](const std::string& line) { notices.push_back(line); }, old);
        return [&context, changed, notices, stage = meshed_stage(saved, style, context.waiting.progress())] {
          for (const std::string& notice : notices) context.messages.tell(notice);
          context.style = stage->style();
          context.live->stage() = std::move(*stage);  // The game has stood still since it was copied.
          apply_and_store(context, changed);
          context.waiting.close();
        };
      },
      [&context](const std::string& message) {
        context.messages.alarm(message);
        context.waiting.close();
      });
}

void toggle_setting(Context& context, bool Settings::*setting) {
  Settings changed = context.settings();
  changed.*setting = !(changed.*setting);
  change_settings(context, changed);
}

}  // namespace softvox::client
