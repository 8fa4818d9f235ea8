#include "rulesets/own/rules/definition.hpp"

#include <algorithm>
#include <array>

#include "volley/core/format.hpp"

namespace volley::own {

std::optional<TraitId> Definition::trait_named(std::string_view folded) const {
  const auto found = std::ranges::find(traits, folded, &Trait::name);
  return found == traits.end() ? std::nullopt : std::optional<TraitId>(found - traits.begin());
}

const Procedure& Definition::verb_named(std::string_view folded) const {
  return *std::ranges::find(verbs, folded, &Procedure::name);
}

std::vector<TraitId> Definition::tracks(std::size_t most) const {
  std::vector<TraitId> found;
  for (TraitId id = 0; id < traits.size() && found.size() < most; ++id) {
    if (traits[id].origin == Trait::Origin::track) {
      found.push_back(id);
    }
  }
  return found;
}

bool Definition::leaves_choices() const {
  const auto is_chosen = [](const Instruction& step) {
    const Effect* effect = std::get_if<Effect>(&step.does);
    return effect != nullptr && effect->is_chosen;
  };
  return std::ranges::any_of(verbs,
                             [&](const Procedure& verb) { return std::ranges::any_of(verb.instructions, is_chosen); });
}

Troops Definition::fresh(int type) const {
  Troops troops;
  troops.reserve(traits.size());
  for (const Trait& trait : traits) {
    troops.push_back(trait.usual[type]);
  }
  return troops;
}

bool Definition::is_out(FunctionRef<int(TraitId)> value_of) const {
  for (TraitId id = 0; id < traits.size(); ++id) {
    const Trait& track = traits[id];
    if (!track.out_at) {
      continue;
    }
    const int limit = track.out_at->column ? value_of(*track.out_at->column) : track.out_at->number;
    if (track.counts_down ? value_of(id) <= limit : value_of(id) >= limit) {
      return true;
    }
  }
  return value_of(out_trait) != 0;
}

bool Definition::is_out(const Troops& troops) const {
  return is_out([&](TraitId id) { return troops[id]; });
}

int Definition::changed(int value, int start, const Change& change) const {
  const Trait& trait = traits[change.trait];
  // What the umpire has put over the start is not taken away.
  const int most = trait.stops_at_start ? std::max(start, value) : trait.most;
  return std::clamp(change.sets ? change.amount : value + change.amount, trait.least, most);
}

std::string Definition::shown(TraitId trait, int value) const {
  switch (traits[trait].sort) {
    case Sort::flag:
      return value != 0 ? "yes" : "no";
    case Sort::choice:
      return traits[trait].options[value];
    case Sort::number:
      break;
  }
  return std::to_string(value);
}

std::string spaced(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', ' ');
  return text;
}

std::string as_key(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  return key;
}

bool is_plural(std::string_view name) {
  return name.ends_with("men") ||
         (name.size() > 2 && name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us"));
}

std::string singular_of(std::string_view plural) {
  using Suffix = std::pair<std::string_view, std::string_view>;
  static constexpr auto endings = std::to_array<Suffix>(
      {{"men", "man"}, {"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"shes", "sh"}, {"ches", "ch"}, {"s", ""}});
  for (const auto& [many, one] : endings) {
    if (plural.ends_with(many)) {
      return std::string(plural.substr(0, plural.size() - many.size())).append(one);
    }
  }
  return std::string(plural);
}

std::string so_many(int count, std::string_view name) {
  const std::string words = spaced(name);
  if (!is_plural(words)) {
    return formatted("{} {}", words, count);
  }
  return counted(count, count == 1 ? singular_of(words) : words, words);
}

}  // namespace volley::own
