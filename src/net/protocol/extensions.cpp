#include "net/protocol/extensions.h"

#include <algorithm>

#include "base/text.h"

namespace softvox::net {
namespace {

struct KnownExtension {
  std::string_view name;
  int version = 1;
};

/// In the order of the enumeration.
constexpr std::array<KnownExtension, kExtensionCount> kKnownExtensions{{
    {"BlockDefinitions"},
    {"BlockDefinitionsExt", 2},
    {"BlockPermissions"},
    {"BulkBlockUpdate"},
    {"ChangeModel"},
    {"ClickDistance"},
    {"CustomBlocks"},
    {"EmoteFix"},
    {"EnvColors"},
    {"EnvMapAspect", 2},
    {"ExtEntityPositions"},
    {"ExtPlayerList", 2},
    {"ExtendedBlocks"},
    {"ExtendedTextures"},
    {"FastMap"},
    {"FullCP437"},
    {"HackControl"},
    {"HeldBlock"},
    {"InstantMOTD"},
    {"InventoryOrder"},
    {"LongerMessages"},
    {"MessageTypes"},
    {"PlayerClick"},
    {"SetHotbar"},
    {"SetSpawnpoint"},
    {"TextColors"},
    {"TwoWayPing"},
}};

}  // namespace

std::string_view name_of(Extension extension) { return kKnownExtensions[static_cast<int>(extension)].name; }

Extensions Extensions::all() {
  Extensions all;
  for (int i = 0; i < kExtensionCount; ++i) all.set(static_cast<Extension>(i), kKnownExtensions[i].version);
  return all;
}

void Extensions::agree(std::string_view name, std::int32_t version, const Extensions& ours) {
  for (int i = 0; i < kExtensionCount; ++i) {
    const auto extension = static_cast<Extension>(i);
    if (!same_ignoring_case(name, name_of(extension))) continue;
    // A list may name an extension once for each of its versions.
    set(extension, std::max(this->version(extension), std::min(version, ours.version(extension))));
  }
}

}  // namespace softvox::net
