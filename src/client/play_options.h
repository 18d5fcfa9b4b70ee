#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "client/settings/settings.h"
#include "net/protocol/address.h"
#include "shot/notify.h"
#include "shot/shot.h"
#include "softvox/raster/machine.h"

namespace softvox::client {

/// Where a player's files are kept. None of them need exist.
struct PlayerFiles {
  std::filesystem::path settings;
  std::filesystem::path saves;
  std::filesystem::path screenshots;
  std::filesystem::path textures;   ///< The texture packs that the menu offers.
  std::filesystem::path downloads;  ///< Where browsing for a map starts.
  std::filesystem::path servers{};  ///< The saved servers, with their mppasses.
  std::filesystem::path consent{};  ///< Which web sites each server may have the game download from.
  std::filesystem::path cache{};    ///< What has been downloaded.
};

/// The usual places for this user. A chosen save folder holds the screenshots too.
PlayerFiles usual_player_files(const std::optional<std::filesystem::path>& save_folder);

/// How a game is started, whichever front end shows it.
struct PlayOptions {
  WorldChoice world;                ///< A new world that has no seed gets a random one.
  bool prefers_last_world = false;  ///< If any world has been saved, the newest one is opened in place of a new one.
  std::optional<std::filesystem::path> record;
  PlayerFiles files;
  std::function<void(Settings&)> adjust_settings;  ///< Changes the stored settings for this run only.
  bool insist_on_textures = false;  ///< A texture pack that cannot be read is an Error, and not just a notice.
  Notify print_result;              ///< Hears what is played and saved, and screenshots' commands. It must not throw.
  Notify print_notice;
  raster::Isa isa = raster::best_isa();
  int threads = 1;
  std::optional<net::ServerAddress> server{};  ///< If it is set, it is joined in place of opening `world`.
};

}  // namespace softvox::client
