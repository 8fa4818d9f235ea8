// Giving an order, as `orders`, `form`, `face`, `charge` and `rally` all do.
#pragma once

#include "rulesets/powder/game/objections.hpp"
#include "volley/game/select.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

/// One order, to some units of a division.
struct Ordering {
  std::vector<UnitId> units;
  /// Empty for an initiative move.
  std::optional<Order> order{};
  bool follow_me = false;
  std::string division{};
};

/// One for each division that a command reaches, and what came of each.
using Orderings = std::vector<Ordering>;
using OrderResults = std::vector<OrderResult>;

/// The words of a command check, and the same with `initiative`.
void check_words(const Rulebook& book, Vocabulary& words);
void ordering_words(const Rulebook& book, Vocabulary& words);
/// Why it is not the time for a unit to move, with a new order if it `needs_order`.
Objection against_moving_now(const Battle& battle, const Arguments& args, UnitId id, bool needs_order);
/// The units that a command may move: `select`, less the side whose turn it is not.
std::vector<UnitId> select_movers(const Battle& battle, Arguments& args, std::string_view what, UnitTest objection,
                                  UnitTest needless);
Orderings read_orderings(const Battle& battle, Arguments& args, const std::vector<UnitId>& units);
/// For units of one division, with no word typed.
Ordering plain_ordering(const Battle& battle, std::vector<UnitId> units);
OrderResults throw_for(const OrderTables& tables, const Orderings& orderings, Dice& dice);
/// What came of the order that a unit has just had, if it is among them.
std::optional<OrderResult> result_for(UnitId id, const Orderings& orderings, const OrderResults& results);
/// Marks the order on its units and their division.
void give(Battle& battle, const Ordering& ordering, const OrderResult& result);
/// Gives each order, and tells its segments.
void give_all(Battle& battle, const Orderings& orderings, const OrderResults& results, Narrative& told);
/// What a failed order means for its division.
void tell_failures(const Orderings& orderings, const OrderResults& results, Narrative& told);

/// The fewest segments, and whether any order failed.
OrderResult worst_of(const OrderResults& results);
Stake failure_at_stake(const Orderings& orderings);
void order_fields(const OrderResult& result, Record& record);
/// The sentence of one of the orders. `moves` is how far it allows, or empty.
void tell_order(const Orderings& orderings, std::size_t place, const OrderResult& result, std::string_view moves,
                Narrative& told);

/// Only the players know what was said before an order's dice were thrown.
void recall_declaring(std::string_view what, Dice& dice);

}  // namespace volley::powder
