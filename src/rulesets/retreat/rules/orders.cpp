#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {

OrderTables OrderTables::read(const Reader& file) {
  const Reader orders = file["orders"];
  const int from = orders["hold-until"]["from"].number();
  return {.orders = orders.roll_table(
              "orders", [](const Reader& row) { return Row{row["does"].choice<Order>(), row["text"].text()}; }),
          .keep_up_turns = orders["keep-up-turns"].number(0),
          .hold_until = {from, orders["hold-until"]["to"].number(from)},
          .detached = orders["detached"].number(1, limits::figures),
          .each_execution = orders["each-execution"].number(-100, 100),
          .execution = file["execution"].roll_table("execution", [](const Reader& row) { return row.number(); })};
}

void OrderTables::print(Document& page, Detail detail) const {
  page.heading("Orders");
  page.table({orders.dice.text(), "Order"});
  for (const auto& [span, row] : orders.rows) {
    page.row({span.text(), row.text});
  }
  if (detail == Detail::full) {
    page.table({execution.dice.text(), "Morale for shooting prisoners"});
    for (const auto& [span, morale] : execution.rows) {
      page.row({span.text(), formatted("{:+}", morale)});
    }
  }
}

int throw_orders(const OrderTables& tables, Dice& dice) {
  const int thrown = dice.roll("orders", tables.orders.dice);
  dice.reads("order {}", thrown);
  return thrown;
}

}  // namespace volley::retreat
