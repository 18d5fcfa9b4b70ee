#include "support/catch.h"
#include "terminal/features.h"
#include "terminal/input/translator.h"

namespace softvox::terminal {
namespace {

using namespace client;

std::string words_for(const Event& event) {
  if (const auto* press = std::get_if<KeyPress>(&event)) return (press->is_repeat ? "~" : "+") + press->key.name();
  if (const auto* release = std::get_if<KeyRelease>(&event)) return '-' + release->key.name();
  if (const auto* input = std::get_if<TextInput>(&event)) return '"' + input->text + '"';
  if (const auto* motion = std::get_if<PointerMotion>(&event))
    return fmt::format("to {},{} by {},{}", motion->pixel.x, motion->pixel.y, motion->counts.x, motion->counts.y);
  if (const auto* change = std::get_if<ButtonChange>(&event))
    return (change->is_down ? '+' : '-') + key_of(change->button).name();
  if (const auto* turn = std::get_if<WheelTurn>(&event)) return fmt::format("wheel {}", turn->steps);
  return std::holds_alternative<QuitRequest>(event) ? "quit" : "unfocus";
}

struct Keyboard {
  /// Bytes arrive one by one, and then some time passes. Returns the events in words.
  std::string send(std::string_view bytes, double milliseconds = 0) {
    std::string words;
    const auto note = [&](const std::vector<Event>& events) {
      for (const Event& event : events) words += (words.empty() ? "" : " ") + words_for(event);
    };
    const auto read = [&] {
      while (const std::optional<Sequence> sequence = reader.next(now)) {
        const Translation translation = translator.translate(*sequence, state, now);
        note(translation.events);
        if (translation.request == Request::suspend) words += "suspend";
      }
    };
    for (const char& byte : bytes) {
      reader.add({&byte, 1}, now);
      read();
    }
    now += milliseconds;
    read();
    note(translator.release_keys(now));
    return words;
  }

  /// Holds a key down until it has repeated for a while. Returns the events of the repeats.
  std::string hold(std::string_view bytes, double delay) {
    std::string words = send(bytes, delay);
    for (int repeat = 0; repeat < 20; ++repeat) words += ' ' + send(bytes, 33);
    return words;
  }

  Bindings bindings{&ControlInfo::default_key};
  InputState state{.bindings = bindings, .is_running = true, .frame_pixels_per_cell = {2, 4}};
  SequenceReader reader;
  Translator translator;
  double now = 1000;
};

Features features_from(std::string_view answers, const Environment& environment = {}) {
  Features features(environment);
  features.learn_window({80, 24}, {640, 384});
  SequenceReader reader;
  reader.add(answers, 0);
  while (const std::optional<Sequence> answer = reader.next(0)) features.learn(*answer);
  return features;
}

}  // namespace

TEST_CASE("What terminals send becomes the client's events") {
  struct Case {
    std::string_view bytes;
    std::string_view events;
    bool is_typing = false;
    bool reports_releases = false;
  };
  for (const Case& each : std::vector<Case>{
           {"q\r\x7f", "+Q +Return +Backspace"},
           {"\x1b", "+Escape"},
           {"\x1b\x1b[0n", "+Escape"},
           {"\x1b[A\x1bOB\x1bOP\x1b[15~\x1b[[B\x1b[3;5~", "+Up +Down +F1 +F5 +F2 +Delete"},
           {"\x03\x1a", "quitsuspend"},
           {"vW", "+Left Shift +W +Left Ctrl"},
           {"aé!\xff", R"(+A "a" "é" "!")", true},
           {"\x1b[200~q\x1b[A\x1b[201~", "\"q\x1b[A\"", true},
           {"\x1b[200~q\x1b[201~\x1b[M qq\x1b[?62;4c\x1b_Gi=1;OK\x1b\\\x1b[99999999999999x", ""},
           {"\x1bP\x1b[A", "+Up"},
           {"\x1b[<0;3;2M\x1b[<32;5;2M\x1b[<0;5;2m\x1b[<65;5;2M\x1b[O",
            "to 4,4 by 0,0 +left to 8,4 by 20,0 -left wheel 1 unfocus"},
           {"\x1b[119u\x1b[119;1:2u\x1b[119;1:3u\x1b[57441;2u\x1b[1;1:3C", "+W ~W -W +Left Shift -Right", false, true},
           {"\x1b[1094::119;;1094u\x1b[97:65;2;65u", R"(+W "ц" +A "A")", true, true},
           {"\x1b[57442;5u\x1b[99;5u", "+Left Ctrl quit", false, true},
           {"\x1b[119u\x1b[57442;5u\x1b[99;5u", "+W +Left Ctrl +C", false, true}}) {
    Keyboard keyboard;
    keyboard.state.is_typing = each.is_typing;
    keyboard.state.reports_releases = each.reports_releases;
    CHECK(keyboard.send(each.bytes, 50) == each.events);
  }
}

TEST_CASE("A sequence that never ends is dropped, and a long paste is cut") {
  Keyboard keyboard;
  keyboard.state.is_typing = true;
  CHECK(keyboard.send("\x1b[12;", 1500).empty());
  CHECK(keyboard.send("\x1b[200~" + std::string(6000, 'q') + "\x1b[201~").size() < 4200);
  CHECK(keyboard.send("q") == R"(+Q "q")");
}

TEST_CASE("Without releases, a tap is short and a held key stays down") {
  Keyboard keyboard;
  CHECK(keyboard.send("\x1b[C", 120) == "+Right -Right");
  CHECK(keyboard.send("a", 150) == "+A");
  CHECK(keyboard.send("", 100) == "-A");
  CHECK(keyboard.send("\r\r", 120) == "+Return -Return +Return -Return");

  // The first hold shows how long this keyboard waits before it repeats. Forward then stays down for that long.
  CHECK(keyboard.hold("w", 660).starts_with("+W -W +W ~W ~W"));
  CHECK(keyboard.send("", 2000) == "-W");
  CHECK(keyboard.send("w", 660) == "+W");
  CHECK(keyboard.send("s", 2000) == "-W +S -S");

  // Another key ends the repeats of the first, though that is still down.
  keyboard.hold("w", 660);
  CHECK_FALSE(test::contains(keyboard.hold("\x1b[C", 660), "-W"));
  CHECK(keyboard.send("", 800) == "-W -Right");
}

TEST_CASE("A terminal's answers choose its graphics") {
  const Features kitty = features_from("\x1b[?31u\x1b[?2026;2$y\x1b[0n\x1b[6;15;7t\x1b_Gi=1;OK\x1b\\\x1b[?62;c");
  CHECK(kitty.best_graphics() == Graphics::kitty);
  CHECK((kitty.reports_releases && kitty.has_synchronized_output && kitty.answers_status && kitty.has_true_colour));
  CHECK(kitty.cell_pixels == glm::ivec2(7, 15));

  const Features xterm =
      features_from("\x1b[?2026;0$y\x1bP1$r0;48:2::1:2:3m\x1b\\\x1b[?63;1;4c\x1b[?1;0;16S\x1b[?2;0;1000;650S");
  CHECK(xterm.best_graphics() == Graphics::sixel);
  CHECK(xterm.best_blocks() == Graphics::blocks);
  CHECK_FALSE((xterm.reports_releases || xterm.has_synchronized_output));
  CHECK(xterm.sixel_colours == 16);
  CHECK(xterm.largest_sixel == glm::ivec2(1000, 650));

  CHECK(features_from("\x1b[?1;2;4c", {"tmux-256color"}).best_graphics() == Graphics::blocks);
  CHECK(features_from("\x1b[?4;6c\x1b_Gi=1;ENOTSUP\x1b\\").best_graphics() == Graphics::blocks_256);
  CHECK(features_from("", {"xterm", "truecolor"}).best_graphics() == Graphics::blocks);
}

}  // namespace softvox::terminal
