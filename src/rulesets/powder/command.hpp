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
Command read_command(const Battle& battle, Said& said, std::vector<int> units);
OrderResult throw_for(const OrderTables& tables, const Command& command, Dice& dice);
/// Marks the order on its units and their division. Returns the sentence that a failure adds.
std::string give(Battle& battle, const Command& command, const OrderResult& result);

void check_mover(const Battle& battle, Said& said, int id);
void check_segments(const Regiment& regiment, Said& said, int cost);
Inches pace_of(const OrderTables& tables, const Regiment& regiment);

}  // namespace volley::powder
