#include "page/offers.hpp"

#include <algorithm>

#include "volley/rulesets/rule_sets.hpp"

namespace volley::page {
namespace {

constexpr std::string_view versus = "vs";

/// Names come first, and after one side's the other's. A word that still needs its value comes last.
enum class Place { name, name_of_same_side, word, key, versus, name_of_gone };

/// The side of the first troops that the words name.
std::optional<SideId> side_named(const std::vector<std::string>& words, const Directory& names) {
  for (const std::string& word : words) {
    if (const Name* name = names.find(word)) {
      return names.side_of(*name);
    }
  }
  return std::nullopt;
}

Place place_of(const std::string& word, const Directory& names, std::optional<SideId> acting) {
  if (const Name* name = names.find(word)) {
    if (name->gone) {
      return Place::name_of_gone;
    }
    return acting && names.side_of(*name) == acting ? Place::name_of_same_side : Place::name;
  }
  if (word == versus) {
    return Place::versus;
  }
  return word.ends_with('=') ? Place::key : Place::word;
}

void offer_options(const Command& command, const Context& context, Offers& made) {
  const Verb* verb = context.referee.verb(command.verb);
  if (verb == nullptr) {
    return;
  }
  for (const auto& [option, applies] :
       {std::pair{Option::finish, verb->finishes}, {Option::odds, true}, {Option::force, context.file != nullptr}}) {
    if (applies && !command.typed(option)) {
      made.offers.push_back({formatted("--{}", spec_of(option).name), std::string(spec_of(option).about)});
    }
  }
}

}  // namespace

Offers offers_for(Session& session, const Prompt& prompt, const std::string& line) {
  const Command command = parse_command(split_line(line, has_message), has_message);
  const Context context = session.context({.inherited = &prompt.options()});
  const std::unique_ptr<Game> game = context.load();
  const Directory names = game ? game->directory() : Directory();
  const std::optional<SideId> acting = side_named(command.words, names);

  Offers made;
  const auto add = [&](const Completions& found, std::string_view lead) {
    std::vector<std::pair<Place, Offer>> placed;
    for (const Completions::Offer& offer : found.offers) {
      const Place place = place_of(offer.word, names, acting);
      if (lead.empty() || place == Place::word || place == Place::key) {
        placed.emplace_back(place, Offer{offer.word, offer.about, std::string(lead)});
      }
    }
    std::ranges::stable_sort(placed, {}, &std::pair<Place, Offer>::first);
    for (auto& [place, offer] : placed) {
      made.offers.push_back(std::move(offer));
    }
  };
  const Completions found = prompt.complete(line);
  made.typed = found.typed;
  add(found, "");
  if (found.typed.empty()) {
    // The other side's words too, which saves the tap on "vs".
    if (std::ranges::count(made.offers, versus, &Offer::word) > 0) {
      add(prompt.complete(formatted("{}{} ", line, versus)), versus);
    }
    offer_options(command, context, made);
  }
  return made;
}

}  // namespace volley::page
