// Laying, springing and lifting ambushes.

#include "rulesets/peninsula/desk.hpp"
#include "rulesets/peninsula/guerrilla_verbs.hpp"

namespace volley::peninsula {
namespace {

constexpr Number stands = {"guerrillas", "stands that hide together", 1};
constexpr Text site = {"site", "your own note of the spot: site=north-wood"};

Action play_hide(Campaign& campaign, Arguments& args) {
  Table& table = Names(args, {Kind::table}).required(campaign.tables, "the table");
  const std::optional<Terrain> terrain = args.own.choice<Terrain>();
  if (!terrain) {
    refuse("Say where they hide: {}.", listed(names_of<Terrain>, "or"));
  }
  const Ambush ambush = {.table = table.name,
                         .terrain = *terrain,
                         .site = checked_text(args.own.text(site).value_or("")),
                         .guerrillas = args.own.number(stands).value_or(1),
                         .laid = campaign.clock.at(args.now)};
  if (campaign.has_french_troops(table)) {
    args.forbid_unless_forced("An ambush needs a table with no French but gendarmes, and {} has French troops.",
                              table.name);
  }
  object_unless_free(table, ambush.guerrillas, args);
  return bookkeeping("lay an ambush", [&campaign, &table, ambush](Dice& /*dice*/) {
    take_guerrillas(table, ambush.guerrillas);
    Narrative told;
    told.fact("Ambush {}: {}.", short_name(campaign.enter(campaign.ambushes, ambush)), describe(ambush));
    told.hint("Hide a slip there and take the figures off.");
    return told;
  });
}

/// The one that is named, or the only one on the table that is named.
Ambush chosen_ambush(Campaign& campaign, const Names& names) {
  const Table* table = names.one_of(campaign.tables);
  if (const Ambush* ambush = names.one_of(campaign.ambushes)) {
    if (table != nullptr && table->name != ambush->table) {
      refuse("{} lies at {}, not at {}. Name only the ambush.", short_name(*ambush), ambush->table, table->name);
    }
    return *ambush;
  }
  const std::string& name = names.required(campaign.tables, "the ambush or its table").name;
  std::vector<std::string> there;
  for (const Ambush& ambush : campaign.ambushes) {
    if (ambush.table == name) {
      there.push_back(short_name(ambush));
    }
  }
  if (there.empty()) {
    forbid("No ambush lies at {}. Lay one with \"hide\".", name);
  }
  if (there.size() > 1) {
    refuse("Several ambushes lie at {}. Name one: {}.", name, listed(there, "or"));
  }
  return *std::ranges::find(campaign.ambushes, name, &Ambush::table);
}

void come_out(Campaign& campaign, const Ambush& ambush) {
  add_stands(campaign.table(ambush.table).guerrillas, ambush.guerrillas);
  strike_off(campaign.ambushes, ambush.number);
}

Action play_ambush(Campaign& campaign, Arguments& args) {
  const Ambush ambush = chosen_ambush(campaign, Names(args, {Kind::table, Kind::ambush}));
  Table& table = campaign.table(ambush.table);
  const auto& tables = campaign.book().get<GuerrillaTables>();
  const Action springing = tracked(
      formatted("ambush by {}, with {} on the table", describe(ambush), counted(table.gendarmes, "gendarme stand")),
      [&tables, gendarmes = table.gendarmes, umpire = args.own.umpire()](Dice& dice) {
        return spring_ambush(tables, gendarmes, umpire, dice);
      },
      ambush_fields,
      [&campaign, &table, ambush](bool sprung, Dice& /*dice*/) {
        come_out(campaign, ambush);
        table.stalled += sprung ? 0 : ambush.guerrillas;
        Narrative told = tell_ambush(sprung);
        if (!sprung) {
          told.hint(R"(Type "next {}" after it.)", short_name(table));
        }
        return told;
      });
  return with_ambush_stakes(springing);
}

Action play_recall(Campaign& campaign, Arguments& args) {
  const Names names(args, {Kind::ambush, Kind::token});
  if (names.all(Kind::ambush).size() + names.all(Kind::token).size() != 1) {
    refuse("Name one ambush or one token force. \"status\" lists the names.");
  }
  if (const TokenForce* named_force = names.one_of(campaign.tokens)) {
    return bookkeeping("recall a token force", [&campaign, force = *named_force](Dice& /*dice*/) {
      strike_off(campaign.tokens, force.number);
      return formatted("The {} token force {} at {} is taken up.", title(force.nation), short_name(force), force.table);
    });
  }
  return bookkeeping("lift an ambush", [&campaign, ambush = *names.one_of(campaign.ambushes)](Dice& /*dice*/) {
    come_out(campaign, ambush);
    return formatted("Ambush {} is lifted. Put {} back at {}.", short_name(ambush), guerrillas_text(ambush.guerrillas),
                     ambush.table);
  });
}

}  // namespace

constexpr Verb hide_verb = {
    .name = "hide",
    .about = "lay a guerrilla ambush",
    .examples = "hide leon woods\nhide salamanca hills guerrillas=2 site=ford",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the table").choice<Terrain>("terrain").add(stands, "1").add(site); },
    .play = in_secret<play_hide>};

constexpr Verb tracked_ambush_verb = {
    .name = "ambush",
    .about = "spring an ambush that was laid with hide",
    .examples = "ambush leon\nambush a2",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the ambush, or its table").umpire("each check"); },
    .play = in_secret<play_ambush>};

constexpr Verb recall_verb = {
    .name = "recall",
    .about = "lift an ambush unsprung, or take up a token force",
    .examples = "recall a1\nrecall k1",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the ambush or token force"); },
    .play = in_secret<play_recall>};

}  // namespace volley::peninsula
