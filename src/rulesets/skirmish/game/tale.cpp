#include "rulesets/skirmish/game/tale.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/telling.hpp"

namespace volley::skirmish {
namespace {

using Weight = Narrative::Weight;

/// More men than this are counted, and not named.
constexpr std::size_t most_retold = 4;

std::string men_called(const Skirmish& game, const std::vector<UnitId>& men) {
  return men.size() <= most_retold ? game.names_of_units(men)
                                   : formatted("{} men of {}", men.size(), game.sides[game.side_of(men[0])]);
}

std::string with_rank(const Man& man) {
  constexpr EnumMap<Rank, std::string_view> ranks = {{"", "the NCO ", "the officer "}};
  return formatted("{}{}", ranks[man.rank], man.name);
}

/// One hit. `deed` is its sentence, with no full stop.
void retell_harm(const Skirmish& game, UnitId by, UnitId victim, Harm harm, const std::string& deed, Narrative& told) {
  const Man& man = game.units[victim];
  if (harm != Harm::killed) {
    told.story("{}.", deed);
    if (harm == Harm::wounded) {
      told.headline(Weight::slight, "{} wounds {}", game.units[by].name, man.name);
    }
    return;
  }
  const SideId side = game.side_of(victim);
  const int left = game.left(side);
  told.story("{}, leaving {} with {}.", deed, game.sides[side], left == 0 ? "nobody" : counted(left, "man", "men"));
  const Weight weight = man.rank == Rank::soldier ? Weight::fair : Weight::great;
  told.headline(left == 0 ? Weight::final : weight, "{} kills {}", game.units[by].name, with_rank(man));
  if (shakes_squad(game, victim)) {
    told.story("His squad falls back in dismay.");
  }
}

std::string_view steel_of(const Man& man) {
  if (man.sword) {
    return "with his sword";
  }
  return man.bayonet ? "with the bayonet" : "hand to hand";
}

}  // namespace

void retell_shot(const Skirmish& game, const Aim& aim, Inches range, const FireResult& result, Narrative& told) {
  const Harm harm = std::max(result.harm, result.bystander_harm.value_or(Harm::none));
  if (harm == Harm::none) {
    return;
  }
  const UnitId victim = result.hit() ? aim.target : *aim.bystander;
  constexpr EnumMap<Harm, std::string_view> does = {{"", "grazes", "wounds", "kills"}};
  const std::string& firer = game.units[aim.firer].name;
  const std::string whom = with_rank(game.units[victim]);
  std::string deed;
  if (!result.hit()) {
    deed = formatted("{} misses {}, but the ball {} {}", firer, game.units[aim.target].name, does[harm], whom);
  } else if (harm == Harm::killed) {
    deed = formatted("{} shoots {} dead at {}\"", firer, whom, range);
  } else {
    deed = formatted("{} {} {} with a shot at {}\"", firer, does[harm], whom, range);
  }
  retell_harm(game, aim.firer, victim, harm, deed, told);
}

void retell_charge(const Skirmish& game, const std::vector<UnitId>& men, UnitId enemy, Narrative& told) {
  if (!men.empty()) {
    told.story("{} {} {}.", men_called(game, men), men.size() == 1 ? "charges" : "charge", game.units[enemy].name);
  }
}

void retell_melee(const Skirmish& game, Pair pair, const MeleeResult& result, Narrative& told) {
  told.fight();
  if (result.loser == Loser::none) {
    const std::string both = game.names_of_units({pair.attacker, pair.defender});
    told.story("{} trade blows, and neither gives way.", both).headline(Weight::slight, "{} trade blows", both);
    return;
  }
  const UnitId loser = pair.beaten(result.loser);
  const UnitId winner = pair.other_than(loser);
  const Man& victor = game.units[winner];
  constexpr EnumMap<Harm, std::string_view> does = {{"drives back", "drives back", "wounds", "kills"}};
  retell_harm(game, winner, loser, result.harm,
              formatted("{} {} {} {}", victor.name, does[result.harm], with_rank(game.units[loser]), steel_of(victor)),
              told);
  if (result.harm < Harm::wounded) {
    told.headline(Weight::slight, "{} drives back {}", victor.name, game.units[loser].name);
  }
}

void retell_witnesses(const Skirmish& game, const std::vector<UnitId>& men, Narrative& told) {
  if (!men.empty()) {
    told.story("{} {} back at the sight of the officer's death.", men_called(game, men),
               men.size() == 1 ? "shrinks" : "shrink");
  }
}

void retell_withdrawal(const Skirmish& game, const std::vector<GroupId>& squads, Narrative& told) {
  std::vector<std::string> names;
  for (const SideId side : {first_side, second_side}) {
    std::vector<std::string> own;
    for (const GroupId squad : squads) {
      if (game.groups[squad].side == side) {
        own.push_back(game.groups[squad].name);
      }
    }
    if (!own.empty() && game.left(side) == 0) {
      own = {game.sides[side]};
    }
    names.insert(names.end(), own.begin(), own.end());
  }
  const std::string who = "The men of " + listed(names);
  told.story("{} give up the fight, and leave the field.", who);
  told.headline(game.over() ? Weight::final : Weight::great, "{} withdraw", who);
}

}  // namespace volley::skirmish
