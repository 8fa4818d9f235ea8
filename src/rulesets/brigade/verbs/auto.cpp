// `auto`: the referee plays a side, or the whole battle.

#include <algorithm>

#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/telling.hpp"
#include "rulesets/brigade/solo/player.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

namespace volley::brigade {
namespace {

constexpr Tag enemy_word = {"enemy", "play this turn for every brigade that is not on the first side"};

struct Outcome {
  int turns = 0;
  std::optional<std::string> winner{};
};

void outcome_fields(const Outcome& outcome, Record& record) {
  record.add("turns", outcome.turns);
  record.add("winner", outcome.winner);
}

std::int64_t all_failures(const Battle& battle) {
  std::int64_t failures = 0;
  for (const Brigade& brigade : battle.groups) {
    failures += brigade.all_failures;
  }
  return failures;
}

int count_level(const Battle& battle, const std::vector<UnitId>& units, Level level) {
  return static_cast<int>(std::ranges::count(units, level, [&](UnitId unit) { return battle.units[unit].level; }));
}

/// For the screen: a line for each turn in which a stage changed, or the first shot or blow fell.
class Chronicle {
 public:
  explicit Chronicle(const Battle& battle) : battle_(&battle), last_(battle) {}

  void end_turn(Dice& dice) {
    std::vector<std::string> events;
    for (const GroupId index : last_.groups.ids()) {
      const Brigade& now = battle_->groups[index];
      if (now.stage != last_.groups[index].stage) {
        events.push_back(now.stage == Stage::fresh ? now.name + " deployed"
                                                   : formatted("{} now {}", now.name, name_of(now.stage)));
      }
    }
    const auto first = [&](bool& seen, bool Unit::Turn::* flag, std::string_view event) {
      if (!seen && std::ranges::any_of(battle_->units, flag, &Unit::turn)) {
        seen = true;
        events.emplace_back(event);
      }
    };
    first(fired_, &Unit::Turn::fired, "shots fired");
    first(fought_, &Unit::Turn::fought, "melee joined");
    if (!events.empty()) {
      lines_.line().routine("Turn {}: {}.", battle_->turn, join(events, "; "));
    }
    Narrative changes;
    tell_changes(last_, *battle_, changes);
    if (!changes.empty()) {
      dice.note("{}", changes.text());
    }
    last_ = *battle_;
  }

  void tell(int turns, Narrative& told) const {
    told.routine("{} after {}.", battle_->decided() ? "Decided" : "Undecided", counted(turns, "turn")).add(lines_);
    for (const GroupId index : battle_->groups.ids()) {
      const Brigade& brigade = battle_->groups[index];
      const std::vector<UnitId> units = battle_->units_of(index);
      told.line().routine("{} ended {}: {} steady, {}, {} running.", leading(brigade.name), name_of(brigade.stage),
                          count_level(*battle_, units, Level::steady),
                          counted(count_level(*battle_, units, Level::mob), "mob"),
                          count_level(*battle_, units, Level::running));
    }
  }

 private:
  const Battle* battle_;
  Battle last_;
  Narrative lines_;
  bool fired_ = false;
  bool fought_ = false;
};

/// Returns how many turns it played.
int play_whole(Battle& battle, Tale* tale, Dice& dice, Narrative& told) {
  Chronicle chronicle(battle);
  Player clash(battle, dice, {.tale = tale});
  const std::int64_t failures_before = all_failures(battle);
  bool within_limit = true;
  const int turns = clash.play_out([&] {
    chronicle.end_turn(dice);
    // Any failure may bring a saving throw. Half the limit leaves room for the turn that passes it.
    const std::int64_t throws = clash.throws() + all_failures(battle) - failures_before;
    within_limit = throws * battle.tables->throw_weight < most_throws / 2;
    return within_limit;
  });
  chronicle.tell(turns, told);
  if (!within_limit && !battle.decided()) {
    told.line().routine("The referee stopped at the limit of throws for one command.");
    told.hint(R"(Type "next" and "auto" to play on.)");
  }
  return turns;
}

void play_part(Battle& battle, const std::vector<GroupId>& brigades, Tale* tale, Dice& dice, Narrative& told) {
  const Battle before = battle;
  IdList<UnitId, std::vector<std::string>> deeds;
  deeds.all.resize(battle.units.size());
  Player(battle, dice, {.deeds = &deeds, .tale = tale}).play_turn(brigades);
  Story account;
  for (const UnitId unit : deeds.ids()) {
    if (!deeds[unit].empty()) {
      account.add(battle.units[unit].name, join(deeds[unit], "; "));
    }
  }
  const std::string done = account.text("\n");
  if (done.empty()) {
    tell_changes(before, battle, told);
    told.routine("They have nothing more to do this turn.");
    return;
  }
  told.routine("They have taken their turn.");
  tell_changes(before, battle, told);
  for (const std::string_view sentence : split(done, '\n')) {
    told.line().routine("{}", sentence);
  }
}

std::vector<GroupId> brigades_named(const Battle& battle, Words& words) {
  std::vector<GroupId> named;
  for (const Name* name : names_apart(words)) {
    if (name->unit) {
      refuse("The referee plays whole brigades. Type: auto {}", battle.group_of(*name->unit).name);
    }
    named.push_back(*name->group);
  }
  for (const GroupId brigade : battle.groups.ids()) {
    if (words.has(enemy_word) && battle.groups[brigade].side != first_side && std::ranges::count(named, brigade) == 0) {
      named.push_back(brigade);
    }
  }
  return named;
}

struct AutoVerb {
  static constexpr VerbInfo info = {
      .name = "auto",
      .in_game = {"the referee plays the clash to its end, or one side's turn", "auto\nauto 30\nauto enemy\nauto red"}};

  static void words(const Rulebook& book, Vocabulary& words) {
    simulation_words(book, words.unit("play this turn for one brigade").add(enemy_word));
  }

  static Action play(Battle& battle, Arguments& args) {
    const std::vector<GroupId> brigades = brigades_named(battle, args.own);
    const std::optional<Inches> apart = check_clash(battle, args);
    std::vector<std::string> names;
    names.reserve(brigades.size());
    for (const GroupId brigade : brigades) {
      names.push_back(battle.groups[brigade].name);
    }
    const auto act = [&battle, brigades, apart, is_kept = !args.odds](Dice& dice, Narrative& told) {
      if (apart && brigades.empty()) {
        battle.place_all(*apart);
      } else if (apart) {
        // A solo player gives the range each turn, while his melees go on.
        battle.line_up(*apart);
      }
      Tale tale(battle);
      Tale* const wanted = is_kept && dice.recording() ? &tale : nullptr;
      int turns = 1;
      if (brigades.empty()) {
        turns = play_whole(battle, wanted, dice, told);
      } else {
        play_part(battle, brigades, wanted, dice, told);
      }
      if (wanted != nullptr) {
        told.add(tale.finish());
      }
      return Outcome{turns, battle.overview().winner};
    };
    const std::string what = names.empty() ? "the clash" : formatted("turn {} for {}", battle.turn, listed(names));
    Action made = with_result(formatted("the referee plays {}, from {}\" apart", what, apart.value_or(battle.gap())),
                              act, outcome_fields);
    made.brief = true;
    return made;
  }
};

}  // namespace

constexpr Verb auto_verb = verb_of<AutoVerb, Battle>;

}  // namespace volley::brigade
