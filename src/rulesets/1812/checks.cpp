// Finding the stands that a command names, and what the state of the game forbids them.

#include <algorithm>
#include <utility>

#include "rulesets/1812/game_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {

Group named_stands(Battle& battle, Words& words, std::string_view role) {
  Group group;
  for (const int number : words.units()) {
    if (const std::optional<Party> army = battle.army_numbered(number)) {
      refuse("\"{}\" is a whole army. Name {}.", battle.armies[*army].name, role);
    }
    group.push_back(&battle.stands[number]);
  }
  if (group.empty()) {
    refuse("Name {}. \"status\" lists the names.", role);
  }
  return group;
}

Stand& named_stand(Battle& battle, Words& words, std::string_view role) {
  words.unit(role);
  return *named_stands(battle, words, role).front();
}

Group named_group(Battle& battle, Words& words, std::string_view role, FunctionRef<bool(const Stand&)> fit) {
  const std::vector<int> numbers = words.units();
  const std::optional<Party> army = numbers.size() == 1 ? battle.army_numbered(numbers[0]) : std::nullopt;
  Group group = army ? Group() : named_stands(battle, words, role);
  for (Stand& stand : battle.stands) {
    if (stand.army == army && stand.fighting() && fit(stand)) {
      group.push_back(&stand);
    }
  }
  if (group.empty()) {
    forbid("No stand of \"{}\" can do that now. Name {}.", battle.armies[*army].name, role);
  }
  check_one_army(group);
  return group;
}

std::string tell_group(std::span<Stand* const> group) {
  std::vector<std::string> all;
  all.reserve(group.size());
  for (const Stand* stand : group) {
    all.push_back(group.size() > 3 ? stand->short_name : stand->name);
  }
  return listed(all);
}

void tell_arrivals(Group group, Narrative& told) {
  std::erase_if(group, [](const Stand* each) { return !each->unseen(); });
  if (!group.empty()) {
    told.fact("Put {} on the table.", tell_group(group));
  }
}

void tell_due(const Battle& battle, Narrative& told) {
  const Due due = battle.due();
  told.routine("{}", due.fact).hint("{}", due.hint);
}

Action discreetly(Battle& battle, Arguments& args, Action (*play)(Battle&, Arguments&)) {
  Group unseen;
  for (const Words* side : {&args.own, &args.other}) {
    for (const Words::Typed& typed : side->all) {
      const int number = static_cast<int>(typed.number);
      if (typed.word->kind == Word::Kind::unit && !battle.army_numbered(number) && battle.stands[number].unseen()) {
        unseen.push_back(&battle.stands[number]);
      }
    }
  }
  Action asked = play(battle, args);
  if (unseen.empty()) {
    return asked;
  }
  asked.resolve = [resolve = std::move(asked.resolve), heading = asked.heading, unseen, forced = args.force](
                      Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    if (std::ranges::any_of(unseen, &Stand::unseen)) {
      verdict.narrative.hide_working();
    } else if (forced) {
      // They are in view now, but what the umpire overruled says where they were.
      verdict.narrative = Narrative().in_public("Allowed by the umpire: {}.", heading).add(verdict.narrative);
    }
  };
  return asked;
}

void object_out_of_turn(const Battle& battle, std::string_view why, Arguments& args) {
  const Due due = battle.due();
  args.forbid_unless_forced({why.empty() ? due.fact : formatted("{} {}", why, due.fact), due.hint});
}

void check_game(const Battle& battle, Arguments& args, std::span<Stand* const> involved) {
  const bool in_last_stand = std::ranges::count(involved, Plight::last_stand, &Stand::plight) > 0;
  if (battle.ended) {
    object_out_of_turn(battle, "The game is over.", args);
  } else if (battle.first_in(Plight::cornered) != nullptr ||
             (battle.first_in(Plight::last_stand) != nullptr && !in_last_stand)) {
    object_out_of_turn(battle, {}, args);
  }
}

void check_present(const Stand& stand, Arguments& args) {
  if (!stand.fighting()) {
    args.forbid_unless_forced("{} is {}.", stand.name,
                              stand.fate == Fate::guarding ? "guarding prisoners" : name_of(stand.fate));
  } else if (stand.place == Place::reserve) {
    args.forbid_unless_forced({stand.name + " is in reserve.",
                               formatted(R"(It comes on in its army's move, with "move {}".)", stand.short_name)});
  }
}

void check_in_view(const Stand& stand, Arguments& args) {
  check_present(stand, args);
  if (stand.fighting() && stand.place == Place::hidden) {
    args.forbid_unless_forced(
        {stand.name + " is hidden.", formatted(R"(If it has been found, type "reveal {}".)", stand.short_name)});
  }
}

void check_enemies(const Stand& one, const Stand& other, Arguments& args) {
  if (one.army == other.army) {
    args.forbid_unless_forced({formatted("{} and {} are on the same side.", one.name, other.name), "Name an enemy."});
  }
}

void check_one_army(std::span<Stand* const> group) {
  for (const Stand* stand : group) {
    if (stand->army != group.front()->army) {
      refuse("{} and {} are in different armies, so they cannot act together. Leave one out.", group.front()->name,
             stand->name);
    }
  }
}

}  // namespace volley::war1812
