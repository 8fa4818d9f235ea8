// What all steps share: which kind one is, who makes it, and the names that it gives.

#include "rulesets/own/reading/steps.hpp"

#include <algorithm>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/step_draft.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

enum class StepKind { number, add_up, thrown, contest, look_up, first, effect, forbid, stop };
constexpr auto names(StepKind /*unused*/) {
  return named("number", "add-up", "throw", "contest", "look-up", "first", "effect", "forbid", "stop");
}

/// Beside the one that names its kind.
NameList keys_of_step(StepKind kind) {
  static constexpr auto of_number = named("by", "when", "otherwise", "modifiers", "round", "least", "most");
  static constexpr auto of_throw = named("by", "when", "otherwise", "modifiers", "round", "least", "most", "each-needs",
                                         "total-needs", "always", "never", "reroll");
  static constexpr auto of_contest =
      named("when", "modifiers", "round", "least", "most", "each-needs", "always", "never", "reroll");
  static constexpr auto of_look_up = named("by", "when", "otherwise", "rows", "grid", "columns", "shifts",
                                           "under-first", "modifiers", "round", "least", "most");
  static constexpr auto of_first = named("by", "when", "otherwise");
  static constexpr auto of_effect = named("on", "when", "add", "lose", "set", "share");
  static constexpr auto of_forbid = named("by", "says");
  static constexpr auto of_stop = named("by");
  constexpr EnumMap<StepKind, NameList> all = {
      {of_number, of_number, of_throw, of_contest, of_look_up, of_first, of_effect, of_forbid, of_stop}};
  return all[kind];
}

StepKind kind_of(const Reader& table) {
  std::vector<std::string_view> found;
  for (const std::string_view key : names_of<StepKind>) {
    if (table.find(key)) {
      found.push_back(key);
    }
  }
  if (found.size() > 1) {
    table.reject(formatted("a step does one thing, and this has {}. Make two steps of it.", listed(found)));
  }
  if (found.empty()) {
    table.reject(formatted("a step needs a key that says what it does: {}.", listed(names_of<StepKind>, "or")));
  }
  const StepKind kind = *from_name<StepKind>(found[0]);
  std::ranges::copy(keys_of_step(kind), std::back_inserter(found));
  bool is_sound = true;
  for (const auto& [key, value] : table.entries()) {
    if (key == "need" || key == "needs") {
      value.note("say whether each die must reach this, with each-needs, or their total, with total-needs.");
    }
    is_sound = is_sound && std::ranges::count(found, key) > 0;
  }
  allow_keys(table, found);
  // What it was meant to be is not known, so the steps below cannot be judged by it.
  if (!is_sound && kind != StepKind::effect) {
    table.abandon();
  }
  return kind;
}

/// One side, or both.
std::vector<Whose> makers_of(Glossary& glossary, StepKind kind, const Reader& table) {
  const Procedure& verb = glossary.verb();
  const std::optional<Reader> by = table.find(kind == StepKind::effect ? "on" : "by");
  if (!by && kind == StepKind::effect && verb.has_two_sides()) {
    table.reject(formatted(R"(say whom this is on: on = "{}", or on = "{}".)", verb.sides[1], verb.sides[0]));
  }
  if (!by && kind != StepKind::contest) {
    return {Whose()};
  }
  const std::string word = by ? fold(trim(by->text())) : "both";
  if (word == "both" && verb.has_two_sides()) {
    return {Whose::of(0), Whose::of(1)};
  }
  glossary.viewpoint = {};
  if (const std::optional<Whose> whose = glossary.whose(word)) {
    return {*whose};
  }
  if (!verb.has_two_sides()) {
    (by ? *by : table)
        .reject(R"(this verb has one side. For two, name them at its head: sides = ["firer", "target"].)");
  }
  if (word == "loser" || word == "winner") {
    glossary.reject_unknown(word, *by);
  }
  by->reject(
      formatted("this must be {}, {} or both; or after a contest, loser or winner.", verb.sides[0], verb.sides[1]));
}

std::optional<Cell> add_deed(StepDraft& step, StepKind kind) {
  const Reader what = step.table[name_of(kind)];
  switch (kind) {
    case StepKind::number:
    case StepKind::add_up:
      return add_number(step, what, kind == StepKind::add_up);
    case StepKind::contest:
      if (!step.phrases.is_amount(what.as_cell(), what)) {
        return add_throw(step, what);
      }
      refuse_keys(step.table, named("each-needs", "always", "never", "reroll"),
                  R"(this goes with dice, such as contest = "attacks d6".)");
      return add_number(step, what, false);
    case StepKind::thrown:
      return add_throw(step, what);
    case StepKind::look_up:
      return add_look_up(step, what);
    case StepKind::first:
      return add_first_fit(step, what);
    case StepKind::effect:
      add_effect(step, what);
      break;
    case StepKind::forbid: {
      step.only_when(step.phrases.condition(what));
      std::string says = read_line_or(step.table, "says");
      if (says.find('{') != std::string::npos) {
        step.table["says"].note(
            "this is said as it stands, so leave out the braces. The numbers follow it by themselves.");
      }
      says.erase(says.find_last_not_of('.') + 1);
      step.add(Forbid{capitalised(says)});
      step.may_forbid(what);
      break;
    }
    case StepKind::stop:
      step.only_when(step.phrases.condition(what));
      step.add(Stop{});
      break;
  }
  return std::nullopt;
}

/// The odds must keep a cell until its step has written it.
void mark_written(Procedure& verb, Cell first) {
  for (Cell cell = first; cell < verb.cells.size(); ++cell) {
    verb.cells[cell].last_use = verb.instructions.size() - 1;
  }
}

/// So that a player is asked for both sides' like dice on one line.
void pair_throws(Procedure& verb, std::size_t first) {
  std::vector<Instruction*> throws;
  for (Instruction& each : std::span(verb.instructions).subspan(first)) {
    if (std::holds_alternative<Throw>(each.does)) {
      throws.push_back(&each);
    }
  }
  if (throws.size() == 2 && throws[0]->when.text == throws[1]->when.text) {
    Throw& thrown = std::get<Throw>(throws[0]->does);
    thrown.followed_by = thrown.way == Throw::Way::sum && !thrown.count && !thrown.chosen_by ? throws[1]->label : "";
  }
}

StepResult add_comparison(Glossary& glossary, const std::string& name, const Reader& table,
                          std::array<Cell, 2> totals) {
  Procedure& verb = glossary.verb();
  const Cell first_cell = verb.cells.size();
  StepDraft step(glossary, table, name, {}, false);
  const auto add = [&](CellInfo cell) {
    cell.hangs_on_dice = true;
    return step.given.emplace_back(Given{cell.name, step.add_cell(cell)}).cell;
  };
  const auto add_side = [&](const std::string& word) {
    const Cell cell = add({word, Sort::choice, {"none", verb.sides[0], verb.sides[1]}});
    for (int option = 0; option < std::ssize(step.cell(cell).options); ++option) {
      step.given.push_back({word + '-' + step.cell(cell).options[option], cell, option});
    }
    return cell;
  };
  const Bounds first = step.cell(totals[0]).bounds;
  const Bounds second = step.cell(totals[1]).bounds;
  const double widest = std::max(first.high - second.low, second.high - first.low);
  const Cell loser = add_side("loser");
  const Contest contest = {.totals = totals,
                           .winner = add_side("winner"),
                           .tie = add({"tie", Sort::flag}),
                           .margin = add({.name = "margin", .bounds = {0, widest}}),
                           .multiple = add({.name = "multiple", .bounds = {1, most::number}}),
                           .doubled = add({"doubled", Sort::flag})};
  step.given.push_back({"loser-doubled", contest.doubled});
  step.read_back(totals[0], "");
  step.read_back(totals[1], "");
  step.add(contest, loser);
  mark_written(verb, first_cell);
  glossary.give_names(name, {}, {step.given}, table);
  glossary.set_contest(loser);
  verb.has_contest = true;
  return {name, "loser", loser};
}

}  // namespace

std::vector<StepResult> read_step(Glossary& glossary, const std::string& name, const Reader& table) {
  Procedure& verb = glossary.verb();
  const StepKind kind = kind_of(table);
  const std::vector<Whose> makers = makers_of(glossary, kind, table);
  const bool is_by_both = makers.size() > 1;
  glossary.must_say_whose = kind == StepKind::effect && !is_by_both && makers[0] != Whose();
  const std::size_t first_instruction = verb.instructions.size();
  std::vector<std::vector<Given>> given;
  std::vector<StepResult> results;
  for (const Whose by : makers) {
    const Cell first_cell = verb.cells.size();
    StepDraft step(glossary, table, name, by, is_by_both);
    if (const std::optional<Cell> cell = add_deed(step, kind)) {
      step.given.push_back({"", *cell});
      results.push_back({name, name, *cell, by, is_by_both});
    } else if (kind == StepKind::contest) {
      table.reject(
          "a contest compares two numbers. Throw the symbols in a step by both, and then compare one of them.");
    } else {
      for (const Given& symbol : step.given) {
        results.push_back({name, symbol.name, symbol.cell, by, is_by_both});
      }
    }
    mark_written(verb, first_cell);
    given.push_back(std::move(step.given));
  }
  if (given[0].size() != given.back().size()) {
    table.reject("this does not give the same results for both sides. Make a step for each.");
  }
  glossary.give_names(name, makers[0], given, table);
  if (is_by_both) {
    pair_throws(verb, first_instruction);
  }
  if (kind == StepKind::contest) {
    return {add_comparison(glossary, name, table, {results[0].cell, results[1].cell})};
  }
  return results;
}

}  // namespace volley::own
