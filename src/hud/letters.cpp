#include "hud/letters.h"

#include "base/cp437.h"
#include "base/text.h"

namespace softvox::hud {

std::uint8_t take_letter(std::string_view& text) {
  return to_cp437(take_character(text).code.value_or('?')).value_or('?');
}

}  // namespace softvox::hud
