#include "hud/menu.h"
#include "hud/messages.h"
#include "hud/text_entry.h"
#include "sheet.h"
#include "support/catch.h"

namespace softvox {
namespace {

/// A canvas whose text goes to a grid, as in a terminal.
struct GridSheet {
  explicit GridSheet(const glm::ivec2& size) : grid(size, {2, 4}), canvas(sprites, *built_in_texture_pack(), grid) {}

  /// The cell at which these ASCII words start.
  std::optional<glm::ivec2> find(const std::string& words) const {
    for (int y = 0; y < grid.size().y; ++y) {
      std::string row;
      for (int x = 0; x < grid.size().x; ++x) row += static_cast<char>(grid.at({x, y}).letter.code);
      if (const std::size_t x = row.find(words); x != std::string::npos) return glm::ivec2(x, y);
    }
    return std::nullopt;
  }

  std::vector<raster::Sprite> sprites;
  hud::TextGrid grid;
  hud::Canvas canvas;
};

}  // namespace

TEST_CASE("In a grid, a menu's items are evenly spaced text, and a click on one finds it") {
  GridSheet sheet({80, GENERATE(range(16, 28))});
  int clicked = -1;
  hud::MenuPage page{"Title", {}};
  for (int index = 0; index < 9; ++index)
    page.items.push_back({fmt::format("Item {}", index), [&clicked, index](int) { clicked = index; }});
  hud::Menu menu;
  menu.resize(sheet.canvas.size(), true);
  menu.show(page);
  sheet.canvas.text({0, 0}, "behind");
  menu.draw(sheet.canvas);

  CHECK_FALSE(sheet.find("behind"));
  const auto place_of = [&](int index) { return sheet.find(fmt::format("Item {}", index)).value(); };
  for (int index = 0; index < 9; ++index) {
    CHECK(place_of(index) - place_of(0) == index * (place_of(1) - place_of(0)));
    menu.click(place_of(index) * hud::kCellUnits + hud::kCellUnits / 2);
    CHECK(clicked == index);
  }
}

TEST_CASE("In a grid, the cursor counts wide letters twice and accents not at all") {
  GridSheet sheet({80, 24});
  const std::string text = "/世e\u0301xy";
  hud::draw_command_line(sheet.canvas, {text, text.size() - 1, ""}, {}, {});
  CHECK(sheet.find("xy") == *sheet.find("/") + glm::ivec2(4, 0));
  CHECK(sheet.grid.at(*sheet.find("y")).has_cursor);
  CHECK(sheet.grid.at(*sheet.find("e")).letter.mark == 0x301);
}

TEST_CASE("A line of chat keeps its colours where it is broken") {
  constexpr Pixel kRed = make_pixel(255, 0, 0);
  GridSheet sheet({16, 10});
  CHECK(hud::draw_chat_line(sheet.canvas, {{"Ann: "}, {"red &e words", kRed}, {" end"}}, 100) == 80);
  CHECK(sheet.find("Ann: red &e") == glm::ivec2(1, 8));
  CHECK(sheet.find("words end") == glm::ivec2(1, 9));
  CHECK(sheet.grid.at(*sheet.find("words")).colour == kRed);
  CHECK(sheet.grid.at(*sheet.find("end")).colour == raster::kWhite);
}

}  // namespace softvox
