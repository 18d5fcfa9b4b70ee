// The players whom a client sees around it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/coloured_text.h"
#include "net/protocol/entity_packets.h"

namespace softvox::net {

/// Another player, as it is to be drawn at this moment.
struct Avatar {
  EntityNumber entity = kSelf;
  ColouredText name{};
  std::string skin{};              ///< A player's name, or a URL.
  std::string model = "humanoid";  ///< As in ChangeModel.
  Spawn place{};
  double walked = 0;  ///< How far it has moved sideways, in blocks. This times its limbs.
  double stride = 0;  ///< How far its limbs swing: 0 when it stands still, and 1 at a full walk.
};

/// A server reports a player's place only ten or twenty times a second, and unevenly. So each avatar glides from where
/// it is shown to where it was last reported, and takes a little longer for that than the next report does to come.
class Avatars {
 public:
  /// Replaces any avatar of that number. The other functions ignore a number that has none.
  void add(EntityNumber entity, ColouredText name, std::string skin, const Location& location);
  void remove(EntityNumber entity) { entities_.erase(entity); }
  void set_model(EntityNumber entity, std::string model);

  /// Where it was last reported.
  Location location(EntityNumber entity) const;
  void move_to(EntityNumber entity, const Location& location);

  void pass_time(double seconds);

  /// In the order of their numbers.
  std::vector<Avatar> all() const;

 private:
  struct Entity {
    Avatar avatar;
    Location reported;
    double seconds_to_go = 0;
  };

  std::map<EntityNumber, Entity> entities_;
};

}  // namespace softvox::net
