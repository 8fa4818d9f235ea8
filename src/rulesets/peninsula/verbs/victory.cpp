// Losses, victory points and the end of the campaign.

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

constexpr Tag allied = {"allied", "nation, for any of the Allies", "nation"};

/// In the order of `Loss`.
constexpr EnumMap<Loss, Number> loss_words = {{Number{"units", "units other than militia; 1 if no number is given", 1},
                                               Number{"militia", "militia units", 1},
                                               Number{"gendarmes", "gendarme stands, on the table named", 1},
                                               Number{"guerrillas", "guerrilla stands, on the table named", 1}}};

/// What one side has lost, and where.
struct Casualties {
  Side side = Side::allies;
  EnumMap<Loss, int> count;
  Table* table = nullptr;
  TokenForce* force = nullptr;
  const Command* general = nullptr;
  std::optional<Nation> nation;

  [[nodiscard]] int units() const { return count[Loss::units] + count[Loss::militia]; }
  [[nodiscard]] int stands() const { return count[Loss::gendarmes] + count[Loss::guerrillas]; }
};

/// Each of several words may say whose the loss is, and they must agree.
Side losing_side(const Casualties& lost, Words& words) {
  EnumMap<Side, bool> meant;
  meant[Side::allies] = words.has(allied) || lost.count[Loss::guerrillas] > 0;
  meant[Side::french] = lost.count[Loss::gendarmes] > 0;
  if (lost.nation) {
    meant[side_of(*lost.nation)] = true;
  }
  if (lost.force != nullptr) {
    meant[side_of(lost.force->nation)] = true;
  }
  if (lost.general != nullptr) {
    meant[side_of(lost.general->nation)] = true;
  }
  if (meant[Side::allies] && meant[Side::french]) {
    refuse("These are losses of both sides. Enter each side's by itself.");
  }
  if (!meant[Side::allies] && !meant[Side::french]) {
    refuse("Whose loss is it? Add the nation: {}. A general will do too.", listed(names_of<Nation>, "or"));
  }
  return meant[Side::french] ? Side::french : Side::allies;
}

Casualties read_casualties(Campaign& campaign, Arguments& args) {
  const NamedItems names(campaign, args, {Kind::table, Kind::token});
  std::vector<std::string> known(names_of<Nation>.begin(), names_of<Nation>.end());
  known.insert(known.end(), names_of<Loss>.begin(), names_of<Loss>.end());
  const GeneralAndTable whose = read_general_and_table(campaign, args, names, std::move(known));
  Casualties lost = {.table = whose.table, .force = names.one_of(campaign.tokens), .general = whose.general};
  for (const Loss loss : all_of<Loss>) {
    lost.count[loss] = args.own.number(loss_words[loss]).value_or(0);
  }
  if (lost.units() + lost.stands() == 0) {
    lost.count[Loss::units] = 1;
  }
  lost.nation = args.own.choice<Nation>();
  lost.side = losing_side(lost, args.own);
  if (lost.force != nullptr &&
      (lost.stands() > 0 || (lost.table != nullptr && lost.table->name != lost.force->table))) {
    refuse("Enter the losses of the token force {} by themselves.", short_name(*lost.force));
  }
  if (lost.force != nullptr && lost.units() > lost.force->units) {
    args.forbid_unless_forced("{} has only {}.", short_name(*lost.force), counted(lost.force->units, "unit"));
  }
  if (lost.stands() > 0) {
    const Table& table =
        lost.table != nullptr ? *lost.table : names.required(campaign.tables, "the table where they fell");
    if (lost.count[Loss::gendarmes] > table.gendarmes || lost.count[Loss::guerrillas] > table.guerrillas) {
      args.forbid_unless_forced("{} has {} and {} in the open.", table.name, counted(table.gendarmes, "gendarme stand"),
                                guerrillas_text(table.guerrillas));
    }
  }
  return lost;
}

/// Takes the fallen off their table or token force, and tells the umpire what follows from that.
void remove_fallen(Campaign& campaign, const Casualties& lost, Narrative& told) {
  if (lost.force != nullptr) {
    TokenForce& force = *lost.force;
    force.units -= lost.units();
    const std::string state = force.units > 0 ? formatted("has {} left", counted(force.units, "unit")) : "is no more";
    told.add(Narrative::Kind::routine, Narrative::Audience::umpire, formatted("{} {}.", short_name(force), state));
    confide({knower(force.nation)}, formatted("The token force at {} {}.", force.table, state), told);
    if (force.units <= 0) {
      strike_off(campaign.tokens, force.number);
    }
    return;
  }
  if (lost.table != nullptr) {
    lost.table->gendarmes = std::max(lost.table->gendarmes - lost.count[Loss::gendarmes], 0);
  }
  const int guerrillas = lost.count[Loss::guerrillas];
  if (guerrillas == 0) {
    return;
  }
  lost.table->take_exposed_guerrillas(guerrillas);
  const Wait& wait = campaign.enter(campaign.waits, {.command = campaign.guerrilla_leader,
                                                     .guerrillas = guerrillas,
                                                     .due = campaign.clock.last() + campaign.rules().guerrilla_wait});
  const std::string may_return = "The guerrillas may return at " + time_text(wait.due);
  told.add(Narrative::Kind::routine, Narrative::Audience::umpire, formatted("{} ({}).", may_return, short_name(wait)));
  confide({guerrillas_knower(campaign)}, may_return + '.', told);
}

/// Those who know where the loss was: its side, and whoever had the troops.
std::vector<std::string> losers_of(const Campaign& campaign, const Casualties& lost) {
  std::vector<std::string> losers = {knower(lost.side)};
  if (lost.general != nullptr) {
    losers.push_back(knower_named(lost.general->name));
  }
  if (lost.nation || lost.force != nullptr) {
    losers.push_back(knower(lost.nation ? *lost.nation : lost.force->nation));
  }
  if (lost.count[Loss::guerrillas] > 0) {
    losers.push_back(guerrillas_knower(campaign));
  }
  return losers;
}

/// The losers are told it in full, and all others without the general and the place.
void tell_loss(const Campaign& campaign, const Casualties& lost, const std::string& troops, Narrative& told) {
  using Audience = Narrative::Audience;
  const std::vector<std::string> losers = losers_of(campaign, lost);
  const std::string place = lost.table != nullptr ? " at " + lost.table->name : "";
  const std::string open = formatted("the {} lose {}", capitalised(name_of(lost.side)), troops);
  const std::string full =
      (lost.general != nullptr ? formatted("{} loses {}", lost.general->name, troops) : open) + place;
  const auto add = [&](Narrative::Kind kind, Audience audience, std::string text) {
    told.add({.kind = kind,
              .audience = audience,
              .text = std::move(text),
              .knowers = losers,
              .weight = lost.units() > 1 ? Narrative::Weight::great : Narrative::Weight::fair});
  };
  const std::string time = time_text(campaign.clock.last());
  add(Narrative::Kind::routine, Audience::umpire, capitalised(open) + place + '.');
  add(Narrative::Kind::routine, Audience::players, capitalised(open) + '.');
  told.paragraph();
  add(Narrative::Kind::story, Audience::umpire, formatted("At {}, {}.", time, full));
  add(Narrative::Kind::story, Audience::players, formatted("At {}, {}.", time, open));
  add(Narrative::Kind::headline, Audience::umpire, capitalised(full));
  add(Narrative::Kind::headline, Audience::players, capitalised(open));
  told.fight();
}

/// Both sides know what was lost, but the place would show where the French are.
void count_losses(Campaign& campaign, const Casualties& lost, Dice& dice, Narrative& told) {
  constexpr EnumMap<Loss, std::string_view> nouns = {{"unit", "militia unit", "gendarme stand", "guerrilla stand"}};
  std::vector<std::string> parts;
  for (const Loss loss : all_of<Loss>) {
    if (lost.count[loss] > 0) {
      const double each = campaign.rules().points[loss];
      campaign.losses[lost.side][loss] += lost.count[loss];
      parts.push_back(counted(lost.count[loss], nouns[loss]));
      dice.note("Points for {}, at {} each: {}", parts.back(), points_text(each), points_text(each * lost.count[loss]));
    }
  }
  tell_loss(campaign, lost, listed(parts), told);
}

struct LostVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "lost",
      .in_game = {"enter what has been eliminated, and score it",
                  "lost french\nlost soult\nlost spanish units=2 militia=1\nlost leon guerrillas=2"}};
  static constexpr bool in_secret = false;

  static void words(const Rulebook& book, Vocabulary& words) {
    words.choice<Nation>("nation").add(allied).unit("the table, or the token force");
    words.rest("COMMAND", "the general whose troops they were, in place of the nation");
    for (const Loss loss : all_of<Loss>) {
      words.add(loss_words[loss], points_text(book.get<CampaignTables>().points[loss]) + " each");
    }
  }

  static Action play(Campaign& campaign, Arguments& args) {
    return bookkeeping("losses", [&campaign, lost = read_casualties(campaign, args), now = args.now](Dice& dice) {
      campaign.clock.announce(now);
      Narrative told;
      count_losses(campaign, lost, dice, told);
      remove_fallen(campaign, lost, told);
      return told.routine("Points: {}.", campaign.score());
    });
  }
};

Action finish(Campaign& campaign, Ending ending, std::int64_t now) {
  return bookkeeping("the end", [&campaign, ending, now](Dice& /*dice*/) {
    campaign.end_with(ending, now);
    Narrative told(formatted("The clock stops at {}.", time_text(campaign.clock.last())));
    if (ending == Ending::points) {
      return told.headline(Narrative::Weight::final, "The campaign ends");
    }
    return told.headline(Narrative::Weight::final, "{} falls", capitalised(name_of(ending)));
  });
}

struct FallVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "fall",
      .in_game = {"declare the fall of Madrid or Lisbon, which ends the campaign", "fall madrid\nfall lisbon"}};
  static constexpr bool in_secret = false;

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.rest("CITY", "madrid or lisbon"); }

  static Action play(Campaign& campaign, Arguments& args) {
    const std::optional<Ending> city = from_name<Ending>(fold(args.own.rest()));
    if (city != Ending::madrid && city != Ending::lisbon) {
      refuse("Only the fall of a capital ends the campaign. Type \"fall madrid\" or \"fall lisbon\".");
    }
    return finish(campaign, *city, args.now);
  }
};

struct EndVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "end", .in_game = {"end the campaign on victory points", "end"}};
  static constexpr bool in_secret = false;

  static Action play(Campaign& campaign, Arguments& args) { return finish(campaign, Ending::points, args.now); }
};

}  // namespace

constexpr Verb lost_verb = campaign_verb<LostVerb>();
constexpr Verb fall_verb = campaign_verb<FallVerb>();
constexpr Verb end_verb = campaign_verb<EndVerb>();

}  // namespace volley::peninsula
