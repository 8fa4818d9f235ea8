// Setting up a game, and moving its turn on.

#include <algorithm>

#include "rulesets/1812/game_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

/// How far `next` may skip.
enum class Skip { fire, melee, turn };
constexpr auto names(Skip /*unused*/) { return named("fire", "melee", "turn"); }

/// `what` is thrown for: "initiative".
Party throw_for(const Battle& battle, std::string_view what, Dice& dice) {
  const std::string first = formatted("{}, {}", what, battle.armies[Party::first].name);
  const std::string second = formatted("{}, {}", what, battle.armies[Party::second].name);
  return throw_off(battle.tables(), {{first, second}}, dice);
}

void throw_for_actions(Battle& battle, Dice& dice) {
  const Strength army = battle.strength(battle.acting());
  if (army.lost + army.captured > 0 && army.stands > battle.tables().large_over) {
    dice.ruling("army-size");
  }
  battle.actions = throw_actions(battle.tables(), army.stands, dice);
}

Phase phase_after(Phase phase) {
  return phase == Phase::melee ? Phase::first_moves : static_cast<Phase>(static_cast<int>(phase) + 1);
}

bool opens_with_a_throw(Phase phase) { return phase == Phase::first_moves || phase == Phase::first_fires; }

void enter(Battle& battle, Phase phase, Dice& dice) {
  if (phase == Phase::first_moves || battle.phase == Phase::setup) {
    battle.start_turn();
  }
  battle.phase = phase;
  battle.actions.reset();
  if (opens_with_a_throw(phase)) {
    battle.initiative = throw_for(battle, phase == Phase::first_moves ? "initiative" : "first fire", dice);
  }
}

/// Whether it is the end of the hand to hand in which an army broke.
bool is_last_step(const Battle& battle) { return battle.any_broken() && !battle.ended; }

void go_on(Battle& battle, std::optional<Phase> skip_to, Dice& dice) {
  if (is_last_step(battle)) {
    dice.ruling("simultaneous");
    battle.ended = true;
    return;
  }
  if (skip_to || !battle.moving() || battle.actions) {
    if (battle.actions > 0) {
      dice.note("{} not used.", counted(*battle.actions, "action"));
    }
    if (skip_to && (battle.phase == Phase::first_moves || battle.phase == Phase::first_fires)) {
      dice.note("{} had not yet {}.", battle.armies[enemy_of(battle.acting())].name,
                battle.moving() ? "moved" : "shot");
    }
    enter(battle, skip_to.value_or(phase_after(battle.phase)), dice);
  }
  if (battle.moving()) {
    throw_for_actions(battle, dice);
  }
}

struct Progress {
  int turn = 0;
  Phase phase = Phase::setup;
  std::optional<std::string> army{};
  std::optional<int> actions{};
};

void progress_fields(const Progress& now, Record& record) {
  record.add("turn", now.turn);
  record.add("phase", now.phase);
  record.add("army", now.army);
  record.add("actions", now.actions);
}

/// Whether the army's dice for actions show it to be larger than it looks.
bool dice_betray_size(const Battle& battle, Party army) {
  const int most = battle.tables().large_over;
  return battle.strength(army).stands > most && battle.known_strength(army).stands <= most;
}

/// `thrown_off` if the armies have just thrown for who goes first.
Narrative tell_turn(const Battle& battle, bool thrown_off) {
  Narrative told;
  if (battle.actions && dice_betray_size(battle, battle.acting())) {
    told.hide_working();
  }
  if (battle.ended) {
    return told.fact("The fighting is over.");
  }
  told.routine("Turn {}.", battle.turn);
  if (thrown_off) {
    told.fact("{} goes to {}.", battle.shooting() ? "First fire" : "The initiative",
              battle.armies[battle.initiative].name);
  }
  tell_due(battle, told);
  return told;
}

/// The turn does not end while a fight that the game knows of is unfought.
void check_fights_done(const Battle& battle, Arguments& args) {
  const Stand* first = nullptr;
  std::vector<std::string> fights;
  for (const Stand& stand : battle.stands) {
    const bool told_with_foe = stand.foe && *stand.foe < battle.number_of(stand);
    if (battle.owes_a_fight(stand) && !told_with_foe) {
      first = first == nullptr ? &stand : first;
      fights.push_back(stand.name + (stand.foe ? " with " + battle.stands.at(*stand.foe).name : " (in contact)"));
    }
  }
  if (first == nullptr || battle.phase == Phase::setup) {
    return;
  }
  std::string cure = formatted(R"(Type {}"melee {} {}".)", battle.phase == Phase::melee ? "" : R"("next melee", then )",
                               first->short_name, first->foe ? battle.stands.at(*first->foe).short_name : "ENEMY");
  if (!first->foe) {
    cure += formatted(R"( If it touches no enemy now, type "set {} contact=no".)", first->short_name);
  }
  args.forbid_unless_forced({formatted("Hand to hand is still to be fought this turn: {}.", join(fights)), cure});
}

Phase phase_of(Skip skip) {
  constexpr EnumMap<Skip, Phase> phases = {{Phase::first_fires, Phase::melee, Phase::first_moves}};
  return phases[skip];
}

Action play_next(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const std::optional<Skip> skip = args.own.choice<Skip>();
  const std::optional<Phase> skip_to = skip ? std::optional(phase_of(*skip)) : std::nullopt;
  if (skip && skip != Skip::turn && *skip_to <= battle.phase) {
    args.forbid_unless_forced(
        {formatted("This turn has already reached its {}.", name_of(*skip)), R"(Type "next" or "next turn".)"});
  }
  const Phase goal = skip_to.value_or(phase_after(battle.phase));
  if (goal == Phase::first_moves) {
    check_fights_done(battle, args);
  }
  const bool throws_off = opens_with_a_throw(goal) && (skip_to || !battle.moving() || battle.actions);
  return action(
      with_words("next", args),
      [&battle, skip_to](Dice& dice) {
        go_on(battle, skip_to, dice);
        const bool by_turns = battle.moving() || battle.shooting();
        return Progress{battle.turn, battle.phase,
                        by_turns ? std::optional(battle.armies[battle.acting()].name) : std::nullopt, battle.actions};
      },
      progress_fields, [&battle, throws_off](const Progress& /*now*/) { return tell_turn(battle, throws_off); });
}

Action play_initiative(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const bool is_due = opens_with_a_throw(phase_after(battle.phase)) && !is_last_step(battle);
  if (!is_due) {
    object_out_of_turn(battle, "No throw for initiative is due.", args);
  } else if (battle.phase == Phase::melee) {
    check_fights_done(battle, args);
  }
  return action(
      "initiative",
      [&battle, is_due](Dice& dice) {
        if (is_due) {
          enter(battle, phase_after(battle.phase), dice);
        } else {
          battle.initiative = throw_for(battle, "initiative", dice);
        }
        return battle.initiative;
      },
      initiative_fields, [&battle](Party /*winner*/) { return tell_turn(battle, true); });
}

/// With none of the game's names but some other word, the question is about no army in the game.
bool is_about_another_army(const Arguments& args) {
  return std::ranges::any_of(args.own.all,
                             [](const Words::Typed& each) { return each.word->kind != Word::Kind::unit; });
}

std::optional<Party> named_army(const Battle& battle, Arguments& args) {
  if (args.own.all.empty()) {
    return std::nullopt;
  }
  const int number = args.own.unit("an army");
  return battle.army_numbered(number) ? battle.army_numbered(number) : battle.stands[number].army;
}

Action play_orders(Battle& battle, Arguments& args) {
  if (is_about_another_army(args)) {
    return orders_verb.ask(battle.book(), args);
  }
  check_game(battle, args);
  const Party army = named_army(battle, args).value_or(battle.acting());
  // Naming the other army in the first one's move hands the move over.
  const bool hands_over = battle.phase == Phase::first_moves && army != battle.acting() && battle.actions;
  if (!hands_over && (!battle.moving() || army != battle.acting() || battle.actions)) {
    object_out_of_turn(battle, "No throw for their actions is due.", args);
  }
  const int size = battle.strength(army).stands;
  return tracked(
      "actions, " + battle.armies[army].name,
      [&tables = battle.tables(), size](Dice& dice) { return throw_actions(tables, size, dice); }, orders_fields,
      [&battle, army](int actions, Dice& /*dice*/) {
        if (battle.phase == Phase::setup) {
          battle.start_turn();
        }
        battle.phase = army == battle.initiative ? Phase::first_moves : Phase::second_moves;
        battle.actions = actions;
        battle.reckon();
        return tell_turn(battle, false);
      });
}

Action play_morale(Battle& battle, Arguments& args) {
  if (is_about_another_army(args)) {
    return morale_verb.ask(battle.book(), args);
  }
  const auto to_go = [&](Party army) { return battle.morale(army).breaks_at - battle.morale(army).losses; };
  const Party army = named_army(battle, args).value_or(std::ranges::min(all_of<Party>, {}, to_go));
  // It is not logged: its sums would tell the players the army's size.
  return looking(question(
      "morale, " + battle.armies[army].name,
      [&battle, army](Dice& dice) { return reckon_morale(battle.tables(), battle.strength(army), dice); },
      morale_fields,
      [&battle, army](const Morale& /*morale*/) {
        return battle.tell_losses(army, {}) + ' ' + battle.tell_losses(enemy_of(army), {});
      }));
}

void check_not_begun(const Battle& battle, Arguments& args) {
  if (battle.phase != Phase::setup) {
    args.forbid_unless_forced("The battle has begun, and setting up is over.");
  }
}

Action play_weather(Battle& battle, Arguments& args) {
  check_not_begun(battle, args);
  const ArmyTables& tables = battle.tables();
  return tracked(
      "weather", [&tables](Dice& dice) { return sky_of(tables, throw_weather(tables, dice)); }, sky_fields,
      [&battle](const Sky& sky, Dice& /*dice*/) {
        battle.weather = sky.weather;
        return tell_sky(sky);
      });
}

Narrative tell_opening(const Battle& battle) {
  Narrative told(tell_sky(sky_of(battle.tables(), battle.weather.value())));
  const Due due = battle.due();
  return battle.ended ? told : told.fact("{}", due.fact).hint("{}", due.hint);
}

Action play_setup(Battle& battle, Arguments& args) {
  check_not_begun(battle, args);
  if (std::ranges::count(battle.stands, Place::hidden, &Stand::place) > 0) {
    args.forbid_unless_forced(
        {"The defender has already hidden stands.", R"(Take that back with "undo" or "reveal" first.)"});
  }
  return tracked(
      "setting up",
      [&battle](Dice& dice) {
        return Opening{sky_of(battle.tables(), throw_weather(battle.tables(), dice)),
                       throw_for(battle, "attack", dice)};
      },
      opening_fields,
      [&battle, forced = args.force](const Opening& opening, Dice& /*dice*/) {
        battle.weather = opening.sky.weather;
        battle.attacker = opening.attacker;
        Narrative told = tell_opening(battle);
        // Whether there was anything to overrule would show whether a stand is hidden.
        return forced ? told.hide_working() : told;
      });
}

}  // namespace

Narrative Battle::begin(Dice& dice) {
  if (!weather) {
    weather = throw_weather(tables(), dice);
  }
  if (!attacker) {
    attacker = throw_for(*this, "attack", dice);
  }
  return tell_opening(*this);
}

constexpr Verb next_verb = {
    .name = "next",
    .about = "go on to the next step of the turn, making its throws",
    .examples = "next\nnext melee\nnext turn",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.choice<Skip>("skip ahead to this"); },
    .play = on<Battle, play_next>,
    .without_units = true};

constexpr Verb play_setup_verb = {.name = "setup",
                                  .about = "throw afresh for the weather and who attacks",
                                  .examples = "setup",
                                  .play = on<Battle, play_setup>,
                                  .without_units = true};

constexpr Verb play_weather_verb = {.name = "weather",
                                    .about = "throw afresh for the weather",
                                    .examples = "weather",
                                    .play = on<Battle, play_weather>,
                                    .without_units = true};

constexpr Verb play_initiative_verb = {.name = "initiative",
                                       .about = "begin a turn or its shooting, with the throw for who goes first",
                                       .examples = "initiative",
                                       .play = on<Battle, play_initiative>,
                                       .without_units = true};

constexpr Verb play_orders_verb = {
    .name = "orders",
    .about = "throw for the actions of the army that is to move",
    .examples = "orders\norders british",
    .words = [](const Rulebook& book, Vocabulary& words) { orders_verb.words(book, words.unit("the army")); },
    .play = naming_stands<play_orders>,
    .without_units = true};

constexpr Verb play_morale_verb = {
    .name = "morale",
    .about = "how near an army is to breaking",
    .examples = "morale\nmorale british",
    .words = [](const Rulebook& book,
                Vocabulary& words) { morale_verb.words(book, words.unit("the army; or else the nearer to breaking")); },
    .play = on<Battle, play_morale>,
    .without_units = true};

}  // namespace volley::war1812
