// The verbs of a saved game, and the checks and consequences that they share.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/1812/battle.hpp"
#include "rulesets/1812/verbs.hpp"

namespace volley::war1812 {

extern const Verb next_verb;
extern const Verb play_setup_verb;
extern const Verb play_weather_verb;
extern const Verb play_initiative_verb;
extern const Verb play_orders_verb;
extern const Verb play_morale_verb;
extern const Verb move_verb;
extern const Verb crew_verb;
extern const Verb hide_verb;
extern const Verb reveal_verb;
extern const Verb play_fire_verb;
extern const Verb play_melee_verb;
extern const Verb choose_verb;
extern const Verb fall_back_verb;
extern const Verb breakthrough_verb;
extern const Verb recoil_verb;

using Group = std::vector<Stand*>;

/// At least one stand, the first being the one that acts or suffers. `role` completes "Name ...".
Group named_stands(Battle& battle, Words& words, std::string_view role);
Stand& named_stand(Battle& battle, Words& words, std::string_view role);
/// Stands of one army, where the army's own name means all its stands that `fit`.
Group named_group(Battle& battle, Words& words, std::string_view role, FunctionRef<bool(const Stand&)> fit);
/// "Foot-1 and Foot-2", or short names if there are many.
std::string tell_group(std::span<Stand* const> group);
/// "Put Foot-1 on the table.", for those that are unseen.
void tell_arrivals(Group group, Narrative& told);
void tell_due(const Battle& battle, Narrative& told);

/// Keeps a command's words and working from the players where they could betray an unseen stand that it names.
Action discreetly(Battle& battle, Arguments& args, Action (*play)(Battle&, Arguments&));

/// The `Verb::play` of every verb that takes a stand's name.
template <Action (*Play)(Battle&, Arguments&)>
Action naming_stands(Game& game, Arguments& args) {
  return discreetly(static_cast<Battle&>(game), args, Play);
}

/// Objects with `why`, followed by what is due instead.
void object_out_of_turn(const Battle& battle, std::string_view why, Arguments& args);
/// Objects if the game is over or waits for something else. A last stand may be `involved`.
void check_game(const Battle& battle, Arguments& args, std::span<Stand* const> involved = {});
/// Objects unless it is in the fight and has arrived.
void check_present(const Stand& stand, Arguments& args);
/// The same, and it must not be hidden.
void check_in_view(const Stand& stand, Arguments& args);
void check_enemies(const Stand& one, const Stand& other, Arguments& args);
void check_one_army(std::span<Stand* const> group);

void come_into_view(Stand& stand);
/// It is out of its cover and its fight.
void give_ground(Battle& battle, Stand& stand);
void corner(Battle& battle, Stand& stand, const Defeat& defeat, Narrative& told);
void destroy(Battle& battle, Stand& stand, const Defeat& defeat, Dice& dice, Narrative& told);

}  // namespace volley::war1812
