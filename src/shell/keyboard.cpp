#include "shell/keyboard.h"

#include <SDL_keyboard.h>

#include <algorithm>

#include "base/error.h"

namespace softvox::shell {

Keyboard::Keyboard(const KeyNames& names, const std::string& file) {
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    const std::string& name = names[static_cast<Control>(index)];
    if (name.empty()) continue;
    keys_[index] = SDL_GetScancodeFromName(name.c_str());
    if (keys_[index] == SDL_SCANCODE_UNKNOWN || keys_[index] == SDL_SCANCODE_ESCAPE) {
      throw Error(R"({}: {} cannot have the key "{}"; write a name such as "W", "Space", "Return" or "Left Shift")",
                  file, kControls[index].name, name);
    }
  }
}

std::optional<Control> Keyboard::control_of(SDL_Scancode key) const {
  const auto* bound = std::find(keys_.begin(), keys_.end(), key);
  if (bound == keys_.end() && key == SDL_SCANCODE_KP_ENTER) return control_of(SDL_SCANCODE_RETURN);
  if (bound == keys_.end() || key == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return static_cast<Control>(bound - keys_.begin());
}

std::string Keyboard::label_of(Control control) const {
  const SDL_Scancode key = keys_[index_of(control)];
  if (key == SDL_SCANCODE_UNKNOWN) return "none";
  if (key == SDL_SCANCODE_RETURN) return "Enter";
  // Keyboards for scripts that the font lacks also carry the US letters.
  constexpr SDL_Keycode kLastLatin = 0xFF;
  const SDL_Keycode symbol = SDL_GetKeyFromScancode(key);
  return symbol > 0 && symbol <= kLastLatin ? SDL_GetKeyName(symbol) : SDL_GetScancodeName(key);
}

std::string Keyboard::name_of(SDL_Scancode key) {
  const char* name = SDL_GetScancodeName(key);
  return SDL_GetScancodeFromName(name) == key ? name : "";
}

}  // namespace softvox::shell
