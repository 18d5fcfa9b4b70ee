#include "client/downloads/downloads.h"

#include "client/context.h"
#include "client/downloads/downloads_menu.h"
#include "client/screens/play_screen.h"

namespace softvox::client {

void Downloads::update() {
  if (!context_.company || visited_.lock() != context_.company) art_.reset();
  if (context_.visit() != nullptr && context_.live) {
    if (!art_) start_visit();
    follow_server();
    bring_up_new_sites();
  }
  wear_pack();
}

Style Downloads::own_style() const {
  Style style = context_.style;
  if (own_pack_ && style.pack_file == own_pack_file_) style.pack = own_pack_;
  return style;
}

void Downloads::start_visit() {
  const net::Visit& visit = *context_.visit();
  Consent consent(context_.options.files.consent, visit.address().host_and_port());
  context_.messages.alarm_if_it_fails([&] { consent.load(); });
  art_ = std::make_unique<ServerArt>(std::move(consent), DownloadCache(context_.options.files.cache),
                                     net::scope_of(visit.peer().address),
                                     [this](const std::string& failure) { context_.messages.alarm(failure); });
  visited_ = context_.company;
  mentioned_sites_.clear();
  last_asked_site_.reset();
}

void Downloads::follow_server() {
  const net::Session& session = context_.visit()->session();
  std::vector<std::string> skins;
  if (context_.display.shows.third_person) skins.push_back(session.own_avatar().skin);
  for (net::Avatar& avatar : context_.company->others()) skins.push_back(std::move(avatar.skin));
  art_->update(session.pack_url(), skins);
}

// A map may be hard to make out without its pack, so that is worth a question. Skins come at any moment, and get only
// a notice. So does every site once the player has left a question unanswered.
void Downloads::bring_up_new_sites() {
  if (dynamic_cast<const PlayScreen*>(context_.screens.top().get()) == nullptr) return;
  for (const ServerArt::Site& site : art_->sites()) {
    if (art_->answer_for(site.name).has_value() || site.name == last_asked_site_) continue;
    if (site.has_pack && (!last_asked_site_ || art_->answer_for(*last_asked_site_).value_or(false))) {
      last_asked_site_ = site.name;
      return ask_about_site(context_, site);
    }
    if (mentioned_sites_.insert(site.name).second) {
      context_.messages.on_screen.post(
          fmt::format("This server has {} at {}. Esc > Downloads lets you allow them.", uses_of(site), site.name));
    }
  }
}

void Downloads::wear_pack() {
  const std::shared_ptr<const TexturePack> server_pack = art_ ? art_->pack() : nullptr;
  if (!server_pack && !own_pack_) return;
  if (server_pack && own_pack_ && context_.style.pack_file != own_pack_file_)
    context_.messages.tell("The server's textures stay until you leave, or refuse them under Downloads.");

  Style style = own_style();
  own_pack_ = server_pack ? style.pack : nullptr;
  own_pack_file_ = style.pack_file;
  if (server_pack) style.pack = server_pack;
  context_.style = style;
  if (context_.live) context_.live->stage().restyle(std::move(style));
}

}  // namespace softvox::client
