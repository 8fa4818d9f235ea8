#include "volley/report/result.hpp"

#include <algorithm>

#include "report/append_number.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/layout.hpp"

namespace volley {
namespace {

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

std::size_t count_wanted(const Record& record, std::span<const std::size_t> only) {
  return only.empty() ? record.fields.size() : only.size();
}

const Record::Field& field_wanted(const Record& record, std::span<const std::size_t> only, std::size_t place) {
  return record.fields[only.empty() ? place : only[place]];
}

void append_bare(std::string& out, const Value& value, Format format, char after) {
  if (format == Format::csv) {
    out += csv_value(value);
  } else {
    out += format == Format::md ? markdown(value.bare()) : printable(value.bare());
  }
  out += after;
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
    if (step.has_dice()) {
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

bool shows_working(const Record& blank, std::span<const std::size_t> only, const Style& style) {
  return style.format == Format::json || blank.fields.empty() || (only.empty() && style.format != Format::csv);
}

std::string csv_header(const Record& record, std::span<const std::size_t> only) {
  std::string header;
  for (std::size_t place = 0; place < count_wanted(record, only); ++place) {
    header.append(place > 0 ? "," : "").append(field_wanted(record, only, place).name);
  }
  return (header.empty() ? "summary" : header) + '\n';
}

void append_text_steps(std::string& out, std::span<const Step> steps, const Style& style) {
  std::vector<Document::Row> rows;
  rows.reserve(steps.size());
  for (const Step& step : steps) {
    if (step.has_dice()) {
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
    if (step.has_dice()) {
      columns.append(out, rows[row++]);
    } else {
      append_paragraph(out, step.label, style, step.kind == Step::Kind::section ? 1 : 2);
    }
  }
}

std::string in_one_line(const Account& account) { return join(split(account.narrative.text(), '\n'), " "); }

std::string step_line(const Step& step) {
  if (!step.has_dice()) {
    return step.label;
  }
  const std::string faces = faces_text(step);
  return formatted("{}: {}{}{}{}{}", capitalised(step.label), step.how, faces.empty() ? "" : " → ", faces,
                   step.reading.empty() ? "" : " → ", step.reading);
}

void append_fields(std::string& out, const Record& record, std::span<const std::size_t> only, Format format) {
  const char between = format == Format::csv ? ',' : ' ';
  const std::size_t count = count_wanted(record, only);
  for (std::size_t place = 0; place < count; ++place) {
    const Value& value = field_wanted(record, only, place).value;
    const char after = place + 1 < count ? between : '\n';
    if (value.is_whole_number()) {
      append_number(out, value.number, after);
    } else {
      append_bare(out, value, format, after);
    }
  }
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
