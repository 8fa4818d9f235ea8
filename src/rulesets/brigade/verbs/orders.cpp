#include "rulesets/brigade/verbs/test.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

Order required_order(Words& words) {
  const std::optional<Order> order = words.choice<Order>();
  if (!order) {
    refuse("Say which order: {}.", listed(names_of<Order>, "or"));
  }
  return *order;
}

struct OrdersVerb : TestVerb {
  static constexpr VerbInfo info = {
      .name = "orders",
      .alone = {"see whether a unit obeys an order", "orders advance\norders open-fire tired"},
      .in_game = {"give one order to a unit, or to each unit of a brigade",
                  "orders blue advance\norders b1 b2 open-fire\norders b3 square"}};

  static void words(const Rulebook& book, Vocabulary& words) {
    TestVerb::words(book, words.choice<Order>("order"));
    if (words.in_game()) {
      words.choice("the formation to change to", drills);
    }
  }

  static bool rule(const Rulebook& book, const Request& request, Dice& dice) {
    return give_order(book.get<Tables>(), request.troops, request.order, dice);
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Order order = required_order(args.own);
    Request request = read_test(formatted("{} order", name_of(order)), args.own);
    request.order = order;
    require(book.get<Tables>(), {.kind = Act::Kind::order, .order = order}, request.troops.stage);
    return request;
  }

  static void tell(const Request& /*request*/, bool passed, Narrative& told) {
    tell_test(passed, "the unit obeys", "the unit carries on as before", told);
  }

  class InGame : public Testing {
   public:
    InGame(Battle& game, Arguments& args) : Testing(game, args, "") {
      const std::optional<Formation> typed = read_drill(args.own);
      order_ = typed ? args.own.choice<Order>().value_or(Order::change_formation) : required_order(args.own);
      if (typed && order_ != Order::change_formation) {
        refuse(R"(A unit has one order a turn, and forming {0} is one. Leave out "{0}" or "{1}".)", name_of(*typed),
               name_of(order_));
      }
      if (!typed && order_ == Order::change_formation) {
        refuse("Say which formation: {}.", listed(drills, "or"));
      }
      formation_ = typed.value_or(Formation::line);
      heading = typed ? formatted("order to form {}", name_of(*typed)) : formatted("{} order", name_of(order_));
    }

    [[nodiscard]] std::optional<Act> act(UnitId /*unit*/) const override {
      return Act{.kind = Act::Kind::order, .order = order_};
    }
    [[nodiscard]] Bar bar(UnitId unit) const override { return battle->bars_order(unit, order_); }
    [[nodiscard]] std::string_view needless(UnitId unit) const override {
      return battle->needless_order(unit, order_, formation_);
    }

    [[nodiscard]] Request supply(UnitId unit, Troops tested) const {
      Request request = Testing::supply(unit, std::move(tested));
      request.order = order_;
      return request;
    }

    [[nodiscard]] Opening opening(const Request& request) const {
      return test_of(name_of(order_), *table_of(request).orders[order_]);
    }

    void apply(UnitId unit, const Request& /*request*/, bool passed, Dice& dice) {
      deeds.order(unit, order_, formation_, passed, dice);
    }

   private:
    Order order_ = Order::advance;
    Formation formation_ = Formation::line;
  };
  using InTurn = EachUnit<OrdersVerb>;
};

}  // namespace

constexpr Verb orders_verb = verb_of<OrdersVerb, Battle>;

}  // namespace volley::brigade
