#include "rulesets/skirmish/game/state.hpp"

#include <algorithm>

#include "rulesets/skirmish/rules/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::skirmish {
namespace {

int first_enemy(const Skirmish& game, int man) {
  int enemy = 0;
  while (game.side_of(enemy) == game.side_of(man)) {
    ++enemy;
  }
  return enemy;
}

void suggest_opening(const Skirmish& game, Narrative& told) {
  const auto shooter =
      std::ranges::find_if(game.men, [](const Man& man) { return man.arm != Arm::none && !man.sword; });
  if (shooter == game.men.end()) {
    told.hint("Nobody can shoot, so turn 1 opens with movement, such as: move {}", game.men[0].short_name);
    return;
  }
  const int enemy = first_enemy(game, static_cast<int>(shooter - game.men.begin()));
  told.hint("Turn 1 opens with shooting, such as: fire {} {} 12", shooter->short_name, game.men[enemy].short_name);
}

}  // namespace

void Man::archive(Archive& a) {
  a("name", name)("short", short_name)("squad", squad)("rank", rank)("weapon", arm)("bugle", bugle)("trait", trait);
  a("wounds", body.wounds)("endurance", body.endurance)("dead", body.dead);
  a("shrug", body.shrug)("spare_point", body.spare_point)("to_load", to_load)("bayonet", bayonet)("sword", sword);
  a("deed", deed)("response", response)("disturbed", disturbed)("lost_turn", lost)("lost_next", lost_next);
  a("cover", cover)("opening", opening)("engaged", engaged)("driven_back", driven_back);
}

void Skirmish::archive(Archive& a) {
  a("turn", turn)("phase", phase)("initiative", initiative)("sides", sides)("squads", squads)("men", men);
  a("contacts", contacts)("fought", fought)("fallen", fallen)("apart", apart);
}

bool has_pair(const std::vector<Pair>& pairs, int one, int other) {
  return std::ranges::any_of(pairs, [&](Pair pair) { return pair.has(one) && pair.has(other); });
}

int reload_turns(const Skirmish& game, const Man& man) {
  return man.arm == Arm::none ? 0 : game.book().get<FireTables>().weapons[static_cast<Weapon>(man.arm)].reload_turns;
}

bool Skirmish::in_contact(int man) const {
  return std::ranges::any_of(contacts, [&](Pair pair) { return pair.has(man); });
}

std::vector<int> Skirmish::men_of(int id) const {
  if (!is_squad(id)) {
    return {id};
  }
  std::vector<int> found;
  for (int man = 0; man < size(); ++man) {
    if (men[man].squad == id - size()) {
      found.push_back(man);
    }
  }
  return found;
}

const std::string& Skirmish::name_of_id(int id) const { return is_squad(id) ? squads[id - size()].name : men[id].name; }

int Skirmish::man_named(std::string_view typed) const {
  const std::string folded = fold_name(std::string(typed));
  const auto found = std::ranges::find_if(
      men, [&](const Man& man) { return fold_name(man.name) == folded || fold_name(man.short_name) == folded; });
  if (found == men.end()) {
    refuse(R"(No man is called "{}". "status" lists their short names.)", typed);
  }
  return static_cast<int>(found - men.begin());
}

int Skirmish::left(int side) const {
  int count = 0;
  for (int man = 0; man < size(); ++man) {
    count += side_of(man) == side && on_table(man) ? 1 : 0;
  }
  return count;
}

int Skirmish::dead(int side) const {
  return static_cast<int>(
      std::ranges::count_if(men, [&](const Man& man) { return man.body.dead && squads[man.squad].side == side; }));
}

std::optional<int> Skirmish::winner() const {
  const bool first = left(0) > 0;
  return first == (left(1) > 0) ? std::nullopt : std::optional(first ? 0 : 1);
}

Narrative Skirmish::begin(Dice& dice) {
  check_dice(size(), book().get<MenTables>().traits.dice);
  for (Man& man : men) {
    if (!man.trait) {
      man.give(dice.look_up(man.name, book().get<MenTables>().traits));
      if (man.rank != Rank::soldier) {
        dice.ruling("leaders");
      }
    }
  }
  if (!dice.recording()) {
    return {};
  }
  Narrative told;
  told.fact("{} ({}) against {} ({}), all loaded.", sides[0], counted(left(0), "man", "men"), sides[1],
            counted(left(1), "man", "men"));
  suggest_opening(*this, told.hint("\"status\" lists the men."));
  return told;
}

std::vector<UnitName> Skirmish::names() const {
  std::vector<UnitName> all;
  all.reserve(men.size() + squads.size());
  for (const Man& man : men) {
    all.push_back({man.name, man.short_name, static_cast<int>(all.size())});
  }
  for (const Squad& squad : squads) {
    all.push_back({squad.name, "", static_cast<int>(all.size())});
  }
  return all;
}

}  // namespace volley::skirmish
