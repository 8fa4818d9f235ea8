#pragma once

#include "rulesets/skirmish/game/turn.hpp"
#include "volley/referee/verb.hpp"

namespace volley::skirmish {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb orders_verb;
extern const Verb move_verb;
extern const Verb trait_verb;
extern const Verb charge_verb;
extern const Verb initiative_verb;
extern const Verb reload_verb;
extern const Verb fix_verb;
extern const Verb unfix_verb;
extern const Verb draw_verb;
extern const Verb sheathe_verb;
extern const Verb witness_verb;
extern const Verb withdraw_verb;
extern const Verb next_verb;

// The same verbs with their words already read, for the referee's own player. They make no checks.

/// A man who is to move, and how he would test.
struct Mover {
  UnitId id{};
  Nerve nerve{};
};

/// What the men of one `move` or `charge` have in common.
struct Stride {
  /// Empty for as far as each may go.
  std::optional<Inches> inches{};
  bool running = false;
  /// The man charged.
  std::optional<UnitId> enemy{};
};

/// At a man who is not in contact, and so has no bystander.
void do_fire(Skirmish& game, const Aim& aim, const Shot& shot, const Nerve& nerve, Dice& dice, Narrative& told);
void do_initiative(Skirmish& game, Dice& dice, Narrative& told);
void do_move(Skirmish& game, std::span<const Mover> movers, const Stride& stride, Dice& dice, Narrative& told);
void do_drill(Skirmish& game, std::span<const UnitId> men, Drill action, Narrative& told);
void do_melee(Skirmish& game, Pair pair, Dice& dice, Narrative& told);
void do_witness(Skirmish& game, const std::vector<UnitId>& men, Dice& dice, Narrative& told);
void do_withdraw(Skirmish& game, const std::vector<GroupId>& squads, Dice& dice, Narrative& told);
void do_next(Skirmish& game, Dice& dice, Narrative& told);

}  // namespace volley::skirmish
