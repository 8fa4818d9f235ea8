#include "rulesets/own/offer.hpp"

#include <algorithm>

#include "rulesets/own/reading/forces.hpp"
#include "rulesets/own/verbs/verbs.hpp"

namespace volley::own {
namespace {

constexpr std::string_view usual_range = " 6";

std::string needed_words(const Definition& game, const Procedure& verb, Side side) {
  std::string words;
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (trait.is_needed && verb.parts[side].reads[id]) {
      words += formatted(" {}={}", trait.name, std::clamp(2, trait.least, trait.most));
    }
  }
  return words;
}

/// `troops` are what stands for each side, and may be empty.
std::string made_up_example(const Definition& game, const Procedure& verb, const std::array<std::string, 2>& troops) {
  std::array<std::string, 2> sides;
  for (Side side = 0; side < verb.sides.size(); ++side) {
    sides[side] = (troops[side].empty() ? "" : ' ' + troops[side]) + needed_words(game, verb, side);
  }
  return formatted("{}{}{}{}{}", verb.name, sides[0], verb.takes_range ? usual_range : "",
                   sides[1].empty() ? "" : " vs", sides[1]);
}

/// The file's own, without their dice.
std::string examples_alone(const Definition& game, const Procedure& verb) {
  constexpr std::size_t most_shown = 3;
  std::vector<std::string> lines;
  for (const Example& example : game.examples) {
    const std::string line(
        trim(example.command.substr(0, std::min(example.command.find(" -d"), example.command.find(" --d")))));
    if (example.verb == verb.name && !example.is_forbidden && lines.size() < most_shown &&
        std::ranges::count(lines, line) == 0) {
      lines.push_back(line);
    }
  }
  if (!lines.empty()) {
    return join(lines, "\n");
  }
  const bool has_types = game.types().size() > 1;
  return made_up_example(game, verb, {has_types ? game.types().front() : "", has_types ? game.types().back() : ""});
}

bool is_a_score(const Definition& game, TraitId id) {
  const auto needs_it = [&](const Instruction& step) {
    const Throw* thrown = std::get_if<Throw>(&step.does);
    const bool is_plain =
        thrown != nullptr && thrown->need.way == Need::Way::at_least && thrown->score.parts.size() == 1;
    return is_plain && thrown->score.parts[0].operand.kind == Operand::Kind::trait &&
           thrown->score.parts[0].operand.trait == id;
  };
  return std::ranges::any_of(game.verbs,
                             [&](const Procedure& verb) { return std::ranges::any_of(verb.instructions, needs_it); });
}

}  // namespace

Offer::Offer(const Definition& game) : unit_keys_{"short", "type"}, card_keys_{"type"} {
  for (const Procedure& verb : game.verbs) {
    const VerbInfo info = {
        .name = verb.name,
        .alone = {verb.about, examples_.emplace_back(examples_alone(game, verb))},
        .in_game = {verb.about, examples_.emplace_back(made_up_example(game, verb, game.first_units))},
        .finishes = verb.finishes()};
    verbs.push_back(&own_verbs_.emplace_back(Verb{info, declare_words, act_alone, act_in_game}));
  }
  if (game.leaves_choices()) {
    verbs.push_back(&choose_verb);
  }
  verbs.push_back(&next_verb);

  for (TraitId id = out_trait + 1; id < game.traits.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (is_a_units_own(trait)) {
      unit_keys_.emplace_back(trait.name);
    }
    if (trait.sort != Sort::choice || trait.is_fixed()) {
      card_keys_.emplace_back(trait.name);
    }
    if (is_a_score(game, id)) {
      score_keys_.emplace_back(trait.name);
    }
  }
  roster_shape = {.sides = "side",
                  .groups = "group",
                  .units = "units",
                  .unit_keys = unit_keys_,
                  .score_keys = score_keys_,
                  .card = card_keys_};
}

}  // namespace volley::own
