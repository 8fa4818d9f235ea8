#include "rulesets/retreat/verbs/shot.hpp"

#include "volley/core/refusal.hpp"

namespace volley::retreat {

std::optional<int> typed_men(Arguments& args, Weapon weapon) {
  return is_gun(weapon) ? args.other.number(word::exposed) : args.own.number(word::men);
}

Modifiers fire_modifiers(const FireTables& tables, Arguments& args) {
  Modifiers modifiers = tables.firer_modifiers.apply(args.own.tags(tables.firer_modifiers));
  return modifiers.add(tables.target_modifiers.apply(args.other.tags(tables.target_modifiers)))
      .umpire(args.own.umpire());
}

void refuse_other_weapons_words(const Arguments& args, Weapon weapon) {
  if (is_gun(weapon) && args.own.typed(word::men.name)) {
    refuse("men=N is for small arms, not {}. For the men in a gun's line of fire, type exposed=N.", name_of(weapon));
  }
  for (const std::string_view name :
       {word::exposed.name, name_of(Calibre::four_pounder), name_of(Calibre::eight_pounder)}) {
    if (!is_gun(weapon) && (args.own.typed(name) || args.other.typed(name))) {
      // A named unit cannot change its weapon.
      refuse("\"{}\" is for a gun, not a {}. {}", name, name_of(weapon),
             args.own.typed("NAME") ? "Leave it out." : "Add canister or ball, or leave it out.");
    }
  }
}

void check_canister_reaches(const FireTables& tables, const Shot& shot) {
  const Reach& canister = tables.bands[Weapon::canister].bands.back().reach;
  const Reach& ball = tables.bands[Weapon::ball].bands.back().reach;
  if (shot.weapon != Weapon::canister || canister.covers(shot.range)) {
    return;
  }
  const auto limit = [](const Reach& reach) { return formatted("{}{}\"", reach.under ? "under " : "", reach.to); };
  if (ball.covers(shot.range)) {
    forbid(R"({}" is out of range: canister fire reaches {}. Ball reaches that far: type "ball" as the weapon.)",
           shot.range, limit(canister));
  }
  forbid("{}\" is out of range: canister fire reaches {}, and ball {}. Move closer.", shot.range, limit(canister),
         limit(ball));
}

std::string describe_shot(const FireTables& tables, const Shot& shot, Words& words) {
  const FireTables::Band& band = tables.bands[shot.weapon].at(shot.range, name_of(shot.weapon)).row;
  if (shot.weapon == Weapon::canister) {
    const Calibre calibre = words.choice<Calibre>().value_or(Calibre::four_pounder);
    return formatted("{} canister at {}\", {}\" wide, {} exposed", name_of(calibre), shot.range, band.width[calibre],
                     shot.men);
  }
  if (shot.weapon == Weapon::ball) {
    return formatted("ball at {}\", {} exposed", shot.range, shot.men);
  }
  return formatted("{} {}, {} at {}\"", name_of(shot.weapon), shot.men > 1 ? "volley" : "shot",
                   counted(shot.men, "man", "men"), shot.range);
}

void fire_fields(const FireResult& result, Record& record) {
  const Casualties& lost = result.casualties;
  record.add("hits", lost.hits);
  record.add("killed", lost.killed);
  record.add("dying", lost.dying);
  record.add("wounded", lost.wounded);
  record.add("horses_killed", lost.horses_killed);
  record.add("horses_wounded", lost.horses_wounded);
  record.add("bolted", lost.bolted);
  record.add("stunned", lost.stunned);
  record.add("morale", Value::or_none(result.morale));
}

std::vector<Stake> fire_stakes(bool tests_morale) {
  std::vector<Stake> stakes = {{"hits", "of a hit"}, {"killed", "of a kill"}};
  if (tests_morale) {
    stakes.push_back({"morale", "that they rout or flee", {Reaction::routs, Reaction::flees}});
  }
  return stakes;
}

}  // namespace volley::retreat
