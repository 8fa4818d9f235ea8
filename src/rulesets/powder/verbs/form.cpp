#include <algorithm>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::powder {
namespace {

void change_formation(const OrderTables& tables, Regiment& regiment, Formation formation, Narrative& told) {
  Doings& doings = regiment.doings;
  doings.spent = std::min(doings.spent + tables.cost(regiment.unit.formation, formation), doings.segments);
  regiment.unit.formation = formation;
  const std::string left = formatted(", with {} left", counted(doings.segments - doings.spent, "segment"));
  told.fact("{} is {}{}{}.", regiment.name, regiment.unit.arm == Arm::artillery ? "" : "in ", name_of(formation),
            doings.ordered ? left : "");
}

/// Why a unit can never take a formation, whatever the umpire says.
Objection cannot_take(const Regiment& regiment, Formation formation) {
  const Arm arm = regiment.unit.arm;
  if (!can_form(arm, formation)) {
    return objection_to(regiment.name,
                        formatted("is {}, which has no formation but {}", name_of(arm), formations_of(arm)));
  }
  return regiment.unit.formation == formation ? objection_to(regiment.name, "has that formation already") : Objection();
}

struct FormVerb {
  static constexpr VerbInfo info = {.name = "form",
                                    .in_game = {"change formation, with a command check if the unit has had no order",
                                                "form f1 square\nform f4 limbered\nform morand column"}};
  struct Request {
    std::string heading;
    std::vector<UnitId> units;
    Formation formation = Formation::line;
    /// For those of the units that need an order for it. If none does, the result is the order that the first has.
    Ordering ordering;
    OrderResult given;
  };
  using Result = OrderResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    ordering_words(book, words.unit("units, or their division").choice<Formation>("the formation to take"));
  }

  static OrderResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return request.ordering.units.empty() ? request.given : throw_for(book.get<OrderTables>(), request.ordering, dice);
  }

  static void fields(const Request& /*request*/, const OrderResult& result, Record& record) {
    order_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {{"failed", "that the order fails"}}};
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const std::optional<Formation> formation = args.own.choice<Formation>();
    if (!formation) {
      refuse("The formation is missing. Add {}.", listed(names_of<Formation>, "or"));
    }
    const auto objection = [&](UnitId id) {
      return first_of({against_forming(battle, id, *formation), against_turn(battle, id)});
    };
    const auto needless = [&](UnitId id) {
      return first_of({cannot_take(battle.units[id], *formation), against_forming(battle, id, *formation)});
    };
    const std::vector<UnitId> units = select(args, "the unit or division to form", objection, needless);
    std::vector<UnitId> unordered;
    for (const UnitId id : units) {
      const Regiment& regiment = battle.units[id];
      if (const Objection never = cannot_take(regiment, *formation)) {
        forbid("{} Give another.", never.reason());
      }
      if (!regiment.doings.ordered && battle.book().get<OrderTables>().cost(regiment.unit.formation, *formation) > 0) {
        unordered.push_back(id);
      }
    }
    args.forbid_unless_forced(against_phase(battle, Phase::orders));
    return {formatted("form {}, {}", name_of(*formation), battle.names_of_units(units)),
            units,
            *formation,
            read_ordering(battle, args, unordered),
            {.segments = battle.units[units[0]].doings.segments}};
  }

  static void apply(Battle& battle, const Request& request, const OrderResult& result, Dice& dice, Narrative& told) {
    const auto& tables = battle.book().get<OrderTables>();
    const Ordering& ordering = request.ordering;
    const Formation formation = request.formation;
    if (ordering.units.size() < request.units.size() && formation != Formation::line &&
        formation != Formation::column) {
      recall_declaring("This change", dice);
    }
    give(battle, ordering, result);
    if (!ordering.units.empty()) {
      tell_order(result, "", told);
    }
    for (const UnitId id : request.units) {
      Regiment& regiment = battle.units[id];
      const bool ordered_now = std::ranges::count(ordering.units, id) > 0;
      regiment.doings.itemised = regiment.doings.itemised || ordered_now;
      if (ordered_now && !regiment.doings.can_spend(tables.cost(regiment.unit.formation, formation))) {
        told.fact("{} has too few segments to change formation.", regiment.name);
      } else {
        change_formation(tables, regiment, formation, told);
      }
    }
    tell_failure(battle, ordering, result, told);
  }
};

}  // namespace

constexpr Verb form_verb = verb_of<FormVerb, Battle>;

}  // namespace volley::powder
