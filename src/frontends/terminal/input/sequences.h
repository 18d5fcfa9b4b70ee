// Splits what a terminal sends into characters and escape sequences, as ECMA-48 lays them out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace softvox::terminal {

struct Sequence {
  enum class Kind : std::uint8_t {
    character,  ///< `text` is one character. It may be a control character, such as the Esc key's.
    control,    ///< ESC [ parameters, or ESC O, and a final letter.
    string,     ///< ESC P or ESC _, up to ESC \. `text` starts with that P or _.
    paste,      ///< `text` is what was pasted.
  };

  Kind kind = Kind::character;
  /// For a control sequence, its bytes other than parameters: "?$y" for ESC [ ? 2026 ; 2 $ y.
  std::string text{};
  /// Semicolons part the parameters, and colons the numbers of each. One that is left out is zero.
  std::vector<std::vector<int>> parameters{};

  bool is_control(std::string_view name) const { return kind == Kind::control && text == name; }
  int number(std::size_t parameter, std::size_t part = 0) const {
    return parameter < parameters.size() && part < parameters[parameter].size() ? parameters[parameter][part] : 0;
  }
};

/// Bytes may arrive in pieces of any size. Times are in milliseconds.
class SequenceReader {
 public:
  void add(std::string_view bytes, double now);

  /// Returns the next whole sequence. An ESC that nothing follows soon is the Esc key, and any other sequence that
  /// stays unfinished, or grows too long, is dropped.
  std::optional<Sequence> next(double now);

 private:
  std::string bytes_;
  double last_arrival_ = 0;
};

}  // namespace softvox::terminal
