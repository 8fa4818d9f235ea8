#include "volley/rulesets/rule_sets.hpp"

#include <algorithm>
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

bool ends_in_message(std::string_view verb) {
  static const std::vector<std::string_view> with_message = [] {
    std::vector<std::string_view> names;
    for (const RuleSet* rules : rule_sets()) {
      for (const Verb* each : rules->verbs) {
        if (each->message_start != nullptr) {
          names.push_back(each->name);
        }
      }
    }
    return names;
  }();
  return std::ranges::count(with_message, verb) > 0;
}

const RuleSet& rule_set_named(std::string_view name) {
  const std::string folded = fold(name);
  for (const RuleSet* rules : rule_sets()) {
    if (rules->name == folded) {
      return *rules;
    }
  }
  std::vector<std::string_view> known;
  for (const RuleSet* rules : rule_sets()) {
    known.push_back(rules->name);
  }
  refuse("There is no rule set \"{}\". Choose {}, or give the file of your own game.", name, listed(known, "or"));
}

}  // namespace volley
