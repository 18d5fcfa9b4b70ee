#include "client/downloads/server_art.h"

#include <algorithm>
#include <type_traits>

#include "base/error.h"
#include "base/text.h"
#include "formats/texture_pack/skin_file.h"
#include "formats/texture_pack/texture_pack_file.h"

namespace softvox::client {
namespace {

constexpr std::string_view kSkinServer = "https://cdn.classicube.net/skin";
constexpr DownloadLimits kPackLimits{64 * kMebibyte, std::chrono::seconds(180)};
constexpr DownloadLimits kSkinLimits{kMebibyte, std::chrono::seconds(15)};
constexpr std::size_t kMostSites = 32;
/// Past this many, the skins that nobody wears are dropped. A server shows at most 256 players at once.
constexpr std::size_t kMostKeptSkins = 320;

/// The pack's font is left out. With it, a server could blank the menus, or make one site's name look like another's.
TexturePack decode_server_pack(ByteSpan file) {
  TexturePack pack = decode_texture_pack(file);
  pack.font = built_in_texture_pack()->font;
  pack.advances = built_in_texture_pack()->advances;
  return pack;
}

}  // namespace

std::string skin_url_of(std::string_view name) {
  if (name.find("://") != std::string_view::npos) return std::string(name);
  const bool is_account =
      in_lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
  return is_account && !name.empty() ? fmt::format("{}/{}.png", kSkinServer, name) : "";
}

ServerArt::ServerArt(Consent consent, DownloadCache cache, net::AddressScope server, Notify tell_failure)
    : consent_(std::move(consent)), downloader_(std::move(cache), server), tell_failure_(std::move(tell_failure)) {}

ServerArt::~ServerArt() { drop(std::nullopt); }

void ServerArt::update(const std::string& pack_url, std::span<const std::string> skin_names) {
  pack_queue_.poll();
  for (JobQueue& queue : skin_queues_) queue.poll();
  want_pack(pack_url);
  want_skins(skin_names);
}

const Skin* ServerArt::skin(const std::string& name) const {
  const auto found = skins_.find(name);
  return found == skins_.end() ? nullptr : found->second->art.get();
}

void ServerArt::answer(const std::string& site, bool is_allowed) {
  if (!is_allowed) drop(site);
  consent_.answer(site, is_allowed);
}

void ServerArt::reload() {
  drop(std::nullopt);
  downloader_.cache().clear();
  has_told_of_skin_ = false;
}

void ServerArt::want_pack(const std::string& url) {
  if (!pack_ || url != pack_url_) {
    if (pack_) pack_->is_cancelled = true;
    pack_url_ = url;
    pack_ = std::make_shared<Download<TexturePack>>();
    try {
      if (!url.empty()) note_site(pack_->url.emplace(net::parse_url(url)), &Site::has_pack);
    } catch (const Error& error) {
      report_failure(true, error.what());
    }
  }
  start_if_allowed(pack_, pack_queue_);
}

void ServerArt::want_skins(std::span<const std::string> names) {
  if (skins_.size() > kMostKeptSkins) {
    std::erase_if(skins_, [&](const auto& entry) {
      const bool is_unworn = std::ranges::find(names, entry.first) == names.end();
      if (is_unworn) entry.second->is_cancelled = true;
      return is_unworn;
    });
  }
  for (const std::string& name : names) {
    std::shared_ptr<Download<Skin>>& download = skins_[name];
    if (!download) {
      download = std::make_shared<Download<Skin>>();
      try {
        const std::string url = skin_url_of(name);
        if (!url.empty()) note_site(download->url.emplace(net::parse_url(url)), &Site::has_skins);
      } catch (const Error& error) {
        report_failure(false, error.what());
      }
    }
    for (JobQueue& queue : skin_queues_) start_if_allowed(download, queue);
  }
}

void ServerArt::note_site(const net::Url& url, bool Site::*use) {
  const std::string name = url.site();
  if (const auto known = std::ranges::find(sites_, name, &Site::name); known != sites_.end())
    (*known).*use = true;
  else if (sites_.size() < kMostSites)
    sites_.emplace_back(Site{name}).*use = true;
}

void ServerArt::drop(const std::optional<std::string>& site) {
  const auto cancel_if_dropped = [&](auto& download) {
    const bool is_dropped = !site || (download.url && download.url->site() == *site);
    if (is_dropped) download.is_cancelled = true;
    return is_dropped;
  };
  if (pack_ && cancel_if_dropped(*pack_)) pack_.reset();
  std::erase_if(skins_, [&](const auto& entry) { return cancel_if_dropped(*entry.second); });
}

template <class Art>
void ServerArt::start_if_allowed(const std::shared_ptr<Download<Art>>& download, JobQueue& queue) {
  static constexpr bool kIsPack = std::is_same_v<Art, TexturePack>;
  if (download->has_started || !download->url || queue.is_busy()) return;
  if (!answer_for(download->url->site()).value_or(false)) return;
  download->has_started = true;
  const auto job = [this, download] {
    std::shared_ptr<const Art> art;
    const auto decode = [&](ByteSpan file) {
      if constexpr (kIsPack)
        art = std::make_shared<const TexturePack>(decode_server_pack(file));
      else
        art = std::make_shared<const Skin>(decode_skin(file));
    };
    const bool exists =
        downloader_.get(*download->url, kIsPack ? kPackLimits : kSkinLimits, download->is_cancelled, decode);
    if (!exists && kIsPack) throw Error("the site has no such file");  // Many players have no skin.
    return [download, art] { download->art = art; };
  };
  queue.add(job, [this, download](const std::string& cause) {
    if (!download->is_cancelled) report_failure(kIsPack, fmt::format("{}: {}", download->url->site(), cause));
  });
}

void ServerArt::report_failure(bool is_pack, const std::string& message) {
  if (is_pack)
    tell_failure_("The server's textures cannot be used. " + message);
  else if (!std::exchange(has_told_of_skin_, true))
    tell_failure_("A player's skin cannot be used. " + message);
}

}  // namespace softvox::client
