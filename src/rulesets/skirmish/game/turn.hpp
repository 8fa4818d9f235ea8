// What a man may do with his turn, and what it does to the books. The typed verbs and `auto` both go through here.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/skirmish/game/state.hpp"
#include "rulesets/skirmish/rules/melee.hpp"
#include "rulesets/skirmish/rules/move.hpp"

namespace volley::skirmish {

/// The things that take a turn standing still. Each is typed by its name.
enum class Drill { reload, fix, unfix, draw, sheathe };
constexpr auto names(Drill /*unused*/) { return named("reload", "fix", "unfix", "draw", "sheathe"); }

/// What stops a man, to follow his name: "is not loaded". Empty if nothing does.
using Hindrance = std::string_view;

Hindrance absent(const Skirmish& game, int id);
Hindrance cannot_shoot(const Skirmish& game, int id);
Hindrance cannot_move(const Skirmish& game, int id, bool running);
Hindrance cannot_act(const Skirmish& game, int id, Drill action);
Hindrance cannot_attack(const Skirmish& game, int id);
/// Against a man with whom he is not in contact.
Hindrance cannot_start_fight(const Skirmish& game, int id);

/// The fight that this contact has still to have this turn, with a man who can attack first. Two men who have both lost
/// the turn have none.
std::optional<Pair> fight_due(const Skirmish& game, Pair contact);
std::vector<Pair> fights_due(const Skirmish& game);
/// Those in contact with this man, in roster order.
std::vector<int> touching(const Skirmish& game, int id);

// What a man himself brings to each rule.
Shot shot_by(const Man& man, Inches range);
Tags<TargetTag> tags_of(Cover cover);
Nerve nerve_of(const Man& man, bool to_attack = false);
Tags<MoveTag> pace_of(const Man& man);
/// `to_finish` for a fight of many rounds, each of which takes him as he then is.
Fighter fighter_of(const Man& man, bool to_finish = false);

/// The test before a move, unless he has taken it already.
bool obeys(const Skirmish& game, int id, const Nerve& nerve, Dice& dice);

/// Who is concerned in a shot.
struct Aim {
  int firer = 0;
  int target = 0;
  std::optional<int> bystander{};
};

void record_shot(Skirmish& game, const Aim& aim, const FireResult& result, Dice& dice);
void record_response(Skirmish& game, int id, bool passed);
/// `enemy` is the man whom he moves into contact with.
void record_move(Skirmish& game, int id, bool running, std::optional<int> enemy);
void record_action(Skirmish& game, int id, Drill action);
void record_melee(Skirmish& game, Pair pair, const MeleeResult& result, Dice& dice);
void cower(Man& man);
/// These men saw the first of the `fallen` officers die.
void witness(Skirmish& game, const std::vector<int>& men);
void withdraw(Skirmish& game, int squad);
/// Ends the contacts of men who are no longer on the table.
void clear_contacts(Skirmish& game);
void make_contact(Skirmish& game, Pair pair);
void break_contact(Skirmish& game, int id);

/// Rests the idle, undoes interrupted reloads and starts the next turn.
void end_turn(Skirmish& game, Dice& dice);

}  // namespace volley::skirmish
