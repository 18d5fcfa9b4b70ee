// The Classic Protocol Extensions (CPE) that softvox knows, and the agreement on them.
//
// A client asks for extensions in its login. The server then lists its own, and the client answers with its list. Both
// use those that are in both lists, each at the lower of the two versions. Packets carry no length and extensions
// change their sizes, so both sides must reach the same result.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace softvox::net {

enum class Extension : std::uint8_t {
  block_definitions,
  block_definitions_ext,  ///< Version 2 gives each side of a block its own texture.
  block_permissions,
  bulk_block_update,
  change_model,
  click_distance,
  custom_blocks,  ///< The built-in blocks from 50 to 65.
  emote_fix,      ///< A line of chat may end in one of the pictures below code 32.
  env_colours,
  env_map_aspect,        ///< Version 2 doubles the length of a texture pack's URL.
  ext_entity_positions,  ///< Coordinates take 32 bits.
  ext_player_list,       ///< Version 2 gives an entity's place along with its skin.
  extended_blocks,       ///< Block ids take 16 bits, and go up to 767.
  extended_textures,     ///< Texture slots take 16 bits.
  fast_map,
  full_cp437,
  hack_control,
  held_block,
  instant_motd,  ///< The server may send its Welcome again without a new map.
  inventory_order,
  longer_messages,
  message_types,
  player_click,
  set_hotbar,
  set_spawnpoint,
  text_colours,
  two_way_ping,
};

inline constexpr int kExtensionCount = static_cast<int>(Extension::two_way_ping) + 1;

/// Its name in the protocol, such as "EnvColors".
std::string_view name_of(Extension extension);

/// Some extensions, each with its version. The default is the plain protocol.
class Extensions {
 public:
  /// Every extension, at the highest version that the codec knows.
  static Extensions all();

  bool has(Extension extension) const { return version(extension) > 0; }

  /// 0 for one that is not in the set.
  int version(Extension extension) const { return versions_[static_cast<int>(extension)]; }
  void set(Extension extension, int version) {
    versions_[static_cast<int>(extension)] = static_cast<std::uint8_t>(version);
  }

  /// Adds an entry of the other side's list, if `ours` has that extension too. Any name and version are allowed.
  void agree(std::string_view name, std::int32_t version, const Extensions& ours);

  auto operator<=>(const Extensions&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.

 private:
  std::array<std::uint8_t, kExtensionCount> versions_{};
};

}  // namespace softvox::net
