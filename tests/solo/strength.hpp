#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "support/volley.hpp"
#include "volley/dice/roller.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/solo/staff.hpp"

namespace volley::test {

/// What a sharp side takes the first side of a saved game to be worth, under this house file.
inline doctest::Approx strength_in(const SavedGame& saved, std::string_view name, std::string_view house = {}) {
  const RuleSet& rules = **std::ranges::find(rule_sets(), name, &RuleSet::name);
  const Referee referee(rules, {{"worth.toml", std::string(house)}});
  const std::unique_ptr<Game> game = saved.load(referee);
  Generator generator;
  Roller dice(generator);
  Minutes minutes(dice);
  const Briefing briefing;
  return doctest::Approx(rules.tactician->staff({*game, dice, minutes, briefing})->strength(first_side));
}

}  // namespace volley::test
