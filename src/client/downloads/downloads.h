#pragma once

#include <set>

#include "client/downloads/server_art.h"
#include "shot/style.h"

namespace softvox::client {

class Company;
struct Context;

/// Dresses the game in the art of the server that the player has joined. It asks the player about each web site, swaps
/// the server's texture pack in when it has come, and swaps the player's own back afterwards.
class Downloads {
 public:
  explicit Downloads(Context& context) : context_(context) {}

  /// Is called in every frame, on a server or not.
  void update();

  /// Null unless the player is on a server, and has been in one of its maps.
  ServerArt* art() { return art_.get(); }

  /// Null unless that skin has been downloaded. It lasts until the next update() or answer.
  const Skin* skin(const std::string& name) const { return art_ ? art_->skin(name) : nullptr; }

  /// The style in use, but with the player's own pack.
  Style own_style() const;

 private:
  void start_visit();
  void follow_server();
  void bring_up_new_sites();
  void wear_pack();

  Context& context_;
  std::weak_ptr<Company> visited_;  ///< The visit that `art_` belongs to.
  std::unique_ptr<ServerArt> art_;
  std::set<std::string> mentioned_sites_;
  std::optional<std::string> last_asked_site_;

  /// The player's own pack and the file that it is from, while a server's has taken its place.
  std::shared_ptr<const TexturePack> own_pack_;
  std::optional<std::filesystem::path> own_pack_file_;
};

}  // namespace softvox::client
