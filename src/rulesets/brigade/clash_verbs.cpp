// `auto` and `simulate`: the referee plays a side, or the whole battle.

#include <algorithm>
#include <numeric>

#include "rulesets/brigade/account.hpp"
#include "rulesets/brigade/clash.hpp"
#include "rulesets/brigade/deed.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

constexpr Tag enemy_word = {"enemy", "play this turn for every brigade that is not on the first side"};

/// For one simulated clash, its units times its turns. The greatest roster fits with the built-in tactics.
constexpr std::int64_t most_unit_turns = 100'000;

struct Outcome {
  int turns = 0;
  std::optional<std::string> winner{};
  Narrative account{};
};

void outcome_fields(const Outcome& outcome, Record& record) {
  record.add("turns", outcome.turns);
  record.add("winner", outcome.winner);
}

/// Returns the distance typed, at which to draw up the sides afresh.
std::optional<Inches> check_clash(const Battle& battle, Arguments& args) {
  if (battle.sides.size() != 2) {
    forbid("The referee can play a clash of two sides, and this game has {}. Give each brigade a side in the roster.",
           battle.sides.size());
  }
  object_if_over(battle, args);
  return args.own.range();
}

/// Refuses a clash of which one turn could pass the limit on throws.
void check_turn(const Battle& battle) {
  std::vector<int> all(battle.brigades.size());
  std::iota(all.begin(), all.end(), 0);
  check_throws(*battle.tables,
               (std::ssize(battle.units) * throws_a_turn(*battle.tables)) + throws_on_deploying(battle, all),
               "Use fewer units or failures, or fewer dice in the house rules.");
}

void check_length(const Battle& battle) {
  const int turns = battle.book().get<Tactics>().turns;
  const std::int64_t most = most_unit_turns / (std::ssize(battle.units) * battle.tables->throw_weight);
  if (turns > most) {
    refuse(
        "With {} and these dice, the limit for a simulated clash is {}, not {}. Lower tactics.turns in a house file.",
        counted(std::ssize(battle.units), "unit"), counted(most, "turn"), turns);
  }
}

std::int64_t all_failures(const Battle& battle) {
  std::int64_t failures = 0;
  for (const Brigade& brigade : battle.brigades) {
    failures += brigade.all_failures;
  }
  return failures;
}

int count_level(const Battle& battle, const std::vector<int>& units, Level level) {
  return static_cast<int>(std::ranges::count(units, level, [&](int unit) { return battle.units[unit].level; }));
}

/// Writes a line for each turn in which a stage changed, or the first shot or blow fell.
class Chronicle {
 public:
  explicit Chronicle(const Battle& battle) : battle_(&battle), last_(battle) {}

  void end_turn(Dice& dice) {
    std::vector<std::string> events;
    Narrative::Kind kind = Narrative::Kind::fact;
    for (std::size_t index = 0; index < last_.brigades.size(); ++index) {
      const Brigade& now = battle_->brigades[index];
      if (now.stage != last_.brigades[index].stage) {
        events.push_back(now.stage == Stage::fresh ? now.name + " deployed"
                                                   : formatted("{} now {}", now.name, name_of(now.stage)));
        kind = now.stage == Stage::fresh ? kind : Narrative::Kind::decisive;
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
      lines_.line().add(kind, Narrative::Audience::all, formatted("Turn {}: {}.", battle_->turn, join(events, "; ")));
    }
    Narrative changes;
    tell_changes(last_, *battle_, changes);
    if (!changes.empty()) {
      dice.note("{}", changes.text());
    }
    last_ = *battle_;
  }

  void tell(int turns, Narrative& told) const {
    told.fact("{} after {}.", battle_->decided() ? "Decided" : "Undecided", counted(turns, "turn")).add(lines_);
    for (int index = 0; index < std::ssize(battle_->brigades); ++index) {
      const Brigade& brigade = battle_->brigades[index];
      const std::vector<int> units = battle_->members(index);
      told.line().fact("{} ended {}: {} steady, {}, {} running.", leading(brigade.name), name_of(brigade.stage),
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

Outcome play_whole(Battle& battle, Dice& dice) {
  Chronicle chronicle(battle);
  Clash clash(battle, dice, {});
  const std::int64_t failures_before = all_failures(battle);
  bool within_limit = true;
  Outcome outcome;
  outcome.turns = clash.play_out([&] {
    chronicle.end_turn(dice);
    // Any failure may bring a saving throw. Half the limit leaves room for the turn that passes it.
    const std::int64_t throws = clash.throws() + all_failures(battle) - failures_before;
    within_limit = throws * battle.tables->throw_weight < most_throws / 2;
    return within_limit;
  });
  chronicle.tell(outcome.turns, outcome.account);
  if (!within_limit && !battle.decided()) {
    outcome.account.line().routine("The referee stopped at the limit of throws for one command.");
    outcome.account.hint(R"(Type "next" and "auto" to play on.)");
  }
  return outcome;
}

Outcome play_part(Battle& battle, const std::vector<int>& brigades, Dice& dice) {
  const Battle before = battle;
  std::vector<std::vector<std::string>> deeds(battle.units.size());
  Clash(battle, dice, {.deeds = &deeds}).play_turn(brigades);
  Story account;
  for (std::size_t unit = 0; unit < deeds.size(); ++unit) {
    if (!deeds[unit].empty()) {
      account.add(battle.units[unit].name, join(deeds[unit], "; "));
    }
  }
  Outcome outcome = {.turns = 1};
  const std::string done = account.text("\n");
  if (done.empty()) {
    tell_changes(before, battle, outcome.account);
    outcome.account.routine("They have nothing more to do this turn.");
    return outcome;
  }
  outcome.account.routine("They have taken their turn.");
  tell_changes(before, battle, outcome.account);
  for (const std::string_view sentence : split(done, '\n')) {
    outcome.account.line().fact("{}", sentence);
  }
  return outcome;
}

std::vector<int> brigades_named(const Battle& battle, Words& words) {
  const std::vector<int> ids = words.units();
  std::vector<int> named;
  for (const int id : ids) {
    if (!battle.brigade_named(id)) {
      refuse("The referee plays whole brigades. Type: auto {}", battle.brigades[battle.units[id].brigade].name);
    }
    named.push_back(*battle.brigade_named(id));
  }
  for (int brigade = 0; words.has(enemy_word) && brigade < std::ssize(battle.brigades); ++brigade) {
    if (battle.brigades[brigade].side != 0 && std::ranges::count(named, brigade) == 0) {
      named.push_back(brigade);
    }
  }
  return named;
}

Action play_auto(Battle& battle, Arguments& args) {
  const std::vector<int> brigades = brigades_named(battle, args.own);
  const std::optional<Inches> apart = check_clash(battle, args);
  check_turn(battle);
  std::vector<std::string> names;
  names.reserve(brigades.size());
  for (const int brigade : brigades) {
    names.push_back(battle.brigades[brigade].name);
  }
  Action asked = action(
      formatted("the referee plays {}, from {}\" apart",
                names.empty() ? "the clash" : formatted("turn {} for {}", battle.turn, listed(names)),
                apart.value_or(battle.gap())),
      [&battle, brigades, apart](Dice& dice) {
        if (apart && brigades.empty()) {
          battle.place_all(*apart);
        } else if (apart) {
          // A solo player gives the range each turn, while his melees go on.
          battle.line_up(*apart);
        }
        Outcome outcome = brigades.empty() ? play_whole(battle, dice) : play_part(battle, brigades, dice);
        if (const std::optional<int> side = battle.winner()) {
          outcome.winner = battle.sides[*side];
        }
        return outcome;
      },
      outcome_fields, [](const Outcome& outcome) { return outcome.account; });
  asked.brief = true;
  return asked;
}

/// `endings` are each side's win, then a rout of both, then no decision.
Run measure(const Battle& battle, int turns, const std::array<std::string, 4>& endings) {
  std::array<int, 2> losses{};
  std::array<int, 2> morale{};
  std::array<int, 2> failures{};
  for (int unit = 0; unit < std::ssize(battle.units); ++unit) {
    losses[battle.side_of(unit)] += battle.units[unit].level == Level::steady ? 0 : 1;
  }
  for (const Brigade& brigade : battle.brigades) {
    morale[brigade.side] += static_cast<int>(Stage::routed) - static_cast<int>(std::max(brigade.stage, Stage::fresh));
    failures[brigade.side] += brigade.all_failures;
  }
  const std::optional<int> winner = battle.winner();
  return {.won = winner == 0,
          .ending = endings[winner.value_or(battle.decided() ? 2 : 3)],
          .measures = {turns, losses[0], morale[0], failures[0], losses[1], morale[1], failures[1]}};
}

}  // namespace

void simulation_words(const Rulebook& /*book*/, Vocabulary& words) {
  words.range("inches between the sides, to draw them up afresh");
}

Simulation simulation(const Game& game, Arguments& args) {
  const auto& start = static_cast<const Battle&>(game);
  const std::optional<Inches> apart = check_clash(start, args);
  check_turn(start);
  check_length(start);
  const auto endings = std::make_shared<const std::array<std::string, 4>>(std::array<std::string, 4>{
      formatted("won: {} routed", start.sides[1]), formatted("lost: {} routed", start.sides[0]), "drawn: both routed",
      formatted("undecided after {}", counted(start.book().get<Tactics>().turns, "turn"))});
  return {.heading =
              formatted("{} against {}, from {}\" apart", start.sides[0], start.sides[1], apart.value_or(start.gap())),
          .side = start.sides[0],
          .measures = {"turns", "losses", "morale", "failures", "enemy_losses", "enemy_morale", "enemy_failures"},
          .play = [apart, endings](Game& copy, Dice& dice, std::vector<std::string>* commands) {
            auto& battle = static_cast<Battle&>(copy);
            if (apart) {
              battle.place_all(*apart);
            }
            if (apart && commands != nullptr) {
              commands->push_back(formatted("set distance={}", *apart));
            }
            return measure(battle, Clash(battle, dice, {.commands = commands}).play_out(), *endings);
          }};
}

constexpr Verb auto_verb = {.name = "auto",
                            .about = "the referee plays the clash to its end, or one side's turn",
                            .examples = "auto\nauto 30\nauto enemy\nauto red",
                            .words =
                                [](const Rulebook& book, Vocabulary& words) {
                                  simulation_words(book, words.unit("play this turn for one brigade").add(enemy_word));
                                },
                            .play = on<Battle, play_auto>};

}  // namespace volley::brigade
