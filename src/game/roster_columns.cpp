#include "game/roster_columns.hpp"

#include <algorithm>
#include <array>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Common headings that are one letter from a key, and no slip for it.
constexpr auto lookalike_headings =
    named("sort", "size", "site", "game", "date", "mount", "county", "notes", "note", "from", "main", "made", "sale",
          "state", "house", "right", "plate", "trade", "roll", "rule", "room", "time", "band", "over", "national");

}  // namespace

std::string fold_heading(std::string_view heading) {
  std::string folded = without_accents(fold(heading.substr(0, heading.find('(', 1))));
  std::ranges::replace_if(
      folded, [](char each) { return std::string_view(".:?*\r\n\t").find(each) != std::string_view::npos; }, '-');
  const auto doubled = std::ranges::unique(folded, [](char one, char next) { return one == '-' && next == '-'; });
  folded.erase(doubled.begin(), doubled.end());
  folded.erase(folded.find_last_not_of('-') + 1);
  return folded.erase(0, folded.starts_with('-') ? 1 : 0);
}

RosterHeadings::RosterHeadings(const RosterShape& shape) {
  using Of = RosterKey::Of;
  if (!shape.sides.empty() || !shape.groups.empty()) {
    keys_.push_back(side_name_key);
    call("side", side_name_key);
    let_stand_in("army", side_name_key);
  }
  if (!shape.groups.empty()) {
    keys_.push_back(group_name_key);
    call(std::string(shape.group_word), group_name_key);
    for (const std::string_view word : named("group", "division", "brigade", "squad")) {
      let_stand_in(word, group_name_key);
    }
  }
  add(Of::unit, named("name", "count"));
  call("unit", unit_name_key);
  call(std::string(shape.unit_word), unit_name_key);
  let_stand_in("qty", count_key);
  let_stand_in("quantity", count_key);
  add(Of::unit, shape.unit_keys);
  add(Of::group, shape.group_keys);
  add(Of::side, shape.side_keys);
  add(Of::unit, shape.overruled_keys);
  add(Of::game, shape.game_keys);
  call("rules", rules_key);

  for (const RosterKey& key : keys_) {
    const std::array<std::array<std::string_view, 2>, 4> owners = {
        {{"game", "game"}, {"side", "army"}, {shape.group_word, "group"}, {"unit", shape.unit_word}}};
    for (const std::string_view owner : owners[static_cast<std::size_t>(key.of)]) {
      call(formatted("{}-{}", owner, key.key), key);
    }
    if (const std::size_t dot = key.key.find('.'); dot != std::string_view::npos) {
      call(std::string(key.key.substr(dot + 1)), key);
    }
  }
  if (const std::optional<RosterKey> key = meaning("short")) {
    call("short-name", *key);
  }
  for (const RosterShape::Synonym& synonym : shape.synonyms) {
    if (synonym.key.empty()) {
      let_stand_in(synonym.word, *meaning(synonym.meaning));
    }
  }
}

void RosterHeadings::add(RosterKey::Of of, NameList keys) {
  for (const std::string_view key : keys) {
    keys_.push_back({of, key});
    call(fold_heading(key), keys_.back());
  }
}

bool RosterHeadings::has(const RosterKey& key) const { return std::ranges::count(keys_, key) > 0; }

std::optional<RosterKey> RosterHeadings::meaning(std::string_view heading) const {
  const auto found = std::ranges::find(headings_, fold_heading(heading), &Heading::text);
  return found == headings_.end() ? std::nullopt : std::optional(found->key);
}

bool RosterHeadings::is_stand_in(std::string_view heading) const {
  const auto found = std::ranges::find(headings_, fold_heading(heading), &Heading::text);
  return found != headings_.end() && found->is_stand_in;
}

std::string RosterHeadings::heading(const RosterKey& key) const {
  return std::ranges::find_if(headings_, [&](const Heading& each) { return meaning(each.text) == key; })->text;
}

std::string RosterHeadings::near_miss(std::string_view heading) const {
  // In a shorter word, one letter makes another word.
  constexpr std::size_t fewest_letters = 4;
  const std::string typed = fold_heading(heading);
  if (std::ranges::count(lookalike_headings, typed) > 0) {
    return "";
  }
  const auto is_cut_short = [&](const Heading& each) {
    const bool is_one_word = each.text.find('-') == std::string::npos;
    return !each.is_stand_in && is_one_word && typed.size() >= fewest_letters && each.text.starts_with(typed);
  };
  const auto is_mistyped = [&](const Heading& each) {
    return !each.is_stand_in && each.text.size() >= fewest_letters && is_one_slip(typed, each.text);
  };
  auto found = std::ranges::find_if(headings_, is_cut_short);
  if (found == headings_.end()) {
    found = std::ranges::find_if(headings_, is_mistyped);
  }
  return found == headings_.end() ? "" : found->text;
}

}  // namespace volley
