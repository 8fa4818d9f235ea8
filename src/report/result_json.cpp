// A result as JSON. It is written as text, since a script may ask for millions.

#include "report/append_number.hpp"
#include "volley/report/result.hpp"

namespace volley {
namespace {

/// Starts the next member of a list or object that is open.
std::string& next(std::string& out) { return out.back() == '[' || out.back() == '{' ? out : out += ','; }

void append_member(std::string& out, std::string_view key, std::string_view text) {
  next(out).append(1, '"').append(key).append("\":");
  append_json(out, text);
}

/// One object for each run of like dice in the step.
void append_json_roll(std::string& out, const Step& step) {
  if (step.given != Step::Given::faces) {
    append_member(next(out) += '{', "for", step.label);
    append_member(out, "given", name_of(step.given));
    append_member(out.append(R"(,"faces":[])"), "how", step.how);
    append_member(out, "reads", step.reading);
    out += '}';
  }
  for (std::size_t place = 0; place < step.faces.size();) {
    const Die& die = step.faces[place].die;
    append_member(next(out) += '{', "for", step.label);
    out.append(R"(,"die":"d)").append(die.name(), 1).append(R"(","faces":[)");
    for (; place < step.faces.size() && step.faces[place].die == die; ++place) {
      append_number(next(out), step.faces[place].value);
    }
    append_member(out += ']', "how", step.how);
    append_member(out, "reads", step.reading);
    out += '}';
  }
}

}  // namespace

void Origin::append_json_start(std::string& out) const {
  append_member(out += '{', "rules", rules);
  append_member(out, "verb", verb);
  if (seed) {
    // As text, since JSON readers round numbers this large.
    append_member(out, "seed", std::to_string(*seed));
  }
  if (!game.empty()) {
    append_member(out, "game", game);
  }
  if (entry > 0) {
    append_number(out.append(R"(,"entry":)"), entry);
  }
}

void append_json_account(std::string& out, const Account& account, std::string_view result) {
  const std::vector<Step>& steps = account.working.steps;
  append_member(out, "heading", account.heading);
  out += R"(,"rolls":[)";
  for (const Step& step : steps) {
    append_json_roll(out, step);
  }
  out += R"(],"draws":[)";
  for (const Step& step : steps) {
    if (step.kind == Step::Kind::drawn) {
      append_member(next(out) += '{', "for", step.label);
      append_member(out, "drawn", step.reading);
      out += '}';
    }
  }
  out += R"(],"notes":[)";
  for (const std::string& remark : account.remarks) {
    append_json(next(out), remark);
  }
  for (const Step& step : steps) {
    if (!step.has_dice()) {
      append_json(next(out), step.label);
    }
  }
  out.append(R"(],"result":)").append(result).append(R"(,"rulings":[)");
  for (const std::string& ruling : account.working.rulings) {
    append_json(next(out), ruling);
  }
  append_member(out += ']', "summary", account.narrative.text());
}

}  // namespace volley
