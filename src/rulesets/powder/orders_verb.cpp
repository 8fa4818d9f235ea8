#include "rulesets/powder/verbs.hpp"

namespace volley::powder {
namespace {

constexpr Number rating = {"rating", "the commander's rating", 1, best_rating};

void orders_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<OrderTables>();
  words.add(rating, std::to_string(tables.rating)).add(tables.modifiers).umpire("the rating");
}

std::string tell_distance(const OrderTables& tables, const Tags<OrderTag>& tags, int segments) {
  if (tags.has(OrderTag::horse_artillery) || tags.has(OrderTag::light_cavalry)) {
    const Inches pace = tags.has(OrderTag::light_cavalry) ? tables.pace[Arm::cavalry] : tables.horse_artillery_pace;
    return formatted("up to {:g}\"", segments * pace);
  }
  return formatted("up to {:g}\" for infantry, {:g}\" for cavalry", segments * tables.pace[Arm::infantry],
                   segments * tables.pace[Arm::cavalry]);
}

Action ask_orders(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<OrderTables>();
  const std::optional<int> typed = args.own.number(rating);
  const Tags<OrderTag> tags = args.own.tags(tables.modifiers);
  const Order order = {typed.value_or(tables.rating), tables.modifiers.apply(tags).umpire(args.own.umpire())};
  const auto rule = [&tables, order, typed](Dice& dice) {
    if (!typed) {
      dice.ruling("usual-rating");
    }
    return check_command(tables, order, dice);
  };
  const auto tell = [&tables, tags](const OrderResult& result) {
    Narrative told;
    tell_order(result, tell_distance(tables, tags, result.segments), told);
    if (result.failed) {
      told.fact("The division gets no more orders this turn.");
    }
    return told;
  };
  return question(formatted("command check, rating {}", order.rating), rule, order_fields, tell)
      .at_stake("failed", "that the order fails");
}

}  // namespace

void order_fields(const OrderResult& result, Record& record) {
  record.add("segments", result.segments);
  record.add("failed", result.failed);
}

void tell_order(const OrderResult& result, std::string_view moves, Narrative& told) {
  const std::string given = formatted("{}{}{}", counted(result.segments, "segment"), moves.empty() ? "" : ": ", moves);
  if (result.failed) {
    told.fact("The order fails, for {}.", given);
  } else {
    told.routine("{}.", given);
  }
}

constexpr Verb orders_verb = {.name = "orders",
                              .about = "a command check: how many segments a unit may move",
                              .examples = "orders\norders rating=7 column follow-me\norders light-cavalry shaken",
                              .words = orders_words,
                              .ask = ask_orders};

}  // namespace volley::powder
