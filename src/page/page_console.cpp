#include "page/page_console.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/text.hpp"
#include "volley/dice/roller.hpp"
#include "volley/report/chances.hpp"
#include "volley/report/page.hpp"
#include "volley/report/result.hpp"
#include "volley/words/arguments.hpp"

namespace volley::page {
namespace {

/// As many as a phone shows.
constexpr std::size_t page_columns = 44;
constexpr std::size_t most_text = std::size_t{16} << 20U;
constexpr int most_keys = 20;

ShownStep shown(const Step& step) {
  ShownStep made = {capitalised(step.label), step.how, {}, step.reading, step.kind == Step::Kind::section};
  made.faces.reserve(step.faces.size());
  for (const Step::Face& face : step.faces) {
    made.faces.push_back({face.die.shows(face.value), face.mark == Mark::scores, face.mark == Mark::dropped});
  }
  return made;
}

std::vector<std::string> keys_for(const Die& die) {
  std::vector<std::string> keys;
  for (int side = 0; die.sides <= most_keys && side < die.sides; ++side) {
    if (std::string key = die.shows(die.face(side)); std::ranges::count(keys, key) == 0) {
      keys.push_back(std::move(key));
    }
  }
  return keys;
}

}  // namespace

void PageConsole::begin(std::span<const std::string> answers) {
  columns = page_columns;
  answers_ = answers;
  outcome_ = {};
  thrown_.clear();
  out.clear();
}

Outcome PageConsole::finish() {
  outcome_.text = std::move(out);
  return std::move(outcome_);
}

void PageConsole::flush() {
  if (out.size() > most_text) {
    out.clear();
    refuse("This is past the limit of 16 MB on a page. Ask for less, or add --tally.");
  }
}

bool PageConsole::draw(const Origin& origin, const Account& account) {
  ShownResult& result = outcome_.results.emplace_back();
  result.heading = origin.headed(account.heading);
  result.verdict = account.narrative.without_hints().text();
  Narrative hints;
  for (const Narrative::Part& part : account.narrative.parts()) {
    if (part.kind == Narrative::Kind::hint) {
      hints.add(part);
    }
  }
  result.hint = hints.text();
  result.remarks = account.remarks;
  for (const Step& step : account.steps_shown()) {
    result.steps.push_back(shown(step));
  }
  return true;
}

bool PageConsole::draw(const Origin& /*origin*/, const Chances& odds) {
  outcome_.results.push_back(
      {.heading = capitalised(odds.heading), .verdict = in_a_sentence(odds), .remarks = odds.remarks});
  return true;
}

bool PageConsole::draw(const Document& document) {
  outcome_.documents.push_back(tree_of(document));
  return true;
}

void PageConsole::say(std::string_view message) { outcome_.said.append(outcome_.said.empty() ? "" : "\n") += message; }

std::optional<std::string> PageConsole::ask(const std::string& prompt) { return answer_to({prompt}); }

std::optional<std::string> PageConsole::ask_about(const Question& question) {
  return answer_to({question.asks, question.lead == Question::target});
}

std::optional<std::string> PageConsole::ask_for_dice(const std::string& request, const MoreDice& wanted,
                                                     std::span<const Step> thrown) {
  for (const Step& step : thrown) {
    thrown_.push_back(shown(step));
  }
  return answer_to({request, false, wanted.count, keys_for(wanted.die), thrown_});
}

std::string PageConsole::answer_to(Asked asked) {
  if (answers_.empty()) {
    throw Unanswered{std::move(asked)};
  }
  // That was about an earlier answer, which this one has mended.
  outcome_.said.clear();
  return std::exchange(answers_, answers_.subspan(1)).front();
}

Tree tree_of(const Document& document) {
  std::string json;
  append_document(json, document, {Format::json});
  return from_json(json);
}

}  // namespace volley::page
