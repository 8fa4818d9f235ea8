#include <algorithm>
#include <cmath>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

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

void tell_contact(const Battle& battle, UnitId charger, UnitId target, Narrative& told) {
  const Regiment& charging = battle.units[charger];
  const Regiment& charged = battle.units[target];
  told.fact("{} charges {}.", charging.name, charged.name);
  const bool several = battle.foes_of(target).size() > 1;
  if (battle.locked(charger) && may_give_closing_fire(battle, target, charger)) {
    told.hint("For closing fire, type \"fire {}{}\".", charged.short_name, several ? ' ' + charging.short_name : "");
  }
  if (several) {
    told.hint("In melee, share out the dice of {} with attacks=N.", charged.name);
  }
}

struct ChargeVerb {
  static constexpr VerbInfo info = {.name = "charge",
                                    .in_game = {"charge, with a command check if the unit has had no order",
                                                "charge f1 r1 10\ncharge f5 r2 flank\ncharge f2 r1 4 initiative"}};
  struct Request {
    UnitId charger{};
    UnitId target{};
    /// With no units if the charger needs no order.
    Ordering ordering;
    Doings doings;
    Inches pace = 0;
    std::optional<Inches> range;
    bool flank = false;

    /// The sheet gives a second charge no order and no distance.
    [[nodiscard]] bool is_second() const { return doings.charges == Charges::second_due; }
  };
  struct Result {
    OrderResult order{};
    Inches reach = 0;
    bool contact = false;
  };

  static void words(const Rulebook& book, Vocabulary& words) {
    words.unit("the charger").range("inches to the target; without it, the charge reaches").add(into_flank);
    ordering_words(book, words);
    words.other().unit("the target");
  }

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    const bool has_order = request.ordering.units.empty();
    const OrderResult order =
        has_order ? OrderResult{request.doings.segments} : throw_for(book.get<OrderTables>(), request.ordering, dice);
    const Inches reach = (order.segments - request.doings.spent) * request.pace;
    return {order, reach, request.range ? *request.range <= reach : has_order || reach > 0};
  }

  static void fields(const Request& /*request*/, const Result& result, Record& record) {
    order_fields(result.order, record);
    record.add("contact", result.contact);
  }

  static Preview preview(const Request& request, const Arguments& args) {
    const Directory& names = args.directory();
    return {formatted("charge, {} at {}{}{}", names[request.charger].full, request.flank ? "the flank of " : "",
                      names[request.target].full, request.range ? formatted(", {}\" away", *request.range) : ""),
            {{"contact", "that the charge reaches"}}};
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    Request request = {unit_named(args, args.own, "the charger"), unit_named(args, args.other, "the target")};
    args.forbid_unless_forced(against_foe(battle, request.charger, request.target));
    args.forbid_unless_forced(against_charge(battle, request.charger));
    const Regiment& regiment = battle.units[request.charger];
    request.doings = regiment.doings;
    request.pace = pace_of(battle.book().get<OrderTables>(), regiment);
    request.flank = args.own.has(into_flank);
    if (!request.is_second()) {
      args.forbid_unless_forced(against_phase(battle, Phase::orders));
      request.range = args.own.range();
    }
    if (!request.is_second() && !regiment.doings.ordered) {
      request.ordering = read_ordering(battle, args, {request.charger});
    }
    return request;
  }

  static void apply(Battle& battle, const Request& request, const Result& result, Dice& dice, Narrative& told) {
    const bool ordered_now = !request.ordering.units.empty();
    give(battle, request.ordering, result.order);
    if (ordered_now) {
      tell_order(result.order, "", told);
    } else if (!request.is_second()) {
      recall_declaring("A charge", dice);
    }
    Regiment& moved = battle.units[request.charger];
    moved.doings.spent += segments_to_charge(request.range, request.pace, moved.doings.segments - moved.doings.spent);
    moved.doings.itemised = moved.doings.itemised || ordered_now;
    if (result.contact) {
      battle.engage(request.charger, request.target, request.flank);
      tell_contact(battle, request.charger, request.target, told);
    } else {
      moved.doings.charges = Charges::used;
      told.fact("{} moves {:g}\" and falls short.", moved.name, result.reach);
    }
    tell_failure(battle, request.ordering, result.order, told);
  }
};

}  // namespace

constexpr Verb charge_verb = verb_of<ChargeVerb, Battle>;

}  // namespace volley::powder
