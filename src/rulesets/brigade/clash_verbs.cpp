// `auto` and `simulate`: the referee plays a side, or the whole battle.

#include <algorithm>

#include "rulesets/brigade/account.hpp"
#include "rulesets/brigade/clash.hpp"
#include "rulesets/brigade/deed.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

constexpr Tag enemy_word = {"enemy", "play this turn for every brigade that is not on the first side"};

struct Outcome {
  int turns = 0;
  std::optional<std::string> winner{};
  std::string account{};
};

void outcome_fields(const Outcome& outcome, Record& record) {
  record.add("turns", outcome.turns);
  record.add("winner", outcome.winner);
}

/// Returns the distance typed, at which to draw up the sides afresh.
std::optional<Inches> check_clash(const Battle& battle, Said& said) {
  if (battle.sides.size() != 2) {
    forbid("The referee can play a clash of two sides, and this game has {}. Give each brigade a side in the roster.",
           battle.sides.size());
  }
  object_if_over(battle, said);
  return said.own.range();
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
    for (std::size_t index = 0; index < last_.brigades.size(); ++index) {
      const Brigade& now = battle_->brigades[index];
      if (now.stage != last_.brigades[index].stage) {
        events.push_back(now.stage == Stage::fresh ? now.name + " deployed"
                                                   : fmt::format("{} now {}", now.name, name_of(now.stage)));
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
      lines_ += fmt::format("\nTurn {}: {}.", battle_->turn, join(events, "; "));
    }
    if (const std::string changes = tell_changes(last_, *battle_); !changes.empty()) {
      dice.note("{}", changes);
    }
    last_ = *battle_;
  }

  [[nodiscard]] std::string text(int turns) const {
    std::string told =
        fmt::format("{} after {}.{}", battle_->decided() ? "Decided" : "Undecided", counted(turns, "turn"), lines_);
    for (int index = 0; index < std::ssize(battle_->brigades); ++index) {
      const Brigade& brigade = battle_->brigades[index];
      const std::vector<int> units = battle_->members(index);
      told += fmt::format("\n{} ended {}: {} steady, {}, {} running.", capitalised(brigade.name),
                          name_of(brigade.stage), count_level(*battle_, units, Level::steady),
                          counted(count_level(*battle_, units, Level::mob), "mob"),
                          count_level(*battle_, units, Level::running));
    }
    return told;
  }

 private:
  const Battle* battle_;
  Battle last_;
  std::string lines_;
  bool fired_ = false;
  bool fought_ = false;
};

Outcome play_whole(Battle& battle, Dice& dice) {
  Chronicle chronicle(battle);
  const int turns = Clash(battle, dice, {}).play_out([&] { chronicle.end_turn(dice); });
  return {.turns = turns, .account = chronicle.text(turns)};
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
  const std::string done = account.text("\n");
  if (done.empty()) {
    return {.turns = 1,
            .account = sentences({tell_changes(before, battle), "They have nothing more to do this turn."})};
  }
  return {.turns = 1,
          .account = sentences({"They have taken their turn.", tell_changes(before, battle)}) + '\n' + done};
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

Question play_auto(Battle& battle, Said& said) {
  const std::vector<int> brigades = brigades_named(battle, said.own);
  const std::optional<Inches> apart = check_clash(battle, said);
  std::vector<std::string> names;
  names.reserve(brigades.size());
  for (const int brigade : brigades) {
    names.push_back(battle.brigades[brigade].name);
  }
  Question asked = action(
      fmt::format("the referee plays {}, from {}\" apart",
                  names.empty() ? "the clash" : fmt::format("turn {} for {}", battle.turn, listed(names)),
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

Simulation simulation(const Game& game, Said& said) {
  const auto& start = static_cast<const Battle&>(game);
  const std::optional<Inches> apart = check_clash(start, said);
  const auto endings = std::make_shared<const std::array<std::string, 4>>(std::array<std::string, 4>{
      fmt::format("won: {} routed", start.sides[1]), fmt::format("lost: {} routed", start.sides[0]),
      "drawn: both routed", fmt::format("undecided after {}", counted(start.book().get<Tactics>().turns, "turn"))});
  return {.heading = fmt::format("{} against {}, from {}\" apart", start.sides[0], start.sides[1],
                                 apart.value_or(start.gap())),
          .side = start.sides[0],
          .measures = {"turns", "losses", "morale", "failures", "enemy_losses", "enemy_morale", "enemy_failures"},
          .play = [apart, endings](Game& copy, Dice& dice, std::vector<std::string>* commands) {
            auto& battle = static_cast<Battle&>(copy);
            if (apart) {
              battle.place_all(*apart);
            }
            if (apart && commands != nullptr) {
              commands->push_back(fmt::format("set distance={}", *apart));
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
