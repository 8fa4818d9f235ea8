#pragma once

#include <string>
#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Order { nothing, keep_up, hold, detach, execute, spare };
constexpr auto names(Order /*unused*/) { return named("nothing", "keep-up", "hold", "detach", "execute", "spare"); }

struct OrderTables {
  static constexpr std::string_view topic = "orders";

  struct Row {
    Order order = Order::nothing;
    std::string text;
  };

  RollTable<Row> orders;
  int keep_up_turns = 0;
  Span hold_until;
  int detached = 0;
  int each_execution = 0;
  /// The change to morale.
  RollTable<int> execution;

  static OrderTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// The throw, to be read on `OrderTables::orders`.
int throw_orders(const OrderTables& tables, Dice& dice);

}  // namespace volley::retreat
