#include "volley/report/chronicle.hpp"

#include <algorithm>
#include <functional>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/result.hpp"

namespace volley {
namespace {

using Part = Narrative::Part;

/// Past this many bytes, a paragraph ends at the next command.
constexpr std::size_t long_paragraph = 360;
/// A second headline is left out of a title that it would make wider than this.
constexpr std::size_t widest_title = 72;
constexpr std::size_t most_lines = 6;

bool counts_turns(const Measure& along) { return along.name == "turn"; }

bool is_told(const Part& part) {
  return part.kind == Narrative::Kind::fact || part.kind == Narrative::Kind::decisive ||
         part.kind == Narrative::Kind::story;
}

Passage as_typed(const Entry& entry, bool with_working) {
  const Account& account = entry.account;
  Passage passage = {.kind = with_working ? Passage::Kind::command : Passage::Kind::prose,
                     .text = in_one_line(account)};
  if (!account.heading.empty()) {
    passage.lead = capitalised(account.heading) + (entry.forced ? " (forced):" : ":");
  }
  if (with_working) {
    passage.working = account.remarks;
    for (const Step& step : account.working.steps) {
      passage.working.push_back(step_line(step));
    }
  }
  return passage;
}

std::string quiet_line(int first, int last, const Measure& reached) {
  const std::string turns =
      first == last ? formatted("Turn {} passes", first) : formatted("Turns {} to {} pass", first, last);
  if (counts_turns(reached)) {
    return turns + " quietly.";
  }
  return formatted("{} quietly: {} {} so far.", turns, reached.value, reached.name);
}

const Measure* find_line(const Progress& progress, const std::string& name) {
  const auto found = std::ranges::find(progress.lines, name, &Measure::name);
  return found == progress.lines.end() ? nullptr : &*found;
}

}  // namespace

std::string Chronicle::Turn::title() const {
  std::string turn = number == 0 ? "The start" : formatted("Turn {}", number);
  if (headlines.empty()) {
    return turn;
  }
  // The weightiest two, in the order in which they happened.
  std::vector<const Part*> best;
  best.reserve(headlines.size());
  for (const Part& headline : headlines) {
    best.push_back(&headline);
  }
  std::ranges::stable_sort(best, std::greater(), &Part::weight);
  const Part* first = best[0];
  const auto second = std::ranges::find_if(best, [&](const Part* each) { return each->text != first->text; });
  if (second == best.end() || width(first->text) + width((*second)->text) > widest_title) {
    return formatted("{}: {}", turn, first->text);
  }
  const auto [earlier, later] = std::minmax(first, *second);
  return formatted("{}: {}. {}", turn, earlier->text, later->text);
}

void Chronicle::Turn::tell(const Part& part, bool may_break) {
  const bool starts = part.kind == Narrative::Kind::paragraph;
  const Passage* last = passages.empty() ? nullptr : &passages.back();
  if (starts && last != nullptr && last->kind == Passage::Kind::prose && last->text.empty()) {
    passages.back().lead = part.text;
    return;
  }
  if (starts || last == nullptr || last->kind != Passage::Kind::prose ||
      (may_break && last->text.size() > long_paragraph)) {
    passages.push_back({.lead = starts ? part.text : ""});
  }
  if (!starts) {
    std::string& text = passages.back().text;
    text.append(text.empty() ? "" : " ").append(join(split(part.text, '\n'), " "));
  }
}

Chronicle::Turn& Chronicle::turn(int number) {
  if (turns_.empty() || turns_.back().number != number) {
    turns_.push_back({number});
  }
  return turns_.back();
}

bool Chronicle::plot(const Progress& progress) {
  const auto differs = [&](const Measure& line) {
    const Measure* before = find_line(points_.back(), line.name);
    return before != nullptr && before->value != line.value;
  };
  const bool changed = !points_.empty() && std::ranges::any_of(progress.lines, [&](const Measure& line) {
    return !line.panel.empty() && differs(line);
  });
  const bool is_new = points_.empty() || points_.back().along.value != progress.along.value ||
                      points_.back().lines.size() != progress.lines.size() ||
                      std::ranges::any_of(progress.lines, differs);
  if (is_new && !progress.lines.empty()) {
    points_.push_back(progress);
  }
  return changed;
}

void Chronicle::add(std::span<const Part> parts, const Progress& progress, bool as_story) {
  Turn& now = turn(progress.turn);
  now.reached = progress.along;
  now.matters = plot(progress) || now.matters;
  bool at_start = true;
  for (const Part& part : parts) {
    if (!part.is_for_umpire()) {
      continue;
    }
    now.has_fight = now.has_fight || part.kind == Narrative::Kind::fight;
    now.matters = now.matters || now.has_fight || part.kind == Narrative::Kind::decisive;
    if (part.kind == Narrative::Kind::headline) {
      now.matters = true;
      now.headlines.push_back(part);
    } else if (as_story && (is_told(part) || part.kind == Narrative::Kind::paragraph)) {
      now.tell(part, at_start || part.starts_line);
      at_start = false;
    }
  }
}

void Chronicle::add(const Entry& entry) {
  const Account& account = entry.account;
  if (entry.is_note()) {
    // One that came back after an undo was written at a later turn than it now stands in.
    Turn& now = turns_.empty() ? turn(entry.turn) : turns_.back();
    now.matters = true;
    now.passages.push_back({.kind = Passage::Kind::note, .text = in_one_line(account)});
    return;
  }
  const bool as_story = account.tells_itself && (!working_ || account.brief);
  if (entry.forced) {
    // In the turn where it was typed, which it may have ended.
    const auto end = std::ranges::find(account.narrative.parts(), Narrative::Kind::turn_end, &Part::kind);
    turn(end != account.narrative.parts().end() ? end->progress.value_or(Progress()).turn : entry.turn).matters = true;
  }
  std::span<const Part> rest = account.narrative.parts();
  for (auto end = rest.begin();
       (end = std::ranges::find(rest, Narrative::Kind::turn_end, &Part::kind)) != rest.end();) {
    add({rest.begin(), end}, end->progress.value_or(Progress()), as_story);
    rest = {end + 1, rest.end()};
  }
  Progress progress = {entry.turn, entry.along, entry.lines};
  if (account.verb == "new") {
    progress.turn = 0;
    progress.along.value = counts_turns(entry.along) ? 0 : entry.along.value;
  }
  add(rest, progress, as_story);

  Turn& now = turns_.back();
  if (working_ || !account.tells_itself) {
    now.passages.push_back(as_typed(entry, working_));
    // The story goes on in a paragraph of its own.
    now.passages.emplace_back();
    now.matters = true;
  }
}

std::vector<Chapter> Chronicle::chapters(bool goes_on) const {
  std::vector<Chapter> all;
  for (const Turn& turn : turns_) {
    std::vector<Passage> passages = turn.passages;
    std::erase_if(passages, [](const Passage& each) { return each.kind == Passage::Kind::prose && each.text.empty(); });
    // The first is the setting up, or may have begun in an earlier report.
    const bool is_whole = &turn != turns_.data() && (!goes_on || &turn != &turns_.back());
    if ((turn.matters || !is_whole) && (!passages.empty() || !turn.headlines.empty())) {
      all.push_back({.turn = turn.number, .title = turn.title(), .passages = std::move(passages)});
    } else if (is_whole && !working_) {
      if (all.empty() || !all.back().quiet) {
        all.push_back({.turn = turn.number, .quiet = true});
      }
      all.back().title = quiet_line(all.back().turn, turn.number, turn.reached);
    }
  }
  return all;
}

std::vector<LineChart> Chronicle::charts() const {
  std::vector<LineChart> all;
  if (points_.size() < 2) {
    return all;
  }
  std::vector<Measure> lines = points_.back().lines;
  // A game that an older version began has some lines only from part of the way.
  std::erase_if(lines, [&](const Measure& line) { return find_line(points_.front(), line.name) == nullptr; });
  // An older game's lines have no panels, and are all drawn in one.
  const bool has_panels = std::ranges::any_of(lines, [](const Measure& line) { return !line.panel.empty(); });
  for (const Measure& line : lines) {
    if (has_panels && line.panel.empty()) {
      continue;
    }
    auto chart = std::ranges::find(all, line.panel, &LineChart::title);
    if (chart == all.end()) {
      chart = all.insert(chart, {.title = line.panel, .along = points_.back().along.name});
    }
    if (chart->lines.size() == most_lines) {
      continue;
    }
    LineChart::Line& drawn = chart->lines.emplace_back(line.name);
    for (const Progress& point : points_) {
      if (const Measure* then = find_line(point, line.name)) {
        drawn.points.push_back({point.along.value, then->value});
      }
    }
  }
  for (LineChart& chart : all) {
    for (const Turn& turn : turns_) {
      if (turn.has_fight) {
        chart.fights.push_back({turn.reached.value, turn.number, turn.title()});
      }
    }
  }
  return all;
}

}  // namespace volley
