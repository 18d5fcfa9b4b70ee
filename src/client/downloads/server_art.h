#pragma once

#include <array>
#include <map>
#include <memory>
#include <span>

#include "base/job_queue.h"
#include "base/skin.h"
#include "base/texture_pack.h"
#include "client/downloads/consent.h"
#include "client/downloads/downloader.h"
#include "shot/notify.h"

namespace softvox::client {

/// Where the skin of that name is: the name itself if it is a URL, or else a player's at ClassiCube's skin server.
/// Returns an empty text for a name that no player there can have.
std::string skin_url_of(std::string_view name);

/// The texture pack and the skins that a server names during one visit. They are downloaded on other threads, and only
/// from sites that the player has allowed: until then not even a site's name is looked up.
class ServerArt {
 public:
  /// A web site that the server has named.
  struct Site {
    std::string name;  ///< As in net::Url::site().
    bool has_pack = false;
    bool has_skins = false;
  };

  /// `tell_failure` hears of each pack that cannot be had, and of the first such skin.
  ServerArt(Consent consent, DownloadCache cache, net::AddressScope server, Notify tell_failure);
  /// Cancels the downloads that are running, and waits until they have stopped.
  ~ServerArt();

  /// Says what the server names now, starts what downloads it may, and takes in those that have ended. An empty URL
  /// means no pack.
  void update(const std::string& pack_url, std::span<const std::string> skin_names);

  /// These two are null until the download has succeeded. A skin lasts until the next call that is not const.
  std::shared_ptr<const TexturePack> pack() const { return pack_ ? pack_->art : nullptr; }
  const Skin* skin(const std::string& name) const;

  /// In the order in which they were first named. Those past the first few dozen are left out.
  const std::vector<Site>& sites() const { return sites_; }
  std::optional<bool> answer_for(const std::string& site) const { return consent_.answer_for(site); }

  /// Takes effect at the next update(). Throws an Error as Consent::answer() does.
  void answer(const std::string& site, bool is_allowed);

  /// Empties the cache, and starts again, so that what has failed or changed is downloaded anew.
  void reload();

 private:
  /// It is shared with the job that downloads it, which reads only `url` and `is_cancelled`.
  template <class Art>
  struct Download {
    std::optional<net::Url> url;  ///< None if the server's text for it is not a URL.
    bool has_started = false;
    std::atomic<bool> is_cancelled = false;
    std::shared_ptr<const Art> art;
  };

  void want_pack(const std::string& url);
  void want_skins(std::span<const std::string> names);
  void note_site(const net::Url& url, bool Site::*use);
  /// Cancels and forgets all downloads from that site, or from every site.
  void drop(const std::optional<std::string>& site);

  template <class Art>
  void start_if_allowed(const std::shared_ptr<Download<Art>>& download, JobQueue& queue);
  void report_failure(bool is_pack, const std::string& message);

  Consent consent_;
  Downloader downloader_;
  Notify tell_failure_;
  bool has_told_of_skin_ = false;
  std::vector<Site> sites_;
  std::string pack_url_;
  std::shared_ptr<Download<TexturePack>> pack_;
  std::map<std::string, std::shared_ptr<Download<Skin>>> skins_;

  // These are last so that they are destroyed first, which waits for the jobs that use the other members.
  JobQueue pack_queue_{1};
  std::array<JobQueue, 3> skin_queues_{JobQueue(1), JobQueue(1), JobQueue(1)};
};

}  // namespace softvox::client
