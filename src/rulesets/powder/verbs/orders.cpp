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
    const std::string move = regiment.unit.formation == Formation::unlimbered
                                 ? "must limber to move"
                                 : formatted("up to {:g}\"", segments * battle.pace(id));
    if (move == last) {
      parts.back().insert(parts.back().size() - move.size(), regiment.short_name + ' ');
    } else {
      parts.push_back(formatted("{} {}", units.size() == 1 ? regiment.name : regiment.short_name, move));
    }
    last = move;
  }
  return join(parts);
}

std::string heading_of(const Battle& battle, const Orderings& orderings) {
  if (orderings.size() == 1) {
    return formatted("{} {}", orderings[0].order ? "order to" : "initiative move by",
                     battle.names_of_units(orderings[0].units));
  }
  std::vector<std::string_view> divisions;
  for (const Ordering& each : orderings) {
    divisions.emplace_back(each.division);
  }
  return "orders of " + listed(divisions);
}

struct OrdersVerb {
  static constexpr VerbInfo info = {
      .name = "orders",
      .alone = {"a command check: how many segments a unit may move",
                "orders\norders rating=7 column follow-me\norders light-cavalry shaken"},
      .in_game = {"one command check in each division, for the units named or all that it has yet to order",
                  "orders f1\norders morand\norders french\norders f2 follow-me\norders f3 initiative"}};
  struct Request {
    std::string heading;
    Orderings orderings;
    // On its own, the words give the pace, and the rating may be the usual one.
    const OrderTables* tables = nullptr;
    Tags<OrderTag> tags{};
    bool usual_rating = false;
    /// The referee's own player says just how far each unit goes.
    bool tells_moves = true;
  };
  using Result = OrderResults;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<OrderTables>();
    if (words.in_game()) {
      ordering_words(book, words.unit("units, their division or their side"));
    } else {
      words.add(word::rating, std::to_string(tables.rating)).add(tables.modifiers).umpire("the rating");
    }
  }

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    if (request.usual_rating) {
      dice.ruling("usual-rating");
    }
    return throw_for(book.get<OrderTables>(), request.orderings, dice);
  }

  static void fields(const Request& /*request*/, const Result& results, Record& record) {
    order_fields(worst_of(results), record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {failure_at_stake(request.orderings)}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<OrderTables>();
    const std::optional<int> rating = args.own.number(word::rating);
    const Tags<OrderTag> tags = args.own.tags(tables.modifiers);
    const Order order = {rating.value_or(tables.rating), tables.modifiers.apply(tags).umpire(args.own.umpire())};
    return {formatted("command check, rating {}", order.rating), {Ordering{.order = order}}, &tables, tags, !rating};
  }

  static void tell(const Request& request, const Result& results, Narrative& told) {
    const OrderResult& result = results[0];
    tell_order(request.orderings, 0, result, tell_distance(*request.tables, request.tags, result.segments), told);
    if (result.failed) {
      told.fact("The division gets no more orders this turn.");
    }
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const auto unable = [&](UnitId id) { return against_order(battle, id); };
    const auto objection = [&](UnitId id) {
      return first_of({unable(id), against_moving_now(battle, args, id, true)});
    };
    const std::vector<UnitId> units = select_movers(battle, args, "the unit or division to order", objection, unable);
    const Orderings orderings = read_orderings(battle, args, units);
    return {heading_of(battle, orderings), orderings};
  }

  static void apply(Battle& battle, const Request& request, const Result& results, Dice& /*dice*/, Narrative& told) {
    for (std::size_t place = 0; place < results.size(); ++place) {
      const Ordering& ordering = request.orderings[place];
      give(battle, ordering, results[place]);
      for (const UnitId id : ordering.units) {
        if (battle.units[id].unit.formation != Formation::unlimbered) {
          battle.distance_line.advance(id, results[place].segments * battle.pace(id));
        }
      }
      const std::string moves = request.tells_moves ? tell_moves(battle, ordering.units, results[place].segments) : "";
      tell_order(request.orderings, place, results[place], moves, told);
    }
    tell_failures(request.orderings, results, told);
  }
};

}  // namespace

void do_orders(Battle& battle, const std::vector<UnitId>& units, Dice& dice, Narrative& told) {
  carry_out<OrdersVerb>(battle, {.orderings = {plain_ordering(battle, units)}, .tells_moves = false}, dice, told);
}

constexpr Verb orders_verb = verb_of<OrdersVerb, Battle>;

}  // namespace volley::powder
