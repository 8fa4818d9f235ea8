#include "volley/rulesets/rule_sets.hpp"

#include <array>

#include "volley/core/refusal.hpp"

namespace volley {

// Each is defined in its own folder's rule_set.cpp.
extern const RuleSet retreat_rules;
extern const RuleSet brigade_rules;
extern const RuleSet skirmish_rules;
extern const RuleSet war1812_rules;
extern const RuleSet powder_rules;
extern const RuleSet peninsula_rules;

std::span<const RuleSet* const> rule_sets() {
  static constexpr std::array all = {&retreat_rules, &brigade_rules, &skirmish_rules,
                                     &war1812_rules, &powder_rules,  &peninsula_rules};
  return all;
}

const RuleSet& rule_set_named(std::string_view name) {
  const std::string folded = fold(name);
  std::vector<std::string_view> known;
  for (const RuleSet* rules : rule_sets()) {
    if (rules->name == folded) {
      return *rules;
    }
    known.push_back(rules->name);
  }
  refuse("There is no rule set \"{}\". Choose {}.", name, listed(known, "or"));
}

}  // namespace volley
