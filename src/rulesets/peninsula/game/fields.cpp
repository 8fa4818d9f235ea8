// What is saved, listed, set and read from a roster.
//
// No player's log shows any `set`, even of a value that he can see: to show those would point to what was left out.

#include <stdexcept>

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/post.hpp"

namespace volley::peninsula {
namespace {

constexpr int most_losses = 1'000'000;

/// A time is saved and listed in minutes, but typed and shown as on the clock.
void time_field(Fields& f, std::string_view key, Minute& time, bool secret = false) {
  f(key, time).fixed().secret(secret);
  f.derived(key, [&time] { return time_text(time); }).unlisted().on_set([&time](const std::string& typed) {
    time = read_time(typed, time);
  });
}

/// The same for a time that may not have come.
void delivery_field(Fields& f, std::string_view key, Dispatch& dispatch, bool secret) {
  std::optional<Minute>& time = dispatch.delivered;
  f(key, time).fixed().secret(secret);
  f.derived(key, [&] { return time ? time_text(*time) : "no"; }).unlisted().on_set([&](const std::string& typed) {
    time = fold(typed) == "no" ? std::nullopt : std::optional(read_time(typed, time.value_or(dispatch.due)));
  });
}

// What `set` does with each sort of text.

auto as_free_text(std::string& text) {
  return [&text](const std::string& typed) { text = checked_text(typed); };
}

auto as_table(const Campaign& campaign, std::string& name) {
  return [&campaign, &name](const std::string& typed) { name = campaign.table(typed).name; };
}

auto as_command(const Campaign& campaign, std::string& name) {
  return [&campaign, &name](const std::string& typed) { name = campaign.command(typed).name; };
}

void item_fields(const Campaign& campaign, Table& table, Fields& f) {
  const bool french_unseen = f.view().players && !f.view().sees(knower(Side::french));
  const bool guerrillas_unseen = f.view().players && !f.view().sees(guerrillas_knower(campaign));
  f("name", table.name).fixed();
  f("country", table.country).from_roster();
  f("harbour", table.harbour).from_roster();
  f("french", table.french).from_roster().secret(french_unseen);
  f("guerrillas", table.guerrillas).range(0, limits::figures).from_roster().secret(guerrillas_unseen);
  f("gendarmes", table.gendarmes).range(0, limits::figures).from_roster().secret(french_unseen);
  f("stalled", table.stalled).range(0, limits::figures).secret(guerrillas_unseen).on_set([&table](int stands) {
    if (stands > table.guerrillas) {
      refuse("{} has only {} in the open. Set guerrillas first.", table.name, counted(table.guerrillas, "stand"));
    }
    table.stalled = stands;
  });
}

void copy_fields(const Dispatch* copy, Fields& f) {
  f.derived("from", [copy] { return copy->from; });
  f.derived("to", [copy] { return copy->to; });
  f.derived("sent", [copy] { return copy->sent; });
  f.derived("text", [copy] { return copy->text; });
}

void item_fields(const Campaign& campaign, Dispatch& dispatch, Fields& f) {
  const bool sent = is_sent_by(f.view(), dispatch);
  const bool read = is_read_by(campaign, f.view(), dispatch);
  f("from", dispatch.from).on_set(as_command(campaign, dispatch.from));
  f("to", dispatch.to).on_set(as_command(campaign, dispatch.to));
  f("route", dispatch.route).secret(!sent);
  f("text", dispatch.text).on_set(as_free_text(dispatch.text));
  time_field(f, "sent", dispatch.sent);
  time_field(f, "due", dispatch.due, true);
  f("captured", dispatch.captured).secret(!read);
  delivery_field(f, "delivered", dispatch, !read);
  f("encloses", dispatch.encloses).fixed().secret();
  f.derived_list("copies", [&campaign, &dispatch] { return enclosures(campaign, dispatch); }, copy_fields);
}

void item_fields(const Campaign& campaign, Ambush& ambush, Fields& f) {
  f("table", ambush.table).on_set(as_table(campaign, ambush.table));
  f("terrain", ambush.terrain);
  f("site", ambush.site).on_set(as_free_text(ambush.site));
  f("guerrillas", ambush.guerrillas).range(1, limits::figures);
  time_field(f, "laid", ambush.laid);
}

void item_fields(const Campaign& /*campaign*/, Wait& wait, Fields& f) {
  f("why", wait.why).fixed();
  f("command", wait.command).fixed();
  f("guerrillas", wait.guerrillas).range(1, limits::figures).fixed(wait.guerrillas == 0);
  time_field(f, "due", wait.due);
}

void item_fields(const Campaign& campaign, Voyage& voyage, Fields& f) {
  f("from", voyage.from).on_set(as_table(campaign, voyage.from));
  f("to", voyage.to).on_set(as_table(campaign, voyage.to));
  f("stands", voyage.stands).range(1, limits::figures);
  time_field(f, "due", voyage.due);
}

void item_fields(const Campaign& campaign, TokenForce& force, Fields& f) {
  f("table", force.table).on_set(as_table(campaign, force.table));
  f("nation", force.nation);
  f("arm", force.arm);
  f("units", force.units).range(1, limits::figures);
  f("order", force.order).on_set([&force](Order order) {
    force.order = order;
    force.zone = order == Order::hold ? "" : force.zone;
  });
  f("zone", force.zone).on_set([&force](const std::string& typed) {
    force.zone = checked_text(typed);
    force.order = Order::withdraw;
  });
}

// Whether a player's view lists an item.

bool is_known(const Campaign& /*campaign*/, const View& /*view*/, const Table& /*table*/) { return true; }
bool is_known(const Campaign& campaign, const View& view, const Dispatch& dispatch) {
  return is_sent_by(view, dispatch) || is_read_by(campaign, view, dispatch);
}
bool is_known(const Campaign& campaign, const View& view, const Ambush& /*ambush*/) {
  return view.sees(guerrillas_knower(campaign));
}
bool is_known(const Campaign& /*campaign*/, const View& view, const Wait& wait) {
  return view.sees(knower_named(wait.command));
}
bool is_known(const Campaign& /*campaign*/, const View& view, const Voyage& /*voyage*/) {
  return view.sees(knower(Side::allies));
}
bool is_known(const Campaign& /*campaign*/, const View& view, const TokenForce& force) {
  return view.sees(knower(force.nation));
}

void loss_fields(EnumMap<Side, EnumMap<Loss, int>>& losses, Fields& f) {
  f.object("allies", [&lost = losses[Side::allies]](Fields& inner) {
    inner("units", lost[Loss::units]).set_as("allied-units").range(0, most_losses);
    inner("militia", lost[Loss::militia]).set_as("allied-militia").range(0, most_losses);
    inner("gendarmes", lost[Loss::gendarmes]).fixed();
    inner("guerrillas", lost[Loss::guerrillas]).set_as("allied-guerrillas").range(0, most_losses);
  });
  f.object("french", [&lost = losses[Side::french]](Fields& inner) {
    inner("units", lost[Loss::units]).set_as("french-units").range(0, most_losses);
    inner("militia", lost[Loss::militia]).set_as("french-militia").range(0, most_losses);
    inner("gendarmes", lost[Loss::gendarmes]).set_as("french-gendarmes").range(0, most_losses);
    inner("guerrillas", lost[Loss::guerrillas]).fixed();
  });
}

void command_fields(Command& command, Fields& f) {
  f("name", command.name);
  f("nation", command.nation);
}

void clock_fields(Clock& clock, Fields& f) {
  const std::int64_t now = f.view().now;
  f("clock", clock).internal();
  f.derived("clock", [&clock, now] { return time_text(clock.at(now)); })
      .unlisted()
      .on_set([&clock, now](const std::string& typed) { clock.set(read_time(typed, clock.at(now)), now); });
  f.derived("minutes", [&clock, now] { return clock.at(now); });
  f.derived("running", [&clock] { return clock.running(); });
}

}  // namespace

void Campaign::unit_fields(UnitId id, Fields& f) {
  f.set_in_secret(true);
  const auto [kind, number] = labels()[id];
  // Even an item's owner has no name for it, since its number would show how many others there are.
  f.all_secret(kind != Kind::table);
  switch (kind) {
    case Kind::table:
      return item_fields(*this, numbered(tables, number), f);
    case Kind::dispatch:
      return item_fields(*this, numbered(dispatches, number), f);
    case Kind::ambush:
      return item_fields(*this, numbered(ambushes, number), f);
    case Kind::wait:
      return item_fields(*this, numbered(waits, number), f);
    case Kind::voyage:
      return item_fields(*this, numbered(voyages, number), f);
    case Kind::token:
      return item_fields(*this, numbered(tokens, number), f);
  }
}

void Campaign::fields(Fields& f) {
  f.set_in_secret(true);
  clock_fields(clock, f);
  f("ending", ending).on_set([this, now = f.view().now](Ending typed) { end_with(typed, now); });
  f.derived("points", [this] { return EnumMap<Side, double>{{points(Side::allies), points(Side::french)}}; });
  f.object("losses", [this](Fields& inner) { loss_fields(losses, inner); });
  f.list("commands", commands, command_fields);
  f("guerrilla-leader", guerrilla_leader).internal();
  const View& view = f.view();
  const bool ships_unseen = !view.sees(knower(Side::allies));
  f("ships", ships).range(0, limits::figures).secret(ships_unseen);
  f.derived("ships-free", [this] { return ships_free(); }).secret(ships_unseen);

  const auto numbered_fields = [this](auto& item, Fields& inner) {
    inner.all_secret(inner.view().players && !is_known(*this, inner.view(), item));
    inner("number", item.number).secret(item.kind != Kind::table);
    item_fields(*this, item, inner);
  };
  const bool for_nobody = view.eyes.empty();
  const bool guerrillas_unseen = !view.sees(guerrillas_knower(*this));
  f.list("voyages", voyages, numbered_fields).secret(ships_unseen);
  f.list("waits", waits, numbered_fields).secret(for_nobody);
  f.list("tokens", tokens, numbered_fields).secret(for_nobody);
  f.list("tables", tables, numbered_fields);
  f.list("dispatches", dispatches, numbered_fields).secret(for_nobody);
  f.list("ambushes", ambushes, numbered_fields).secret(guerrillas_unseen);
  f("off-table", off_table).range(0, limits::figures).secret(guerrillas_unseen);
  f("issued", issued).internal();
}

void Campaign::after_load() {
  for (const Dispatch& dispatch : dispatches) {
    if (dispatch.encloses && numbered(dispatches, *dispatch.encloses).number >= dispatch.number) {
      throw std::invalid_argument("a dispatch carries a copy of a later one");
    }
  }
}

void Campaign::after_set() {
  for (Table& each : tables) {
    each.stalled = std::min(each.stalled, each.guerrillas);
  }
}

}  // namespace volley::peninsula
