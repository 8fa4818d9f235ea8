// Who is on each table: the French, gendarmes, guerrillas and token forces.

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

struct OccupyVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "occupy", .in_game = {"French troops enter a table", "occupy leon"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the table"); }

  static Action play(Campaign& campaign, Arguments& args) {
    Table& table = table_named(campaign, args);
    if (table.french) {
      args.forbid_unless_forced("The French are already at {}.", table.name);
    }
    return bookkeeping("occupy " + table.name, [&campaign, &table](Dice& /*dice*/) {
      table.french = true;
      Narrative told;
      const std::string deed = "French troops enter " + table.name;
      told.routine("{}.", deed);
      confide(campaign, {{knower(Side::french)}, deed + '.', deed, Narrative::Weight::fair}, told);
      for (const Ambush& ambush : campaign.ambushes) {
        if (ambush.table == table.name) {
          told.routine("Ambush {} awaits them: {}.", short_name(ambush), describe(ambush));
        }
      }
      for (const Voyage& voyage : campaign.voyages) {
        if (voyage.to == table.name) {
          told.routine("Voyage {} cannot land while they stay.", short_name(voyage));
        }
      }
      if (fold(table.name) == name_of(Ending::lisbon)) {
        told.hint(R"(If they take the city itself, "fall lisbon" ends the campaign.)");
      }
      return told;
    });
  }
};

struct VacateVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "vacate",
                                    .in_game = {"the last French command leaves a table", "vacate oporto"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the table"); }

  static Action play(Campaign& campaign, Arguments& args) {
    Table& table = table_named(campaign, args);
    if (!table.french) {
      args.forbid_unless_forced("No French command is at {}.", table.name);
    }
    return bookkeeping("vacate " + table.name, [&campaign, &table](Dice& /*dice*/) {
      table.french = false;
      std::string left = "French leave " + table.name;
      const std::string headline = "The " + left;
      if (!campaign.free_of_french(table)) {
        left += campaign.has_french_troops(table) ? ", but for a token force" : ", but for their gendarmes";
      }
      Narrative told;
      told.routine("The {}.", left);
      return confide(campaign, {{knower(Side::french)}, formatted("the {}.", left), headline}, told);
    });
  }
};

Narrative tell_march(const Campaign& campaign, const std::string& owner, const std::string& stands,
                     std::string_view from, const Table& to) {
  Narrative told;
  told.routine("From {} to {}: {}.", from, to.name, stands);
  const std::string text =
      formatted("{} {} from {} to {}.", stands, stands.ends_with('s') ? "march" : "marches", from, to.name);
  return confide(campaign, {{owner}, text, formatted("A march from {} to {}", from, to.name)}, told);
}

Action send_gendarmes(const Campaign& campaign, Table& from, Table& to, int stands, Arguments& args) {
  if (to.country == Country::portugal) {
    args.forbid_unless_forced("Gendarmes never enter Portugal, where {} lies.", to.name);
  }
  if (stands > from.gendarmes) {
    args.forbid_unless_forced("{} has {}, not {}.", from.name, counted(from.gendarmes, "gendarme stand"), stands);
  }
  return bookkeeping("send gendarmes", [&campaign, &from, &to, stands](Dice& /*dice*/) {
    from.gendarmes = std::max(from.gendarmes - stands, 0);
    add_stands(to.gendarmes, stands);
    return tell_march(campaign, knower(Side::french), counted(stands, "gendarme stand"), from.name, to);
  });
}

/// With no `from`, they come from off table.
Action send_guerrillas(Campaign& campaign, Table* from, Table& to, int stands, Arguments& args) {
  if (from != nullptr) {
    args.forbid_unless_forced(against_taking(*from, stands));
  } else if (stands > campaign.off_table) {
    args.forbid_unless_forced(
        {formatted("The guerrillas have {} off table, not {}.", counted(campaign.off_table, "stand"), stands),
         "To move from a table, name it first."});
  }
  return bookkeeping("send guerrillas", [&campaign, from, &to, stands](Dice& /*dice*/) {
    if (from != nullptr) {
      from->take_guerrillas(stands);
    } else {
      campaign.off_table = std::max(campaign.off_table - stands, 0);
    }
    add_stands(to.guerrillas, stands);
    return tell_march(campaign, guerrillas_knower(campaign), guerrillas_text(stands),
                      from != nullptr ? from->name : "off table", to);
  });
}

struct SendVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "send",
                                    .in_game = {"move guerrillas or gendarmes from one table to another",
                                                "send madrid leon gendarmes=1\nsend leon salamanca guerrillas=2"}};
  static constexpr Number guerrillas = {"guerrillas", "guerrilla stands that go", 1};
  static constexpr Number gendarmes = {"gendarmes", "gendarme stands that go", 1};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.journey()
        .unit("from where, then to where; only the second for guerrillas off table")
        .add(guerrillas)
        .add(gendarmes);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const std::vector<int> numbers = NamedItems(campaign, args, {Kind::table}).numbers(Kind::table);
    const std::optional<int> guerrilla_stands = args.own.number(guerrillas);
    const std::optional<int> gendarme_stands = args.own.number(gendarmes);
    if (guerrilla_stands.has_value() == gendarme_stands.has_value()) {
      refuse("Say who goes, with either guerrillas=N or gendarmes=N.");
    }
    const bool from_off_table = guerrilla_stands && numbers.size() == 1;
    if (numbers.size() != 2 && !from_off_table) {
      refuse("Name the table that they leave, and then the one that they go to.");
    }
    Table* from = from_off_table ? nullptr : &numbered(campaign.tables, numbers[0]);
    Table& to = numbered(campaign.tables, numbers.back());
    if (gendarme_stands) {
      return send_gendarmes(campaign, *from, to, *gendarme_stands, args);
    }
    return send_guerrillas(campaign, from, to, *guerrilla_stands, args);
  }
};

/// All that one side leaves on a table is one force, though it be entered in parts.
bool stand_together(const TokenForce& one, const TokenForce& other) {
  return one.table == other.table && side_of(one.nation) == side_of(other.nation);
}

Objection against_token(const Campaign& campaign, const TokenForce& force) {
  std::vector<std::string> beside;
  int total = force.units;
  bool mixed = false;
  for (const TokenForce& other : campaign.tokens) {
    if (stand_together(force, other)) {
      beside.push_back(short_name(other));
      total += other.units;
      mixed = mixed || other.arm != force.arm;
    }
  }
  const int most = campaign.rules().token_most[force.arm];
  if (mixed) {
    return {formatted("With {} at {}, this {} would be combined arms, and so no token force.", listed(beside),
                      force.table, name_of(force.arm))};
  }
  if (total > most) {
    const std::string counting = beside.empty() ? "" : formatted(", counting {} at {}", listed(beside), force.table);
    return {formatted("A token force has at most {} of {}, not {}{}.", counted(most, "unit"), name_of(force.arm), total,
                      counting)};
  }
  return {};
}

struct TokenVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "token",
                                    .in_game = {"leave a token force on a table, with its default order",
                                                "token leon french units=3\ntoken badajoz british cavalry zone=B"}};
  static constexpr Number units = {"units", "how many units it has", 1};
  static constexpr Text zone = {"zone", "it withdraws towards this deployment zone: zone=B"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the table").choice<Nation>("nation").choice("arm", Arm::infantry);
    words.add(units, "1").choice("order", Order::hold).add(zone);
    words.rest("COMMAND", "the general who leaves it, in place of the nation");
  }

  static std::vector<std::string> known_words() {
    std::vector<std::string> known(names_of<Nation>.begin(), names_of<Nation>.end());
    known.insert(known.end(), names_of<Arm>.begin(), names_of<Arm>.end());
    known.insert(known.end(), names_of<Order>.begin(), names_of<Order>.end());
    return known;
  }

  static Nation read_nation(const Command* general, Words& words) {
    const std::optional<Nation> nation = words.choice<Nation>();
    if (general == nullptr && !nation) {
      refuse("Whose is it? Add the nation: {}. A general will do too.", listed(names_of<Nation>, "or"));
    }
    if (general != nullptr && nation && *nation != general->nation) {
      refuse("{} leads the {}, not the {}. Give the general or the nation.", general->name, title(general->nation),
             title(*nation));
    }
    return nation ? *nation : general->nation;
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const NamedItems names(campaign, args, {Kind::table});
    const GeneralAndTable whose = read_general_and_table(campaign, args, names, known_words());
    const Table& table = whose.table != nullptr ? *whose.table : names.required(campaign.tables, "the table");
    const Nation nation = read_nation(whose.general, args.own);
    const std::string towards = checked_text(args.own.text(zone).value_or(""));
    const Order implied = towards.empty() ? Order::hold : Order::withdraw;
    const TokenForce force = {.table = table.name,
                              .nation = nation,
                              .arm = args.own.choice<Arm>().value_or(Arm::infantry),
                              .units = args.own.number(units).value_or(1),
                              .order = args.own.choice<Order>().value_or(implied),
                              .zone = towards};
    if (force.order == Order::hold && !towards.empty()) {
      refuse("A force that holds withdraws to no zone. Give one order.");
    }
    args.forbid_unless_forced(against_token(campaign, force));
    return bookkeeping("leave a token force", [&campaign, force](Dice& dice) {
      if (std::ranges::any_of(campaign.tokens, [&](const TokenForce& other) { return stand_together(force, other); })) {
        dice.ruling("one-token-force");
      }
      Narrative told;
      told.routine("Token force {}: {}.", short_name(campaign.enter(campaign.tokens, force)),
                   describe(campaign, force));
      const std::string text = formatted("a token force is left: {}.", describe_briefly(force));
      return confide(campaign, {{knower(force.nation)}, text, "A token force is left at " + force.table}, told);
    });
  }
};

}  // namespace

constexpr Verb occupy_verb = campaign_verb<OccupyVerb>();
constexpr Verb vacate_verb = campaign_verb<VacateVerb>();
constexpr Verb send_verb = campaign_verb<SendVerb>();
constexpr Verb token_verb = campaign_verb<TokenVerb>();

}  // namespace volley::peninsula
