#pragma once

#include <functional>
#include <string>

#include "client/context.h"

namespace softvox::client {

struct Prompt {
  std::string title;
  std::string text;  ///< What the field holds at first.
  std::string help;
  /// Gets the answer. It may throw an Error, which is shown while the prompt stays open.
  std::function<void(const std::string& text)> accept;
  /// If it is set, this gives what is drawn in place of the text, which must have as many bytes.
  std::string (*disguise)(std::string text) = nullptr;
};

/// Asks for a line of text, over the present screen.
void show_prompt(Context& context, Prompt prompt);

}  // namespace softvox::client
