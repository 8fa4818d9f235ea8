#include "rulesets/retreat/rules/orders.hpp"

#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"

namespace volley::retreat {
namespace {

struct OrdersVerb {
  static constexpr VerbInfo info = {.name = "orders",
                                    .alone = {"throw for a courier's orders", "orders"},
                                    .in_game = {"throw for a courier's orders, and carry them out", "orders"},
                                    .without_units = true};
  using Request = const OrderTables*;
  using Result = int;

  static int rule(const Rulebook& /*book*/, Request tables, Dice& dice) { return throw_orders(*tables, dice); }
  static void fields(Request /*tables*/, int order, Record& record) { record.add("order", order); }
  static Preview preview(Request /*tables*/, const Arguments& /*args*/) { return {"orders"}; }

  static Request read(const Rulebook& book, Arguments& /*args*/) { return &book.get<OrderTables>(); }
  static void tell(Request tables, int order, Narrative& told) { told = tables->orders.at(order).text; }

  static Request supply(const Campaign& game, Arguments& args) {
    check_unasked(game, args);
    return read(game.book(), args);
  }

  static void apply(Campaign& game, Request tables, int order, Dice& dice, Narrative& told) {
    told = play_scene(game, dice, [&](const Scene& scene) {
      scene.fact("{}", tables->orders.at(order).text);
      obey_orders(scene, order);
    });
  }
};

}  // namespace

constexpr Verb orders_verb = verb_of<OrdersVerb, Campaign>;

}  // namespace volley::retreat
