#include "volley/solo/orders_typed.hpp"

#include "volley/dice/roller.hpp"
#include "volley/solo/opponent.hpp"

namespace volley {
namespace {

constexpr std::array<Tag, count_of<Skill>> skill_words = {{
    {"plain", "the troops follow their habits; the default", "skill"},
    {"sharp", "the side weighs its acts by trying them out", "skill"},
}};
/// In the order of `Stance`, after `usual`.
constexpr std::array<Tag, count_of<Stance> - 1> stance_words = {{
    {"hold", "stand, and fire at whatever comes within reach", "orders"},
    {"bombard", "the guns come into range and fire, and the rest hold", "orders"},
    {"advance", "all go forward to their firing range", "orders"},
    {"charge", "all but the guns close with the enemy", "orders"},
    {"withdraw", "leave the field", "orders"},
}};

/// For one simulated battle, its units times its turns.
constexpr int most_unit_turns = 100'000;

void check_length(const Tactician& tactician, const Game& game, const Briefing& briefing) {
  Generator generator;
  Roller dice(generator);
  Minutes minutes(dice);
  const std::unique_ptr<Game> copy = game.copy();
  const std::unique_ptr<Staff> staff = tactician.staff({*copy, dice, minutes, briefing});
  if (const int most = most_unit_turns / staff->units(); staff->most_turns() > most) {
    refuse("With {}, the limit for a simulated battle is {}, not {}. Lower tactics.turns in a house file.",
           counted(staff->units(), "unit"), counted(most, "turn"), staff->most_turns());
  }
}

}  // namespace

void order_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words) {
  for (const Tag& word : skill_words) {
    words.add(word);
  }
  for (const Tag& word : stance_words) {
    words.add(word);
  }
  if (tactician.words != nullptr) {
    tactician.words(book, words);
  }
}

SideOrders read_orders(Words& words, SideOrders already) {
  SideOrders orders = std::move(already);
  orders.skill = words.choice<Skill>().value_or(orders.skill);
  orders.stance = words.choice<Stance>().value_or(orders.stance);
  std::vector<std::string> own;
  for (Words::Typed& typed : words.all) {
    const Word& word = *typed.word;
    if (typed.used || (word.kind != Word::Kind::tag && word.kind != Word::Kind::number)) {
      continue;
    }
    typed.used = true;
    own.push_back(word.kind == Word::Kind::tag ? word.name : formatted("{}={}", word.name, typed.number));
    // A rule set's own order takes the place of a stance.
    if (word.group == stance_words[0].group) {
      orders.stance = Stance::usual;
    }
  }
  if (!own.empty()) {
    orders.words = std::move(own);
  }
  return orders;
}

SideId players_side(const Game& game) { return game.handover ? opponent_of(game.handover->side) : first_side; }

Briefing briefing_of(const Handover& handover) {
  Briefing briefing = {.side = handover.side};
  briefing.orders[index_of(handover.side)] = handover.orders;
  return briefing;
}

Briefing read_briefing(const Game& game, Arguments& args, SideId own) {
  Briefing briefing = game.handover ? Briefing{briefing_of(*game.handover).orders} : Briefing();
  briefing.orders[index_of(own)] = read_orders(args.own, briefing.of(own));
  briefing.orders[index_of(opponent_of(own))] = read_orders(args.other, briefing.of(opponent_of(own)));
  return briefing;
}

std::string describe_sides(const Directory& names, const Briefing& briefing, std::optional<Inches> range) {
  const auto describe = [&](SideId side) { return Handover{side, briefing.of(side)}.text(names); };
  const SideId first = briefing.side.value_or(first_side);
  return formatted("{} against {}{}", describe(first), describe(opponent_of(first)),
                   range ? formatted(", {}\" apart", *range) : "");
}

void check_two_sides(const Directory& names) {
  if (names.sides.size() != 2) {
    forbid("The referee can play a game of two sides, and this one has {}. Give the roster two.", names.sides.size());
  }
}

void check_can_play(const Tactician& tactician, const Game& game, Arguments& args) {
  check_two_sides(args.directory());
  tactician.check(game, args);
}

void battle_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words) {
  words.own().range("inches between the sides, to draw them up afresh");
  order_words(tactician, book, words.both());
}

Simulation battle_simulation(const Tactician& tactician, const Game& game, Arguments& args) {
  check_can_play(tactician, game, args);
  const Briefing briefing = read_briefing(game, args, players_side(game));
  const std::optional<Inches> range = args.own.range();
  check_length(tactician, game, briefing);
  return {.heading = describe_sides(args.directory(), briefing, range),
          .side = args.directory().sides[first_side],
          .measures = {tactician.measures.begin(), tactician.measures.end()},
          .play = [&tactician, briefing, range](Game& copy, Dice& dice, std::vector<std::string>* commands) {
            Minutes minutes(dice, Minutes::Detail::each_turn, commands);
            Opponent opponent(tactician, {copy, dice, minutes, briefing});
            const int turns = opponent.play(range);
            return opponent.staff().run(turns);
          }};
}

}  // namespace volley
