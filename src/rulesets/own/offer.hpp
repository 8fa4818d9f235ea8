// The verbs and the roster of a game file, in the engine's terms.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/own/rules/definition.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/verb.hpp"

namespace volley::own {

/// It points into itself, and into the lists of the definition.
struct Offer {
  explicit Offer(const Definition& game);
  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;
  ~Offer() = default;

  std::vector<const Verb*> verbs;
  RosterShape roster_shape;

 private:
  std::deque<std::string> examples_;
  std::deque<Verb> own_verbs_;
  std::vector<std::string_view> unit_keys_;
  std::vector<std::string_view> card_keys_;
  std::vector<std::string_view> score_keys_;
};

}  // namespace volley::own
