// Who is on each table: the French, gendarmes, guerrillas and token forces.

#include "rulesets/peninsula/desk.hpp"

namespace volley::peninsula {
namespace {

constexpr Number guerrillas = {"guerrillas", "guerrilla stands that go", 1};
constexpr Number gendarmes = {"gendarmes", "gendarme stands that go", 1};
constexpr Number units = {"units", "how many units it has", 1};
constexpr Text zone = {"zone", "it withdraws towards this deployment zone: zone=B"};

void table_word(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the table"); }

Action play_occupy(Campaign& campaign, Arguments& args) {
  Table& table = Names(args, {Kind::table}).required(campaign.tables, "the table");
  if (table.french) {
    args.forbid_unless_forced("The French are already at {}.", table.name);
  }
  return bookkeeping("occupy " + table.name, [&campaign, &table](Dice& /*dice*/) {
    table.french = true;
    Narrative told;
    told.fact("French troops enter {}.", table.name);
    for (const Ambush& ambush : campaign.ambushes) {
      if (ambush.table == table.name) {
        told.fact("Ambush {} awaits them: {}.", short_name(ambush), describe(ambush));
      }
    }
    for (const Voyage& voyage : campaign.voyages) {
      if (voyage.to == table.name) {
        told.fact("Voyage {} cannot land while they stay.", short_name(voyage));
      }
    }
    return told;
  });
}

Action play_vacate(Campaign& campaign, Arguments& args) {
  Table& table = Names(args, {Kind::table}).required(campaign.tables, "the table");
  if (!table.french) {
    args.forbid_unless_forced("No French command is at {}.", table.name);
  }
  return bookkeeping("vacate " + table.name, [&campaign, &table](Dice& /*dice*/) {
    table.french = false;
    return formatted("The French leave {}{}.", table.name,
                     campaign.has_french_troops(table) ? ", but for a token force"
                     : table.gendarmes > 0             ? ", but for their gendarmes"
                                                       : "");
  });
}

Action send_gendarmes(Table& from, Table& to, int stands, Arguments& args) {
  if (to.country == Country::portugal) {
    args.forbid_unless_forced("Gendarmes never enter Portugal, where {} lies.", to.name);
  }
  if (stands > from.gendarmes) {
    args.forbid_unless_forced("{} has {}, not {}.", from.name, counted(from.gendarmes, "gendarme stand"), stands);
  }
  return bookkeeping("send gendarmes", [&from, &to, stands](Dice& /*dice*/) {
    from.gendarmes = std::max(from.gendarmes - stands, 0);
    add_stands(to.gendarmes, stands);
    return formatted("From {} to {}: {}.", from.name, to.name, counted(stands, "gendarme stand"));
  });
}

/// With no `from`, they come from off table.
Action send_guerrillas(Campaign& campaign, Table* from, Table& to, int stands, Arguments& args) {
  if (from != nullptr) {
    object_unless_free(*from, stands, args);
  } else if (stands > campaign.off_table) {
    args.forbid_unless_forced(
        {formatted("Off table there are {} guerrilla stands, not {}.", campaign.off_table, stands),
         "To move from a table, name it first."});
  }
  return bookkeeping("send guerrillas", [&campaign, from, &to, stands](Dice& /*dice*/) {
    if (from != nullptr) {
      take_guerrillas(*from, stands);
    } else {
      campaign.off_table = std::max(campaign.off_table - stands, 0);
    }
    add_stands(to.guerrillas, stands);
    return formatted("From {} to {}: {}.", from != nullptr ? from->name : "off table", to.name,
                     guerrillas_text(stands));
  });
}

Action play_send(Campaign& campaign, Arguments& args) {
  const std::vector<int> numbers = Names(args, {Kind::table}).all(Kind::table);
  const std::optional<int> bands = args.own.number(guerrillas);
  const std::optional<int> police = args.own.number(gendarmes);
  if (bands.has_value() == police.has_value()) {
    refuse("Say who goes, with either guerrillas=N or gendarmes=N.");
  }
  if (numbers.size() != 2 && (numbers.size() != 1 || police)) {
    refuse("Name the table that they leave, and then the one that they go to.");
  }
  Table* from = numbers.size() == 2 ? &numbered(campaign.tables, numbers[0]) : nullptr;
  Table& to = numbered(campaign.tables, numbers.back());
  return police ? send_gendarmes(*from, to, *police, args) : send_guerrillas(campaign, from, to, *bands, args);
}

/// All that one side leaves on a table is one force, though it be entered in parts.
bool stand_together(const TokenForce& one, const TokenForce& other) {
  return one.table == other.table && party_of(one.nation) == party_of(other.nation);
}

void check_is_token(const Campaign& campaign, const TokenForce& force, Arguments& args) {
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
    args.forbid_unless_forced("With {} at {}, this {} would be combined arms, and so no token force.", listed(beside),
                              force.table, name_of(force.arm));
  } else if (total > most) {
    const std::string counting = beside.empty() ? "" : formatted(", counting {} at {}", listed(beside), force.table);
    args.forbid_unless_forced("A token force has at most {} of {}, not {}{}.", counted(most, "unit"),
                              name_of(force.arm), total, counting);
  }
}

Action play_token(Campaign& campaign, Arguments& args) {
  const Table& table = Names(args, {Kind::table}).required(campaign.tables, "the table");
  const std::optional<Nation> nation = args.own.choice<Nation>();
  if (!nation) {
    refuse("Whose is it? Add the nation: {}.", listed(names_of<Nation>, "or"));
  }
  const std::string towards = checked_text(args.own.text(zone).value_or(""));
  const TokenForce force = {.table = table.name,
                            .nation = *nation,
                            .arm = args.own.choice<Arm>().value_or(Arm::infantry),
                            .units = args.own.number(units).value_or(1),
                            .order = args.own.choice<Order>().value_or(towards.empty() ? Order::hold : Order::withdraw),
                            .zone = towards};
  if (force.order == Order::hold && !towards.empty()) {
    refuse("A force that holds withdraws to no zone. Give one order.");
  }
  check_is_token(campaign, force, args);
  return bookkeeping("leave a token force", [&campaign, force](Dice& dice) {
    if (std::ranges::any_of(campaign.tokens, [&](const TokenForce& other) { return stand_together(force, other); })) {
      dice.ruling("one-token-force");
    }
    return formatted("Token force {}: {}.", short_name(campaign.enter(campaign.tokens, force)),
                     describe(campaign, force));
  });
}

}  // namespace

constexpr Verb occupy_verb = {.name = "occupy",
                              .about = "French troops enter a table",
                              .examples = "occupy leon",
                              .words = table_word,
                              .play = in_secret<play_occupy>};

constexpr Verb vacate_verb = {.name = "vacate",
                              .about = "the last French command leaves a table",
                              .examples = "vacate oporto",
                              .words = table_word,
                              .play = in_secret<play_vacate>};

constexpr Verb send_verb = {.name = "send",
                            .about = "move guerrillas or gendarmes from one table to another",
                            .examples = "send madrid leon gendarmes=1\nsend leon salamanca guerrillas=2",
                            .words =
                                [](const Rulebook& /*book*/, Vocabulary& words) {
                                  words.unit("from where, then to where; only the second for guerrillas off table");
                                  words.add(guerrillas).add(gendarmes);
                                },
                            .play = in_secret<play_send>};

constexpr Verb token_verb = {.name = "token",
                             .about = "leave a token force on a table, with its default order",
                             .examples = "token leon french units=3\ntoken badajoz british cavalry zone=B",
                             .words =
                                 [](const Rulebook& /*book*/, Vocabulary& words) {
                                   words.unit("the table").choice<Nation>("nation").choice("arm", Arm::infantry);
                                   words.add(units, "1").choice("order", Order::hold).add(zone);
                                 },
                             .play = in_secret<play_token>};

}  // namespace volley::peninsula
