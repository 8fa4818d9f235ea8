#include <algorithm>
#include <cmath>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/tale.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/game/aim.hpp"

namespace volley::powder {
namespace {

constexpr Tag into_flank = {"flank", "into the target's flank or rear"};

/// The segments that a charge takes, of those that the unit has `left`.
int segments_to_charge(std::optional<Inches> range, Inches pace, int left) {
  if (!range || *range >= left * pace) {
    return left;
  }
  return std::max(static_cast<int>(std::ceil(*range / pace)), 1);
}

struct Charger {
  UnitId id{};
  Doings doings;
  Inches pace = 0;
  std::optional<Inches> range{};

  /// The sheet gives a second charge no order and no distance.
  [[nodiscard]] bool is_second() const { return doings.charges == Charges::second_due; }
  [[nodiscard]] bool needs_order() const { return !is_second() && !doings.ordered; }
  /// With the order that it has just been given, if any.
  [[nodiscard]] Inches reach(const std::optional<OrderResult>& order) const {
    return ((order ? order->segments : doings.segments) - doings.spent) * pace;
  }
  [[nodiscard]] bool reaches(const std::optional<OrderResult>& order) const {
    return range ? *range <= reach(order) : !order || reach(order) > 0;
  }
};

Charger charger_of(const Battle& battle, UnitId id) { return {id, battle.units[id].doings, battle.pace(id)}; }

std::vector<UnitId> select_chargers(const Battle& battle, Arguments& args, UnitId target) {
  const auto unable = [&](UnitId id) {
    return first_of({against_foe(battle, id, target), against_charge(battle, id)});
  };
  const auto objection = [&](UnitId id) {
    const Charger charger = charger_of(battle, id);
    return first_of(
        {unable(id), charger.is_second() ? Objection() : against_moving_now(battle, args, id, charger.needs_order())});
  };
  const auto needless = [&](UnitId id) {
    const Objection found = unable(id);
    return found.untimely ? Objection() : found;
  };
  leave_out_side(args, battle.side_of(target));
  return select(args, "the charger", objection, needless);
}

void tell_contact(const Battle& battle, const std::vector<UnitId>& chargers, UnitId target, Narrative& told) {
  const Regiment& charged = battle.units[target];
  told.routine("{} {} {}.", battle.names_of_units(chargers), chargers.size() == 1 ? "charges" : "charge", charged.name);
  const bool several = battle.foes_of(target).size() > 1;
  const UnitId first = chargers[0];
  if (battle.locked(first) && may_give_closing_fire(battle, target, first)) {
    told.hint("For closing fire, type \"fire {}{}\".", charged.short_name,
              several ? ' ' + battle.units[first].short_name : "");
  }
  if (several) {
    told.hint(R"("melee {}" shares its dice evenly among its foes.)", charged.short_name);
  }
}

struct ChargeVerb {
  static constexpr VerbInfo info = {
      .name = "charge",
      .in_game = {"charge, with a command check if the unit has had no order",
                  "charge f1 r1 10\ncharge f5 r2 flank\ncharge f1 f2 vs r1\ncharge f2 r1 4 initiative"}};
  struct Request {
    std::string heading{};
    std::vector<Charger> chargers{};
    UnitId target{};
    /// For those that need an order. If none does, the result is the order that the first has.
    Orderings orderings{};
    bool flank = false;
  };
  struct Result {
    OrderResults orders{};
    /// Any of them reaches.
    bool contact = false;
  };

  static void words(const Rulebook& book, Vocabulary& words) {
    words.unit("the chargers")
        .range("inches to the target; without it, the range known, or else the charge reaches")
        .add(into_flank);
    ordering_words(book, words);
    words.other().unit("the target");
  }

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    const OrderResults orders = throw_for(book.get<OrderTables>(), request.orderings, dice);
    const auto reaches = [&](const Charger& each) {
      return each.reaches(result_for(each.id, request.orderings, orders));
    };
    return {orders, std::ranges::any_of(request.chargers, reaches)};
  }

  static void fields(const Request& request, const Result& result, Record& record) {
    order_fields(result.orders.empty() ? OrderResult{request.chargers[0].doings.segments} : worst_of(result.orders),
                 record);
    record.add("contact", result.contact);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading,
            {{"contact", request.chargers.size() > 1 ? "that any of them reaches" : "that the charge reaches"}}};
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    Request request = {.target = unit_named(args, args.other, "the target"), .flank = args.own.has(into_flank)};
    const std::vector<UnitId> units = select_chargers(battle, args, request.target);
    std::vector<UnitId> unordered;
    std::optional<Inches> range;
    for (const UnitId id : units) {
      Charger& charger = request.chargers.emplace_back(charger_of(battle, id));
      if (!charger.is_second()) {
        range = args.own.range();
        charger.range = range ? range : known_range(battle, args.directory()[id], args.directory()[request.target]);
        if (!range && charger.range) {
          args.remark(formatted("The game has the range from {} as {}\".", battle.units[id].name, *charger.range));
        }
      }
      if (charger.needs_order()) {
        unordered.push_back(id);
      }
    }
    request.orderings = read_orderings(battle, args, unordered);
    request.heading =
        formatted("charge, {} at {}{}{}", battle.names_of_units(units), request.flank ? "the flank of " : "",
                  battle.units[request.target].name, range ? formatted(", {}\" away", *range) : "");
    return request;
  }

  static void apply(Battle& battle, const Request& request, const Result& result, Dice& dice, Narrative& told) {
    give_all(battle, request.orderings, result.orders, told);
    if (std::ranges::any_of(request.chargers,
                            [](const Charger& each) { return !each.is_second() && each.doings.ordered; })) {
      recall_declaring("A charge", dice);
    }
    std::vector<UnitId> in_contact;
    std::vector<UnitId> fell_short;
    for (const Charger& charger : request.chargers) {
      const std::optional<OrderResult> order = result_for(charger.id, request.orderings, result.orders);
      Regiment& moved = battle.units[charger.id];
      moved.doings.spent += segments_to_charge(charger.range, charger.pace, moved.doings.segments - moved.doings.spent);
      moved.doings.itemised = moved.doings.itemised || order;
      if (charger.range) {
        battle.distance_line.set_gap(charger.id, request.target, *charger.range);
      }
      if (charger.reaches(order)) {
        battle.engage(charger.id, request.target, request.flank);
        in_contact.push_back(charger.id);
      } else {
        moved.doings.charges = Charges::used;
        forget_ranges(battle, charger.id);
        battle.distance_line.advance(charger.id, charger.reach(order));
        told.routine("{} moves {:g}\" and falls short.", moved.name, charger.reach(order));
        fell_short.push_back(charger.id);
      }
    }
    const std::string& target = battle.units[request.target].name;
    if (!fell_short.empty()) {
      told.story("{} charged at {}, but fell short.", called(battle, fell_short), target);
      told.headline(Narrative::Weight::slight, "A charge at {} falls short", target);
    }
    if (!in_contact.empty()) {
      tell_contact(battle, in_contact, request.target, told);
      told.story("{} charged {}{}.", called(battle, in_contact), target, request.flank ? " in the flank" : "");
    }
    tell_failures(request.orderings, result.orders, told);
  }
};

}  // namespace

void do_charge(Battle& battle, const Melee& sought, Inches range, Dice& dice, Narrative& told) {
  Charger charger = charger_of(battle, sought.attacker);
  charger.range = range;
  const Orderings orderings = {plain_ordering(battle, {sought.attacker})};
  carry_out<ChargeVerb>(battle, {.chargers = {charger}, .target = sought.defender, .orderings = orderings}, dice, told);
}

constexpr Verb charge_verb = verb_of<ChargeVerb, Battle>;

}  // namespace volley::powder
