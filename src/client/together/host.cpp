#include "client/together/host.h"

#include "saves/served_world.h"

namespace softvox::client {
namespace {

std::unique_ptr<net::Listener> listen_for_friends(const std::string& address) {
  try {
    return std::make_unique<net::Listener>(address, net::kDefaultPort);
  } catch (const Error&) {
    return std::make_unique<net::Listener>(address, 0);
  }
}

}  // namespace

Host::Host(Context& context, const std::string& address, const std::string& name)
    : target_(context.live->target()),
      service_(listen_for_friends(address), context.live->stage().saved(),
               {.name = target_.file().stem().string(),
                .records = server_records_file(target_.file()),
                .log = [](const std::string&) {},
                .alarm = [&messages = context.messages](const std::string& line) { messages.alarm(line); }}),
      self_(service_.server().connect_host(name)) {}

Events Host::tick(Game& /*game*/, Input input) {
  service_.move_records_to(server_records_file(target_.file()));
  for (const std::string& line : std::exchange(unsaid_, {})) service_.server().say(*self_, line);
  Events events = service_.tick(input);
  reader_.feed(std::exchange(self_->outbox, {}));
  while (const std::optional<net::ServerPacket> packet = reader_.next(self_->agreed)) roster_.hear(*packet);
  return events;
}

}  // namespace softvox::client
