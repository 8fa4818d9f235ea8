// What `set` can reach.

#include "rulesets/peninsula/campaign.hpp"

namespace volley::peninsula {
namespace {

constexpr int most_losses = 1'000'000;

void time_setting(Settings& settings, std::string_view name, Minute& time) {
  settings.text(name, time_text(time), [&time](std::string_view typed) { time = read_time(typed, time); });
}

void note_setting(Settings& settings, std::string_view name, std::string& text) {
  settings.text(name, text, [&text](std::string_view typed) { text = checked_text(typed); });
}

void table_setting(Settings& settings, std::string_view name, std::string& table, Campaign& campaign) {
  settings.text(name, table, [&table, &campaign](std::string_view typed) { table = campaign.table(typed).name; });
}

void command_setting(Settings& settings, std::string_view name, std::string& command, const Campaign& campaign) {
  settings.text(name, command,
                [&command, &campaign](std::string_view typed) { command = campaign.command(typed).name; });
}

void own_settings(Campaign& campaign, std::int64_t now, Settings& settings) {
  Clock& clock = campaign.clock;
  settings.text("clock", time_text(clock.at(now)),
                [&clock, now](std::string_view typed) { clock.set(read_time(typed, clock.at(now)), now); });
  settings.number("ships", campaign.ships, 0, limits::figures);
  settings.number("off-table", campaign.off_table, 0, limits::figures);
  settings.number("allied-units", campaign.losses[Party::allies][Loss::units], 0, most_losses);
  settings.number("allied-militia", campaign.losses[Party::allies][Loss::militia], 0, most_losses);
  settings.number("allied-guerrillas", campaign.losses[Party::allies][Loss::guerrillas], 0, most_losses);
  settings.number("french-units", campaign.losses[Party::french][Loss::units], 0, most_losses);
  settings.number("french-militia", campaign.losses[Party::french][Loss::militia], 0, most_losses);
  settings.number("french-gendarmes", campaign.losses[Party::french][Loss::gendarmes], 0, most_losses);
  settings.choice("ending", static_cast<std::size_t>(campaign.ending), names_of<Ending>,
                  [&campaign, now](std::size_t index) {
                    campaign.ending = static_cast<Ending>(index);
                    if (campaign.ending != Ending::none) {
                      campaign.clock.run(false, now);
                    }
                  });
}

void table_settings(Table& table, Settings& settings) {
  settings.flag("french", table.french);
  settings.number("guerrillas", table.guerrillas, 0, limits::figures);
  settings.number("gendarmes", table.gendarmes, 0, limits::figures);
  settings.number("stalled", table.stalled, 0, limits::figures, [&table](int stands) {
    if (stands > table.guerrillas) {
      refuse("{} has only {} in the open. Set guerrillas first.", table.name, counted(table.guerrillas, "stand"));
    }
    table.stalled = stands;
  });
  settings.flag("harbour", table.harbour);
  settings.choice("country", table.country);
}

void dispatch_settings(Dispatch& dispatch, const Campaign& campaign, Settings& settings) {
  command_setting(settings, "from", dispatch.from, campaign);
  command_setting(settings, "to", dispatch.to, campaign);
  note_setting(settings, "text", dispatch.text);
  time_setting(settings, "sent", dispatch.sent);
  time_setting(settings, "due", dispatch.due);
  settings.flag("captured", dispatch.captured);
  settings.text("delivered", dispatch.delivered ? time_text(*dispatch.delivered) : "no",
                [&dispatch](std::string_view typed) {
                  dispatch.delivered = fold(typed) == "no"
                                           ? std::nullopt
                                           : std::optional(read_time(typed, dispatch.delivered.value_or(dispatch.due)));
                });
}

void ambush_settings(Ambush& ambush, Campaign& campaign, Settings& settings) {
  table_setting(settings, "table", ambush.table, campaign);
  settings.choice("terrain", ambush.terrain);
  note_setting(settings, "site", ambush.site);
  settings.number("guerrillas", ambush.guerrillas, 1, limits::figures);
  time_setting(settings, "laid", ambush.laid);
}

void wait_settings(Wait& wait, Settings& settings) {
  time_setting(settings, "due", wait.due);
  if (wait.guerrillas > 0) {
    settings.number("guerrillas", wait.guerrillas, 1, limits::figures);
  }
}

void voyage_settings(Voyage& voyage, Campaign& campaign, Settings& settings) {
  table_setting(settings, "from", voyage.from, campaign);
  table_setting(settings, "to", voyage.to, campaign);
  settings.number("stands", voyage.stands, 1, limits::figures);
  time_setting(settings, "due", voyage.due);
}

void token_settings(TokenForce& force, Campaign& campaign, Settings& settings) {
  table_setting(settings, "table", force.table, campaign);
  settings.choice("nation", force.nation);
  settings.choice("arm", force.arm);
  settings.number("units", force.units, 1, limits::figures);
  settings.choice("order", static_cast<std::size_t>(force.order), names_of<Order>, [&force](std::size_t index) {
    force.order = static_cast<Order>(index);
    force.zone = force.order == Order::hold ? "" : force.zone;
  });
  settings.text("zone", force.zone, [&force](std::string_view typed) {
    force.zone = checked_text(typed);
    force.order = Order::withdraw;
  });
}

}  // namespace

void Campaign::settings(std::optional<int> unit, std::int64_t now, Settings& settings) {
  // Much of what can be set is secret, and to show the rest would point to what was left out.
  settings.secret = true;
  if (!unit) {
    own_settings(*this, now, settings);
    return;
  }
  const auto [kind, number] = Name::of(*unit);
  switch (kind) {
    case Kind::table:
      table_settings(numbered(tables, number), settings);
      break;
    case Kind::dispatch:
      dispatch_settings(numbered(dispatches, number), *this, settings);
      break;
    case Kind::ambush:
      ambush_settings(numbered(ambushes, number), *this, settings);
      break;
    case Kind::wait:
      wait_settings(numbered(waits, number), settings);
      break;
    case Kind::voyage:
      voyage_settings(numbered(voyages, number), *this, settings);
      break;
    case Kind::token:
      token_settings(numbered(tokens, number), *this, settings);
      break;
  }
}

void Campaign::after_set() {
  for (Table& each : tables) {
    each.stalled = std::min(each.stalled, each.guerrillas);
  }
}

}  // namespace volley::peninsula
