#include "client/play_options.h"

#include "os/path.h"
#include "os/user_folders.h"

namespace softvox::client {

PlayerFiles usual_player_files(const std::optional<std::filesystem::path>& save_folder) {
  const std::filesystem::path saves = save_folder ? absolute_path(*save_folder) : data_folder() / "saves";
  return {.settings = config_folder() / "settings.toml",
          .saves = saves,
          .screenshots = (save_folder ? saves : data_folder()) / "screenshots",
          .textures = data_folder() / "textures",
          .downloads = downloads_folder(),
          .servers = config_folder() / "servers.txt",
          .consent = config_folder() / "downloads.toml",
          .cache = cache_folder()};
}

}  // namespace softvox::client
