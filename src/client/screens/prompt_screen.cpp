#include "client/screens/prompt_screen.h"

#include "client/screens/typing_screen.h"
#include "hud/text_entry.h"

namespace softvox::client {
namespace {

class PromptScreen final : public TypingScreen {
 public:
  PromptScreen(Context& context, Prompt prompt)
      : TypingScreen(context.screens, context.front_end), prompt_(std::move(prompt)) {
    field().set(prompt_.text);
  }

  Pace pace() const override { return Pace::paused; }

  void draw(hud::Canvas& canvas) const override {
    const std::string shown = prompt_.disguise != nullptr ? prompt_.disguise(field().text()) : field().text();
    hud::draw_prompt(canvas, prompt_.title, {shown, field().cursor(), refusal()},
                     prompt_.help + " Enter accepts, and Esc goes back.");
  }

 private:
  void submit(const std::string& text) override { prompt_.accept(text); }

  Prompt prompt_;
};

}  // namespace

void show_prompt(Context& context, Prompt prompt) {
  context.screens.push(std::make_shared<PromptScreen>(context, std::move(prompt)));
}

}  // namespace softvox::client
