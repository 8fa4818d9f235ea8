// Giving an order in a saved game, as `orders`, `form` and `charge` all do.
#pragma once

#include "rulesets/powder/play.hpp"

namespace volley::powder {

/// One order, to some units of a division. With none, nothing is thrown.
struct Command {
  std::vector<int> units;
  /// Empty for an initiative move.
  std::optional<Order> order{};
  bool follow_me = false;
};

void command_words(const Rulebook& book, Vocabulary& words);
Command read_command(const Battle& battle, Arguments& args, std::vector<int> units);
OrderResult throw_for(const OrderTables& tables, const Command& command, Dice& dice);
/// Marks the order on its units and their division.
void give(Battle& battle, const Command& command, const OrderResult& result);
/// What a failed order means for its division.
void tell_failure(const Battle& battle, const Command& command, const OrderResult& result, Narrative& told);

void check_mover(const Battle& battle, Arguments& args, int id);
/// A charge ends a unit's movement, even one that was stopped or was entered with no order.
void check_uncharged(const Regiment& regiment, Arguments& args);
Inches pace_of(const OrderTables& tables, const Regiment& regiment);

}  // namespace volley::powder
