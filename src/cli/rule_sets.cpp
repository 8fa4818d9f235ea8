#include "volley/cli/rule_sets.hpp"

#include <array>
#include <vector>

#include "volley/core/refusal.hpp"

// The list of rule sets: a line each, naming the namespace that holds its `rule_set`.
// clang-format off
#define VOLLEY_RULE_SETS(EACH) \
  EACH(retreat)                \
  EACH(brigade)                \
  EACH(skirmish)               \
  EACH(war1812)                \
  EACH(powder)                 \
  EACH(peninsula)
// clang-format on

#define VOLLEY_DECLARE(name)     \
  namespace name {               \
  extern const RuleSet rule_set; \
  }
#define VOLLEY_ADDRESS(name) &name::rule_set,

namespace volley {

VOLLEY_RULE_SETS(VOLLEY_DECLARE)

std::span<const RuleSet* const> rule_sets() {
  static constexpr std::array all = {VOLLEY_RULE_SETS(VOLLEY_ADDRESS)};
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
