#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/verbs/ordering.hpp"
#include "rulesets/powder/verbs/verbs.hpp"

namespace volley::powder {
namespace {

void rally(const OrderTables& tables, Regiment& regiment, Narrative& told) {
  Unit& unit = regiment.unit;
  const bool was_shaken = unit.shaken();
  const int off = tables.rallied_off(unit.hits);
  unit.hits -= off;
  told.routine("{} rallies off {}, leaving {}{}.", regiment.name, counted(off, "hit"), unit.hits,
               was_shaken && !unit.shaken() ? ", and is no longer shaken" : "");
  told.story("{} rallied, and shook off {}.", regiment.name, counted(off, "hit"));
  told.headline(Narrative::Weight::slight, "{} rallied", regiment.name);
}

struct RallyVerb {
  static constexpr VerbInfo info = {
      .name = "rally",
      .in_game = {"a command check to take off a hit, in place of a move", "rally f1\nrally f1 follow-me"}};
  struct Request {
    std::string heading;
    Orderings orderings;
  };
  using Result = OrderResults;

  static void words(const Rulebook& book, Vocabulary& words) {
    check_words(book, words.unit("units, or their division"));
  }

  static Result rule(const Rulebook& book, const Request& request, Dice& dice) {
    dice.ruling("rally");
    return throw_for(book.get<OrderTables>(), request.orderings, dice);
  }

  static void fields(const Request& /*request*/, const Result& results, Record& record) {
    record.add("failed", worst_of(results).failed);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {failure_at_stake(request.orderings)}};
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const auto unable = [&](UnitId id) { return against_rally(battle, id); };
    const auto objection = [&](UnitId id) {
      return first_of({unable(id), against_moving_now(battle, args, id, true)});
    };
    const std::vector<UnitId> units = select_movers(battle, args, "the unit to rally", objection, unable);
    return {"rally, " + battle.names_of_units(units), read_orderings(battle, args, units)};
  }

  static void apply(Battle& battle, const Request& request, const Result& results, Dice& /*dice*/, Narrative& told) {
    for (std::size_t place = 0; place < results.size(); ++place) {
      const Ordering& ordering = request.orderings[place];
      give(battle, ordering, {.segments = 0, .failed = results[place].failed});
      if (results[place].failed) {
        told.routine("The order fails to rally {}.", battle.names_of_units(ordering.units));
        continue;
      }
      for (const UnitId id : ordering.units) {
        rally(battle.book().get<OrderTables>(), battle.units[id], told);
      }
    }
    tell_failures(request.orderings, results, told);
  }
};

}  // namespace

void do_rally(Battle& battle, UnitId id, Dice& dice, Narrative& told) {
  carry_out<RallyVerb>(battle, {.orderings = {plain_ordering(battle, {id})}}, dice, told);
}

constexpr Verb rally_verb = verb_of<RallyVerb, Battle>;

}  // namespace volley::powder
