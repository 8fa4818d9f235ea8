// Reading on past a mistake, so that a file's mistakes can all be reported at once.

#include "volley/tables/mistakes.hpp"

#include <algorithm>
#include <utility>

#include "tables/parsed.hpp"
#include "volley/tables/cells.hpp"

namespace volley {
namespace {

constexpr std::size_t most_mistakes_shown = 50;
/// Past this many it is hardly the right kind of file, and reading stops.
constexpr std::size_t most_mistakes_sought = 2'000;

/// Ends the nearest attempt. Its mistake has been noted.
struct Abandoned {};

/// An empty tick box says nothing, even of a unit that could not have it ticked.
bool says_nothing(const toml::node& cell) {
  const std::string& text = cell.as_string()->get();
  return flag_in_cell(text) == false || fold(text) == "none";
}

}  // namespace

void Files::Parsed::note(std::size_t file, const toml::node& node, std::string_view cause) {
  if (!gathered) {
    reject(file, node, cause);
  }
  gathered->attempt_failed = true;
  if (gathered->choice_guessed || gathered->stopped || !gathered->blamed.insert(&node).second) {
    return;
  }
  const auto place = places.find(&node);
  const std::size_t row = place != places.end() ? place->second.row : node.source().begin.line;
  gathered->mistakes.push_back({row, file, &node, std::string(cause)});
  gathered->stopped = gathered->mistakes.size() >= most_mistakes_sought;
}

void Files::Parsed::note_value(std::size_t file, const toml::node& node, std::string_view cause) {
  const bool guessed = gathered && std::exchange(gathered->choice_guessed, false);
  note(file, node, cause);
  gathered->choice_guessed = guessed;
}

void Reader::note(std::string_view cause) const {
  files_->parsed_->note(layers_.back().file, *static_cast<const toml::node*>(layers_.back().node), cause);
}

void Reader::note_in_line(std::size_t lines_after, std::string_view cause) const {
  const toml::node& node = *static_cast<const toml::node*>(layers_.back().node);
  std::optional<Files::Parsed::Gathered>& gathered = files_->parsed_->gathered;
  const toml::source_region& lines = node.source();
  if (!gathered || lines.end.line - lines.begin.line < lines_after) {
    note(cause);
  } else if (gathered->mistakes.size() < most_mistakes_sought) {
    gathered->mistakes.push_back({lines.end.line - lines_after, layers_.back().file, &node, std::string(cause), true});
  }
}

void Reader::reject(std::string_view cause) const {
  note(cause);
  throw Abandoned();
}

void Reader::abandon() const {
  if (!has_mistakes()) {
    note("this cannot be read.");
  }
  throw Abandoned();
}

std::string Reader::place_in_file() const {
  const toml::node& node = *static_cast<const toml::node*>(layers_.back().node);
  return formatted("{}:{}", files_->parsed_->files[layers_.back().file].name, node.source().begin.line);
}

void Reader::give_up(std::string_view cause) const {
  files_->parsed_->note_value(layers_.back().file, *static_cast<const toml::node*>(layers_.back().node), cause);
  files_->parsed_->gathered->stopped = true;
  throw Abandoned();
}

void Reader::attempt(FunctionRef<void()> read) const {
  std::optional<Files::Parsed::Gathered>& gathered = files_->parsed_->gathered;
  if (!gathered) {
    read();
    return;
  }
  if (gathered->stopped) {
    return;
  }
  const bool outer_failed = std::exchange(gathered->attempt_failed, false);
  const bool outer_guessed = std::exchange(gathered->choice_guessed, false);
  try {
    read();
  } catch (const Abandoned&) {
    gathered->attempt_failed = true;
  }
  if (gathered->attempt_failed) {
    gathered->half_read.insert(static_cast<const toml::node*>(layers_.back().node));
  }
  gathered->attempt_failed = outer_failed;
  gathered->choice_guessed = outer_guessed;
}

bool Reader::has_mistakes() const {
  const std::optional<Files::Parsed::Gathered>& gathered = files_->parsed_->gathered;
  return gathered && !gathered->mistakes.empty();
}

void Files::gather_mistakes() {
  keep_account();
  parsed_->gathered = Parsed::Gathered();
}

void Files::note(std::size_t row, std::string message) {
  Parsed::Gathered& gathered = *parsed_->gathered;
  if (gathered.mistakes.size() < most_mistakes_sought) {
    gathered.mistakes.push_back({.row = row, .cause = std::move(message)});
  }
}

void Files::note_unread(NameList known) {
  const Parsed::Gathered& gathered = *parsed_->gathered;
  const bool had_mistakes = !gathered.mistakes.empty();
  for (const auto& [table, asked] : parsed_->asked) {
    const bool is_top = table == &parsed_->files[asked.file].top;
    const bool cut_short = gathered.half_read.contains(table) || (is_top && had_mistakes);
    for (const auto& [key, node] : *table) {
      const bool let_off = cut_short && (known.empty() || std::ranges::count(known, key.str()) > 0);
      if (let_off || gathered.stopped || asked.keys.contains(key.str())) {
        continue;
      }
      if (!parsed_->is_cell(node)) {
        parsed_->note(asked.file, node, asked.against(key.str()));
      } else if (!says_nothing(node)) {
        parsed_->note(asked.file, node,
                      formatted("a unit of this kind has no \"{}\". Leave the cell empty.", key.str()));
      }
    }
  }
}

void Files::refuse_mistakes() const {
  std::vector<Parsed::Mistake> all = parsed_->gathered->mistakes;
  if (all.empty()) {
    return;
  }
  std::ranges::stable_sort(all, {}, &Parsed::Mistake::row);
  std::vector<std::string> lines;
  for (const Parsed::Mistake& each : std::span(all).first(std::min(all.size(), most_mistakes_shown))) {
    const std::optional<std::size_t> line = each.is_within ? std::optional(each.row) : std::nullopt;
    lines.push_back(each.node != nullptr ? parsed_->placed(each.file, *each.node, each.cause, line) : each.cause);
  }
  if (all.size() > lines.size()) {
    lines.push_back(formatted("Those are the first {} mistakes of {}{}.", lines.size(),
                              all.size() >= most_mistakes_sought ? "at least " : "", all.size()));
  }
  throw Mistakes(std::move(lines));
}

void Files::finish_gathering() {
  refuse_mistakes();
  parsed_->gathered.reset();
}

}  // namespace volley
