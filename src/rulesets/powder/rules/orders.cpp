#include "rulesets/powder/rules/orders.hpp"

namespace volley::powder {

OrderResult check_command(const OrderTables& tables, const Order& order, Dice& dice) {
  const Need need = {.way = Need::Way::at_most, .score = order.rating, .modifiers = order.modifiers};
  int shown = 0;
  const auto segments_earned = [&](int thrown) {
    shown = thrown;
    return static_cast<int>(
        std::ranges::count_if(tables.under_by, [&](int by) { return need.number() - thrown >= by; }));
  };
  std::array<int, most_segments + 1> outcomes{};
  dice.sort("command", 1, tables.dice, &need, segments_earned, outcomes);
  if (!order.modifiers.items().empty()) {
    dice.ruling("command-modifiers");
  }
  const auto earned = static_cast<int>(std::ranges::find(outcomes, 1) - outcomes.begin());
  if (earned == 0) {
    dice.reads("{}: fails", shown);
    return {.segments = tables.failed_segments, .failed = true};
  }
  dice.reads("{}: {} under", shown, need.number() - shown);
  return {.segments = earned};
}

OrderTables OrderTables::read(const Reader& file) {
  const Reader orders = file["orders"];
  const Reader movement = file["movement"];
  OrderTables tables = {.dice = orders["dice"].dice(),
                        .rating = orders["rating"].number(1, best_rating),
                        .failed_segments = orders["failed"].number(0, most_segments),
                        .modifiers = ModifierTable<OrderTag>(orders["modifiers"]),
                        .pace = movement.each<Arm>([](const Reader& pace) { return pace.inches(); }),
                        .horse_artillery_pace = movement["horse-artillery"].inches(),
                        .commander_pace = movement["commander"].inches(),
                        .formation_cost = movement["costs"]["formation"].number(0, most_segments),
                        .facing_cost = movement["costs"]["facing"].number(0, most_segments),
                        .column_to_line_cost = movement["costs"]["column-to-line"].number(0, most_segments),
                        .rally_hits = file["rally"]["hits"].number(1, limits::figures),
                        .rally_leaves = file["rally"]["leaves"].number(0, limits::figures)};
  for (const Reader& by : orders["under-by"].list()) {
    tables.under_by.push_back(tables.under_by.empty() ? by.number(0, 0) : by.number(tables.under_by.back() + 1));
  }
  if (tables.under_by.empty() || tables.under_by.size() > most_segments) {
    orders["under-by"].reject(formatted("this must list from 1 to {} numbers, starting with 0.", most_segments));
  }
  return tables;
}

void OrderTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Orders");
  page.paragraph("A side's turn: initiative moves and orders, fire, melee; then its disorder goes.");
  page.table({dice.text() + " against the rating", "Segments"});
  page.row({"over: the division gets no more orders", std::to_string(failed_segments)});
  for (std::size_t row = 0; row < under_by.size(); ++row) {
    const std::string by = row + 1 == under_by.size() ? formatted("{} or more", under_by[row])
                                                      : Span{under_by[row], under_by[row + 1] - 1}.text();
    page.row({by + " under", std::to_string(row + 1)});
  }
  std::vector<std::string_view> alike;
  for (const ModifierRows::Row& row : modifiers.rows()) {
    if (!row.best_of.empty() && row.best_of == modifiers.rows()[0].best_of) {
      alike.emplace_back(row.word);
    }
  }
  page.paragraph(formatted("To the rating (assumed {}): {}.{}", rating, modifiers.text(),
                           alike.size() > 1 ? formatted(" Only one of {} counts.", listed(alike)) : ""));
  page.paragraph(formatted(
      "A segment moves infantry {}\", limbered guns {}\", cavalry {}\", horse guns {}\". Commanders move {}\". A "
      "change "
      "of formation costs {}, of facing {}, from column to line {}. Declare a charge, a square, limbering or "
      "unlimbering before the throw.",
      pace[Arm::infantry], pace[Arm::artillery], pace[Arm::cavalry], horse_artillery_pace, commander_pace,
      counted(formation_cost, "segment"), facing_cost, column_to_line_cost));
  page.paragraph(formatted("A rally (assumed) is an order that takes off {}, but leaves {}.",
                           counted(rally_hits, "hit"), rally_leaves));
}

}  // namespace volley::powder
