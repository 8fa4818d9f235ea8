#include "volley/report/result.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/layout.hpp"

namespace volley {
namespace {

bool has_dice(const Step& step) { return step.kind == Step::Kind::thrown || step.kind == Step::Kind::drawn; }

/// `after` is a mark to follow it, if any.
void append_number(std::string& out, std::int64_t number, std::optional<char> after = {}) {
  std::array<char, 24> text;
  char* end = std::to_chars(text.data(), &text.back(), number).ptr;
  if (after) {
    *end++ = *after;
  }
  out.append(text.data(), end - text.data());
}

/// A die that scores is in [brackets], and one that is dropped in (these).
std::string faces_text(const Step& step) {
  std::string text;
  for (const Step::Face& face : step.faces) {
    text += text.empty() ? "" : " ";
    if (face.die.symbols) {
      text += face.die.shows(face.value);
    } else if (face.mark == Mark::plain) {
      append_number(text, face.value);
    } else {
      text += face.mark == Mark::scores ? '[' : '(';
      append_number(text, face.value, face.mark == Mark::scores ? ']' : ')');
    }
  }
  return text;
}

/// Calls `visit(field, whether it is the last)` on the fields that are wanted.
template <class Visit>
void each_field(const Record& record, std::span<const std::size_t> only, const Visit& visit) {
  const std::size_t count = only.empty() ? record.fields.size() : only.size();
  for (std::size_t index = 0; index < count; ++index) {
    visit(record.fields[only.empty() ? index : only[index]], index + 1 == count);
  }
}

std::string bare_text(const Value& value, Format format) {
  if (format == Format::csv) {
    return csv_value(value);
  }
  return format == Format::md ? markdown(value.bare()) : printable(value.bare());
}

/// One throw whose total is all there is to say.
bool is_bare_throw(const Origin& origin, const Account& account) {
  const std::vector<Step>& steps = account.working.steps;
  return origin.title.empty() && origin.game.empty() && account.remarks.empty() && steps.size() == 1 &&
         !steps[0].faces.empty() && steps[0].reading == account.narrative.text();
}

void append_text(std::string& out, const Origin& origin, const Account& account, const Style& style) {
  if (is_bare_throw(origin, account)) {
    const Step& step = account.working.steps[0];
    append_bold(out, step.how + ": " + faces_text(step) + " = " + step.reading, style);
    return;
  }
  append_paragraph(out, origin.headed(account.heading), style);
  for (const std::string& remark : account.remarks) {
    append_paragraph(out, remark, style, 2);
  }
  append_text_steps(out, account.steps_shown(), style);
  const std::string summary = account.narrative.text();
  for (const std::string_view line : split(summary, '\n')) {
    append_bold(out, line, style);
  }
}

void append_line(std::string& out, const Origin& origin, const Account& account) {
  std::string line = origin.headed(account.heading);
  for (const std::string& remark : account.remarks) {
    line.append(" | ").append(remark);
  }
  for (const Step& step : account.steps_shown()) {
    if (has_dice(step)) {
      line.append(" | ").append(step.label).append(" ").append(step.faces.empty() ? step.reading : faces_text(step));
    }
  }
  line.append(" | ").append(in_one_line(account));
  out.append(printable(line)) += '\n';
}

void append_markdown(std::string& out, const Origin& origin, const Account& account) {
  out.append("**").append(markdown(origin.headed(account.heading))).append("**\n\n");
  const std::size_t start = out.size();
  for (const std::string& remark : account.remarks) {
    out.append("- ").append(markdown(remark)) += '\n';
  }
  for (const Step& step : account.steps_shown()) {
    out.append("- ").append(markdown(step_line(step))) += '\n';
  }
  out += out.size() > start ? "\n" : "";
  const std::string summary = account.narrative.text();
  for (const std::string_view line : split(summary, '\n')) {
    out.append(markdown(line)).append("\n\n");
  }
}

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

std::string Origin::headed(std::string_view heading) const {
  if (title.empty() && game.empty()) {
    return capitalised(heading);
  }
  std::string text(title);
  if (!game.empty()) {
    text.append(title.empty() ? "" : ", ").append(game.substr(game.find_last_of("/\\") + 1));
  }
  if (entry > 0) {
    append_number(text.append(" #"), entry);
  }
  return text.append(": ").append(heading);
}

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

bool shows_working(const Record& blank, std::span<const std::size_t> only, const Style& style) {
  return style.format == Format::json || blank.fields.empty() || (only.empty() && style.format != Format::csv);
}

std::string csv_header(const Record& record, std::span<const std::size_t> only) {
  std::string header;
  each_field(record, only,
             [&](const Record::Field& field, bool last) { header.append(field.name).append(last ? "" : ","); });
  return (header.empty() ? "summary" : header) + '\n';
}

void append_text_steps(std::string& out, std::span<const Step> steps, const Style& style) {
  std::vector<Document::Row> rows;
  rows.reserve(steps.size());
  for (const Step& step : steps) {
    if (has_dice(step)) {
      Document::Row& row = rows.emplace_back(4);
      row[0] = capitalised(step.label);
      row[1] = step.how;
      row[2] = faces_text(step);
      row[3] = step.reading;
    }
  }
  const Columns columns(rows, style, 2);
  std::size_t row = 0;
  for (const Step& step : steps) {
    if (has_dice(step)) {
      columns.append(out, rows[row++]);
    } else {
      append_paragraph(out, step.label, style, step.kind == Step::Kind::section ? 1 : 2);
    }
  }
}

std::string in_one_line(const Account& account) { return join(split(account.narrative.text(), '\n'), " "); }

std::string step_line(const Step& step) {
  if (!has_dice(step)) {
    return step.label;
  }
  const std::string faces = faces_text(step);
  return formatted("{}: {}{}{}{}{}", capitalised(step.label), step.how, faces.empty() ? "" : " → ", faces,
                   step.reading.empty() ? "" : " → ", step.reading);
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
    if (!has_dice(step)) {
      append_json(next(out), step.label);
    }
  }
  out.append(R"(],"result":)").append(result).append(R"(,"rulings":[)");
  for (const std::string& ruling : account.working.rulings) {
    append_json(next(out), ruling);
  }
  append_member(out += ']', "summary", account.narrative.text());
}

void append_fields(std::string& out, const Record& record, std::span<const std::size_t> only, Format format) {
  const char between = format == Format::csv ? ',' : ' ';
  each_field(record, only, [&](const Record::Field& field, bool last) {
    const char after = last ? '\n' : between;
    if (field.value.is_whole_number()) {
      append_number(out, field.value.number, after);
    } else {
      out.append(bare_text(field.value, format)) += after;
    }
  });
}

void append_result(std::string& out, const Origin& origin, const Account& account, const Record& record,
                   std::span<const std::size_t> only, const Style& style) {
  if (!shows_working(record, only, style)) {
    append_fields(out, record, only, style.format);
  } else if (style.format == Format::json) {
    std::string result;
    result.reserve(200);
    append_json_fields(result, record, only);
    origin.append_json_start(out);
    append_json_account(out, account, result);
    out += "}\n";
  } else if (style.format == Format::csv) {
    out.append(csv(in_one_line(account))) += '\n';
  } else if (style.format == Format::md) {
    append_markdown(out, origin, account);
  } else if (style.format == Format::line) {
    append_line(out, origin, account);
  } else {
    append_text(out, origin, account, style);
  }
}

}  // namespace volley
