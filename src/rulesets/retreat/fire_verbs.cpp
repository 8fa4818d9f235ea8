#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/fire.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Number hits = {"hits", "how many hits", 1};
constexpr Tag mounted = {"mounted", "hits may fall on the horses", "saddle"};
constexpr Tag dismounted = {"dismounted", "Cossacks or hussars on foot", "saddle"};

void target_words(const Rulebook& book, Vocabulary& words) { morale_words(book, words.add(mounted).add(dismounted)); }

void fire_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  words.range().choice("weapon", Weapon::musket).add(men_firing, std::to_string(tables.volley) + "; pistol 1");
  words.choice("the gun's calibre", Calibre::four_pounder).add(tables.firer_modifiers).umpire("each die to hit");
  words.other().add(exposed,
                    formatted("{}; ball {}", tables.usual_men[Weapon::canister], tables.usual_men[Weapon::ball]));
  target_words(book, words.add(tables.target_modifiers));
}

/// `count_hits(dice)` hits, on the target that `words` describe.
template <class CountHits>
Action ask_effect(const Rulebook& book, std::string heading, Words& words, CountHits count_hits) {
  const std::optional<Troops> troops = words.choice<Troops>();
  const bool riders = troops && ride(*troops);
  const Target target = {.mounted = riders ? !words.has(dismounted) : words.has(mounted),
                         .nerve = read_nerve(book, words, troops)};
  if (troops || target.mounted) {
    heading.append(", on ").append(target.mounted ? "mounted " : "").append(troops ? name_of(*troops) : "men");
  }
  Action asked = question(
      std::move(heading),
      [&book, count_hits, target](Dice& dice) {
        return come_under_fire(book, [&] { return count_hits(dice); }, target, dice);
      },
      fire_fields,
      [troops](const FireResult& result) {
        return tell_casualties(result.casualties) +
               (result.morale ? ' ' + tell_reaction(troops, *result.morale, result.inches) : "");
      });
  asked.stakes = fire_stakes(target.nerve.has_value());
  return asked;
}

Action ask_fire(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<FireTables>();
  const Weapon weapon = args.own.choice<Weapon>().value_or(Weapon::musket);
  refuse_other_weapons_words(args, weapon);
  const Shot shot = {.weapon = weapon,
                     .range = args.own.required_range(),
                     .men = typed_men(args, weapon).value_or(tables.usual_men[weapon]),
                     .modifiers = fire_modifiers(tables, args)};
  check_canister_reaches(tables, shot);
  return ask_effect(book, describe(tables, shot, args.own), args.other,
                    [&tables, shot](Dice& dice) { return shoot(tables, shot, dice); });
}

Action ask_hit(const Rulebook& book, Arguments& args) {
  const int count = args.own.number(hits).value_or(1);
  Action asked = ask_effect(book, counted(count, "hit"), args.own, [count](Dice& /*dice*/) { return count; });
  asked.stakes.erase(asked.stakes.begin());
  return asked;
}

}  // namespace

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

std::optional<int> typed_men(Arguments& args, Weapon weapon) {
  return is_gun(weapon) ? args.other.number(exposed) : args.own.number(men_firing);
}

Modifiers fire_modifiers(const FireTables& tables, Arguments& args) {
  Modifiers modifiers = tables.firer_modifiers.apply(args.own.tags(tables.firer_modifiers));
  return modifiers.add(tables.target_modifiers.apply(args.other.tags(tables.target_modifiers)))
      .umpire(args.own.umpire());
}

void refuse_other_weapons_words(const Arguments& args, Weapon weapon) {
  if (is_gun(weapon) && args.own.typed(men_firing.name)) {
    refuse("men=N is for small arms, not {}. For the men in a gun's line of fire, type exposed=N.", name_of(weapon));
  }
  for (const std::string_view word : {exposed.name, name_of(Calibre::four_pounder), name_of(Calibre::eight_pounder)}) {
    if (!is_gun(weapon) && (args.own.typed(word) || args.other.typed(word))) {
      // A named unit cannot change its weapon.
      refuse("\"{}\" is for a gun, not a {}. {}", word, name_of(weapon),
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

std::string describe(const FireTables& tables, const Shot& shot, Words& words) {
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

constexpr Verb fire_verb = {
    .name = "fire",
    .about = "a volley, a shot or the gun, and then the target's morale",
    .examples = "fire 8 men=4 vs peasants\nfire 5 pistol vs mounted\nfire 10 canister vs exposed=8 cossacks",
    .words = fire_words,
    .ask = ask_fire};

constexpr Verb hit_verb = {
    .name = "hit",
    .about = "throw for hits already scored",
    .examples = "hit\nhit hits=3 cossacks",
    .words = [](const Rulebook& book, Vocabulary& words) { target_words(book, words.add(hits, "1")); },
    .ask = ask_hit};

}  // namespace volley::retreat
