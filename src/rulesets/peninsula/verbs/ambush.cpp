// Laying, springing and lifting ambushes.

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/rules/guerrillas.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

struct HideVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "hide",
      .in_game = {"lay a guerrilla ambush", "hide leon woods\nhide salamanca hills guerrillas=2 site=ford"}};
  static constexpr Number stands = {"guerrillas", "stands that hide together", 1};
  static constexpr Text site = {"site", "your own note of the spot: site=north-wood"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the table").choice<Terrain>("terrain").add(stands, "1").add(site);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    Table& table = table_named(campaign, args);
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
    args.forbid_unless_forced(against_taking(table, ambush.guerrillas));
    return bookkeeping("lay an ambush", [&campaign, &table, ambush](Dice& /*dice*/) {
      table.take_guerrillas(ambush.guerrillas);
      Narrative told;
      told.routine("Ambush {}: {}.", short_name(campaign.enter(campaign.ambushes, ambush)), describe(ambush));
      told.hint("Hide a slip there and take the figures off.");
      return confide(campaign,
                     {{guerrillas_knower(campaign)},
                      formatted("{} lays an ambush: {}.", campaign.guerrilla_leader, describe(ambush)),
                      "An ambush is laid at " + ambush.table},
                     told);
    });
  }
};

/// The ambush that is named, or the only one on the table that is named.
Ambush chosen_ambush(const Campaign& campaign, const NamedItems& names) {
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

/// The figures go on the table whether it works or not, so any French there see them.
Event springing_of(const Campaign& campaign, const Ambush& ambush, bool sprung) {
  Event event = {{guerrillas_knower(campaign)},
                 formatted("an ambush by {} in the {} at {} {}.", guerrillas_text(ambush.guerrillas),
                           name_of(ambush.terrain), ambush.table, sprung ? "is sprung" : "miscarries"),
                 formatted("An ambush {} at {}", sprung ? "is sprung" : "fails", ambush.table),
                 Narrative::Weight::fair};
  if (!campaign.free_of_french(campaign.table(ambush.table))) {
    event.knowers.push_back(knower(Side::french));
  }
  return event;
}

struct AmbushVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "ambush",
                                    .alone = {"spring a guerrilla ambush", "ambush\nambush gendarmes=1"},
                                    .in_game = {"spring an ambush that was laid with hide", "ambush leon\nambush a2"}};
  static constexpr Number gendarmes = {"gendarmes", "gendarme stands on the table"};
  struct Request {
    int gendarmes = 0;
    int umpire = 0;
    /// Only in a game.
    std::optional<Ambush> ambush{};
    /// The game has ambushes laid, and this roll springs none of them.
    bool passes_over_laid = false;
  };
  using Result = bool;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the ambush, or its table");
    } else {
      words.add(gendarmes, "0");
    }
    words.umpire("each check");
  }

  static bool rule(const Rulebook& book, const Request& request, Dice& dice) {
    return spring_ambush(book.get<GuerrillaTables>(), request.gendarmes, request.umpire, dice);
  }

  static void fields(const Request& /*request*/, bool sprung, Record& record) { record.add("sprung", sprung); }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {formatted("ambush{}, with {} on the table", request.ambush ? " by " + describe(*request.ambush) : "",
                      request.gendarmes == 0 ? "no gendarmes" : counted(request.gendarmes, "gendarme stand")),
            {{"sprung", "that the ambush is sprung"}}};
  }

  static Request read(const Rulebook& /*book*/, Arguments& args) {
    return {args.own.number(gendarmes).value_or(0), args.own.umpire()};
  }

  static void tell(const Request& request, bool sprung, Narrative& told) {
    if (sprung) {
      told.routine("The ambush is sprung. Place the guerrillas: they act in the coming Allied phase.");
    } else {
      told.routine("The ambush fails. Place the guerrillas: they only defend, and miss the coming Allied phase.");
    }
    if (request.passes_over_laid) {
      told.hint(
          R"(This was only a roll. To spring an ambush that is laid, name it or its table: "status" lists them.)");
    }
    // A game logs a roll that names no ambush, too.
    told.keep_secret();
  }

  static void supply_unnamed(const Campaign& campaign, const Arguments& /*args*/, Request& request) {
    request.passes_over_laid = !campaign.ambushes.empty();
  }

  static Request supply(const Campaign& campaign, Arguments& args) {
    const Ambush ambush = chosen_ambush(campaign, NamedItems(campaign, args, {Kind::table, Kind::ambush}));
    return {campaign.table(ambush.table).gendarmes, args.own.umpire(), ambush};
  }

  static void apply(Campaign& campaign, const Request& request, bool sprung, Dice& /*dice*/, Narrative& told) {
    const Ambush& ambush = *request.ambush;
    come_out(campaign, ambush);
    tell(request, sprung, told);
    confide(campaign, springing_of(campaign, ambush, sprung), told);
    if (!sprung) {
      Table& table = campaign.table(ambush.table);
      table.stalled += ambush.guerrillas;
      told.hint(R"(Type "next {}" after it.)", short_name(table));
    }
  }
};

struct RecallVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "recall", .in_game = {"lift an ambush unsprung, or take up a token force", "recall a1\nrecall k1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the ambush or token force"); }

  static Action play(Campaign& campaign, Arguments& args) {
    const NamedItems names(campaign, args, {Kind::ambush, Kind::token});
    if (args.own.names().size() != 1) {
      refuse("Name one ambush or one token force. \"status\" lists the names.");
    }
    if (const TokenForce* named_force = names.one_of(campaign.tokens)) {
      return bookkeeping("recall a token force", [&campaign, force = *named_force](Dice& /*dice*/) {
        strike_off(campaign.tokens, force.number);
        Narrative told;
        told.routine("The {} token force {} at {} is taken up.", title(force.nation), short_name(force), force.table);
        const std::string text = formatted("the {} take up their token force at {}.", title(force.nation), force.table);
        return confide(campaign, {{knower(force.nation)}, text, "A token force leaves " + force.table}, told);
      });
    }
    return bookkeeping("lift an ambush", [&campaign, ambush = *names.one_of(campaign.ambushes)](Dice& /*dice*/) {
      come_out(campaign, ambush);
      Narrative told;
      told.routine("Ambush {} is lifted. Put {} back at {}.", short_name(ambush), guerrillas_text(ambush.guerrillas),
                   ambush.table);
      const std::string text = formatted("{} lifts an ambush: {}.", campaign.guerrilla_leader, describe(ambush));
      return confide(campaign, {{guerrillas_knower(campaign)}, text, "An ambush is lifted at " + ambush.table}, told);
    });
  }
};

}  // namespace

constexpr Verb hide_verb = campaign_verb<HideVerb>();
constexpr Verb ambush_verb = campaign_verb<AmbushVerb>();
constexpr Verb recall_verb = campaign_verb<RecallVerb>();

}  // namespace volley::peninsula
