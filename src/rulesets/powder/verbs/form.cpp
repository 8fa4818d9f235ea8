// Changes of formation and of facing.

#include <algorithm>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/tale.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::powder {
namespace {

/// The formation to take, or none for a change of facing.
using Change = std::optional<Formation>;

int cost_of(const Battle& battle, UnitId id, Change change) {
  const auto& tables = battle.book().get<OrderTables>();
  return change ? tables.cost(battle.units[id].unit.formation, *change) : tables.facing_cost;
}

bool needs_order(const Battle& battle, UnitId id, Change change) {
  return !battle.units[id].doings.ordered && cost_of(battle, id, change) > 0;
}

void make_change(Battle& battle, UnitId id, Change change, Narrative& told) {
  Regiment& regiment = battle.units[id];
  Doings& doings = regiment.doings;
  doings.spent = std::min(doings.spent + cost_of(battle, id, change), doings.segments);
  forget_ranges(battle, id);
  const std::string left =
      doings.ordered ? formatted(", with {} left", counted(doings.segments - doings.spent, "segment")) : "";
  if (change) {
    regiment.unit.formation = *change;
    told.routine("{} is {}{}{}.", regiment.name, regiment.unit.arm == Arm::artillery ? "" : "in ", name_of(*change),
                 left);
  } else {
    told.routine("{} changes facing{}.", regiment.name, left);
  }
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

/// All that `form` and `face` share.
struct Drill {
  struct Request {
    std::string heading;
    std::vector<UnitId> units;
    Change change;
    /// For those of the units that need an order for it. If none does, the result is the order that the first has.
    Orderings orderings;
    OrderResult given;
  };
  using Result = OrderResults;

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    return throw_for(book.get<OrderTables>(), request.orderings, dice);
  }

  static void fields(const Request& request, const Result& results, Record& record) {
    order_fields(results.empty() ? request.given : worst_of(results), record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {failure_at_stake(request.orderings)}};
  }

  static Request read_drill(const Battle& battle, Arguments& args, Change change) {
    const auto unable = [&](UnitId id) { return against_drill(battle, id, cost_of(battle, id, change)); };
    const auto never = [&](UnitId id) { return change ? cannot_take(battle.units[id], *change) : Objection(); };
    const auto objection = [&](UnitId id) {
      return first_of(
          {unable(id), against_moving_now(battle, args, id, !never(id) && needs_order(battle, id, change))});
    };
    const auto needless = [&](UnitId id) { return first_of({never(id), unable(id)}); };
    const std::vector<UnitId> units = select_movers(
        battle, args, change ? "the unit or division to form" : "the unit or division to turn", objection, needless);
    std::vector<UnitId> unordered;
    for (const UnitId id : units) {
      if (const Objection found = never(id)) {
        forbid("{} Give another.", found.reason());
      }
      if (needs_order(battle, id, change)) {
        unordered.push_back(id);
      }
    }
    const std::string what = change ? formatted("form {}", name_of(*change)) : "change of facing";
    return {formatted("{}, {}", what, battle.names_of_units(units)),
            units,
            change,
            read_orderings(battle, args, unordered),
            {.segments = battle.units[units[0]].doings.segments}};
  }

  static void apply(Battle& battle, const Request& request, const Result& results, Dice& dice, Narrative& told) {
    const Change change = request.change;
    const auto ordered_now = [&](UnitId id) { return result_for(id, request.orderings, results).has_value(); };
    if (change && change != Formation::line && change != Formation::column &&
        !std::ranges::all_of(request.units, ordered_now)) {
      recall_declaring("This change", dice);
    }
    give_all(battle, request.orderings, results, told);
    std::vector<UnitId> changed;
    for (const UnitId id : request.units) {
      Regiment& regiment = battle.units[id];
      regiment.doings.itemised = regiment.doings.itemised || ordered_now(id);
      if (ordered_now(id) && !regiment.doings.can_spend(cost_of(battle, id, change))) {
        told.routine("{} has too few segments to change {}.", regiment.name, change ? "formation" : "facing");
      } else {
        make_change(battle, id, change, told);
        changed.push_back(id);
      }
    }
    if (change && !changed.empty()) {
      const bool of_guns = can_form(Arm::artillery, *change);
      told.story("{} {}{}.", called(battle, changed), of_guns ? "" : "formed ", name_of(*change));
    }
    tell_failures(request.orderings, results, told);
  }
};

struct FormVerb : Drill {
  static constexpr VerbInfo info = {.name = "form",
                                    .in_game = {"change formation, with a command check if the unit has had no order",
                                                "form f1 square\nform f4 limbered\nform morand column"}};

  static void words(const Rulebook& book, Vocabulary& words) {
    ordering_words(book, words.unit("units, or their division").choice<Formation>("the formation to take"));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const std::optional<Formation> formation = args.own.choice<Formation>();
    if (!formation) {
      refuse("The formation is missing. Add {}.", listed(names_of<Formation>, "or"));
    }
    return read_drill(battle, args, formation);
  }
};

struct FaceVerb : Drill {
  static constexpr VerbInfo info = {
      .name = "face",
      .in_game = {"change facing, with a command check if the unit has had no order", "face f1\nface f4 initiative"}};

  static void words(const Rulebook& book, Vocabulary& words) {
    ordering_words(book, words.unit("units, or their division"));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    return read_drill(battle, args, std::nullopt);
  }
};

}  // namespace

void do_form(Battle& battle, UnitId id, Formation formation, Dice& dice, Narrative& told) {
  Drill::Request request = {.units = {id}, .change = formation};
  if (needs_order(battle, id, formation)) {
    request.orderings = {plain_ordering(battle, {id})};
  }
  carry_out<FormVerb>(battle, request, dice, told);
}

constexpr Verb form_verb = verb_of<FormVerb, Battle>;
constexpr Verb face_verb = verb_of<FaceVerb, Battle>;

}  // namespace volley::powder
