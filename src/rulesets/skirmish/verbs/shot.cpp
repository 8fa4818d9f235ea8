#include "rulesets/skirmish/verbs/shot.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/telling.hpp"

namespace volley::skirmish {

std::string tell_shot(const FireResult& result, std::string_view target, std::string_view bystander) {
  if (result.hit()) {
    return formatted("A hit: {} {}.", target, harm_phrases[result.harm]);
  }
  std::string text = result.cowers ? formatted("A miss, but {} cowers next turn.", target) : "A miss.";
  if (result.bystander_harm == Harm::none) {
    text += formatted(" The ball misses {} too.", bystander);
  } else if (result.bystander_harm) {
    text += formatted(" The ball hits {}, who {}.", bystander, harm_phrases[*result.bystander_harm]);
  }
  return text;
}

void shot_fields(Harm harm, Stray stray, bool cowers, Record& record) {
  record.add("hit", harm != Harm::none);
  record.add("harm", harm);
  record.add("bystander", stray);
  record.add("cowers", cowers);
}

bool is_house_word(const FireTables& tables, const Tag& tag) {
  return std::ranges::count(tables.firer.rows(), tag.name, &ModifierRows::Row::word) > 0;
}

Tags<FirerTag> with_resting(const FireTables& tables, Words& words, Tags<FirerTag> tags) {
  const bool resting = !is_house_word(tables, word::resting) && !tags.has(FirerTag::rested) && words.has(word::resting);
  return resting ? tags.set(FirerTag::rested) : tags;
}

}  // namespace volley::skirmish
