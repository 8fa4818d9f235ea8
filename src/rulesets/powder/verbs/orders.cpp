#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::powder {
namespace {

std::string tell_distance(const OrderTables& tables, const Tags<OrderTag>& tags, int segments) {
  if (tags.has(OrderTag::horse_artillery) || tags.has(OrderTag::light_cavalry)) {
    const Inches pace = tags.has(OrderTag::light_cavalry) ? tables.pace[Arm::cavalry] : tables.horse_artillery_pace;
    return formatted("up to {:g}\"", segments * pace);
  }
  return formatted("up to {:g}\" for infantry, {:g}\" for cavalry", segments * tables.pace[Arm::infantry],
                   segments * tables.pace[Arm::cavalry]);
}

/// `f1 f2 up to 12", f3 up to 18"`.
std::string tell_moves(const Battle& battle, const std::vector<UnitId>& units, int segments) {
  std::vector<std::string> parts;
  std::string last;
  for (const UnitId id : units) {
    const Regiment& regiment = battle.units[id];
    const std::string move =
        regiment.unit.formation == Formation::unlimbered
            ? "must limber to move"
            : formatted("up to {:g}\"", segments * pace_of(battle.book().get<OrderTables>(), regiment));
    if (move == last) {
      parts.back().insert(parts.back().size() - move.size(), regiment.short_name + ' ');
    } else {
      parts.push_back(formatted("{} {}", units.size() == 1 ? regiment.name : regiment.short_name, move));
    }
    last = move;
  }
  return join(parts);
}

struct OrdersVerb {
  static constexpr VerbInfo info = {
      .name = "orders",
      .alone = {"a command check: how many segments a unit may move",
                "orders\norders rating=7 column follow-me\norders light-cavalry shaken"},
      .in_game = {"one command check, for a unit, for several, or for all that a division has yet to order",
                  "orders f1\norders morand\norders f2 follow-me\norders f3 initiative"}};
  struct Request {
    std::string heading;
    Ordering ordering;
    // On its own, the words give the pace, and the rating may be the usual one.
    const OrderTables* tables = nullptr;
    Tags<OrderTag> tags{};
    bool usual_rating = false;
  };
  using Result = OrderResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<OrderTables>();
    if (words.in_game()) {
      ordering_words(book, words.unit("units, or their division"));
    } else {
      words.add(word::rating, std::to_string(tables.rating)).add(tables.modifiers).umpire("the rating");
    }
  }

  static OrderResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    if (request.usual_rating) {
      dice.ruling("usual-rating");
    }
    return throw_for(book.get<OrderTables>(), request.ordering, dice);
  }

  static void fields(const Request& /*request*/, const OrderResult& result, Record& record) {
    order_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {{"failed", "that the order fails"}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<OrderTables>();
    const std::optional<int> rating = args.own.number(word::rating);
    const Tags<OrderTag> tags = args.own.tags(tables.modifiers);
    const Order order = {rating.value_or(tables.rating), tables.modifiers.apply(tags).umpire(args.own.umpire())};
    return {formatted("command check, rating {}", order.rating), {.order = order}, &tables, tags, !rating};
  }

  static void tell(const Request& request, const OrderResult& result, Narrative& told) {
    tell_order(result, tell_distance(*request.tables, request.tags, result.segments), told);
    if (result.failed) {
      told.fact("The division gets no more orders this turn.");
    }
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const auto unable = [&](UnitId id) { return against_order(battle, id); };
    const auto objection = [&](UnitId id) { return first_of({unable(id), against_turn(battle, id)}); };
    const std::vector<UnitId> units = select(args, "the unit or division to order", objection, unable);
    args.forbid_unless_forced(against_phase(battle, Phase::orders));
    const Ordering ordering = read_ordering(battle, args, units);
    return {formatted("{} {}", ordering.order ? "order to" : "initiative move by", battle.names_of_units(units)),
            ordering};
  }

  static void apply(Battle& battle, const Request& request, const OrderResult& result, Dice& /*dice*/,
                    Narrative& told) {
    give(battle, request.ordering, result);
    tell_order(result, tell_moves(battle, request.ordering.units, result.segments), told);
    tell_failure(battle, request.ordering, result, told);
  }
};

}  // namespace

constexpr Verb orders_verb = verb_of<OrdersVerb, Battle>;

}  // namespace volley::powder
