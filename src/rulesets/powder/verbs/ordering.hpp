// Giving an order, as `orders`, `form` and `charge` all do.
#pragma once

#include "rulesets/powder/game/objections.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

/// One order, to some units of a division. With none, nothing is thrown.
struct Ordering {
  std::vector<UnitId> units;
  /// Empty for an initiative move.
  std::optional<Order> order{};
  bool follow_me = false;
};

void ordering_words(const Rulebook& book, Vocabulary& words);
Ordering read_ordering(const Battle& battle, Arguments& args, std::vector<UnitId> units);
OrderResult throw_for(const OrderTables& tables, const Ordering& ordering, Dice& dice);
/// Marks the order on its units and their division.
void give(Battle& battle, const Ordering& ordering, const OrderResult& result);
/// What a failed order means for its division.
void tell_failure(const Battle& battle, const Ordering& ordering, const OrderResult& result, Narrative& told);

void order_fields(const OrderResult& result, Record& record);
/// The sentence of an order. `moves` is how far it allows, or empty.
void tell_order(const OrderResult& result, std::string_view moves, Narrative& told);

/// Only the players know what was said before an order's dice were thrown.
void recall_declaring(std::string_view what, Dice& dice);

Inches pace_of(const OrderTables& tables, const Regiment& regiment);

}  // namespace volley::powder
