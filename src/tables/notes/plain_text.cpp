// Tables in lines of plain text, numbered or not.

#include <algorithm>
#include <utility>

#include "tables/notes/draft.hpp"
#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"

namespace volley::notes {
namespace {

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Whether a key must end here: "1.", "1)", but not "1.5", "1..3", "10:30" or "<=".
bool is_mark_at(std::string_view line, std::size_t at) {
  switch (at < line.size() ? line[at] : ' ') {
    case '.':
      return !is_digit_at(line, at + 1) && line[at - 1] != '.' && !line.substr(at).starts_with("..");
    case ':':
      return !is_digit_at(line, at + 1);
    case '=':
      return line[at - 1] != '<' && line[at - 1] != '>';
    case ')':
    case ']':
    case '|':
    case ';':
    case '\t':
      return true;
    default:
      return false;
  }
}

std::string_view without_bracket(std::string_view line) {
  return line.starts_with('(') || line.starts_with('[') ? line.substr(1) : line;
}

bool is_break_at(std::string_view line, std::size_t at) {
  const std::string_view after = line.substr(at);
  return after.empty() || after[0] == ' ' || after.starts_with("\u00a0") || (after[0] == ',' && !is_digit_at(after, 1));
}

/// In "1 2 wolves" and "3 -1 morale" the text opens with a number.
bool is_between_numbers(std::string_view line, std::size_t at) {
  const std::string_view rest = trim(line.substr(at));
  return is_digit_at(line, at - 1) && is_digit_at(rest, rest.starts_with('-') ? 1 : 0);
}

bool may_stand_in_key(std::string_view word) {
  constexpr auto words = named("-", "&", "to", "or", "and", "more", "higher", "above", "greater", "over", "up", "less",
                               "lower", "below", "under", "fewer");
  const std::string folded = fold(word);
  return is_digit_at(folded, folded.starts_with('-') ? 1 : 0) || std::ranges::count(words, folded) > 0;
}

KeyedLine parted(std::string_view key, std::string_view text, bool marked) {
  KeyedLine line = {key, trim(text), marked};
  for (const std::string_view between : {"\u00a0", "- ", "– ", "— ", "= ", "| ", ": "}) {
    if (line.text.starts_with(between)) {
      line.text = trim(line.text.substr(between.size()));
      line.marked = true;
      line.dashed = between == "- " || between == "– ";
    }
  }
  return line;
}

struct TextLine {
  std::size_t number = 0;
  /// Trimmed, and without a bullet.
  std::string_view text;
  KeyedLine keyed{};
  /// Its totals, if it has a key.
  Span totals{};
  bool after_blank = false;
  bool indented = false;
  /// It opens with # or is underlined.
  bool is_heading = false;

  [[nodiscard]] bool has_key() const { return !keyed.key.empty(); }
};

/// A line takes after its neighbours in how its key is parted from its text.
void settle_keys(std::span<TextLine> lines) {
  const auto is_dashed = [&](std::size_t index) { return index < lines.size() && lines[index].keyed.dashed; };
  for (std::size_t index = 0; index < lines.size(); ++index) {
    TextLine& line = lines[index];
    if (line.has_key() && !line.keyed.marked && (is_dashed(index - 1) || is_dashed(index + 1))) {
      line.keyed = keyed_line(line.text, true);
    }
    if (line.has_key()) {
      const std::vector<Span> spans = spans_in(line.keyed.key);
      line.totals = {spans.front().from, spans.back().to};
    }
  }
}

std::vector<TextLine> text_lines(std::span<const std::string_view> raw) {
  std::vector<TextLine> lines;
  bool after_blank = true;
  for (std::size_t index = 0; index < raw.size(); ++index) {
    std::string_view text = trim(raw[index]);
    const bool is_rule = text.size() >= 3 && text.find_first_not_of("-=_*") == std::string_view::npos;
    if (is_rule && !after_blank && lines.back().after_blank && !lines.back().has_key()) {
      lines.back().is_heading = true;
    }
    if (text.empty() || is_rule) {
      after_blank = true;
      continue;
    }
    TextLine line = {.number = index + 1,
                     .after_blank = std::exchange(after_blank, false),
                     .indented = raw[index][0] == ' ' || raw[index][0] == '\t'};
    const std::size_t hashes = std::min(text.find_first_not_of('#'), text.size());
    line.is_heading = hashes > 0 && (hashes == text.size() || text[hashes] == ' ');
    text = trim(text.substr(line.is_heading ? hashes : 0));
    for (const std::string_view bullet : {"- ", "* ", "• ", "•\t"}) {
      text = text.starts_with(bullet) ? trim(text.substr(bullet.size())) : text;
    }
    line.text = text;
    line.keyed = line.is_heading ? KeyedLine() : keyed_line(text);
    lines.push_back(line);
  }
  settle_keys(lines);
  return lines;
}

/// Whether the numbers that open lines are keys, and not the counts in "2 wolves".
bool is_numbered(std::span<const TextLine> lines) {
  std::size_t keyed = 0;
  std::size_t marked = 0;
  std::size_t in_step = 0;
  const TextLine* last = nullptr;
  for (const TextLine& line : lines) {
    if (line.has_key()) {
      ++keyed;
      marked += line.keyed.marked ? 1 : 0;
      in_step += last != nullptr && line.totals.from == last->totals.to + 1 ? 1 : 0;
      last = &line;
    }
  }
  return marked >= 2 || keyed * 3 >= lines.size() * 2 || (in_step >= 2 && in_step * 2 >= keyed);
}

/// "d6 Weather", as against the result "d6 wolves".
bool is_dice_title(const TextLine& line) {
  const DiceMention mention = dice_in(line.text);
  if (mention.notation.empty()) {
    return false;
  }
  const std::string_view rest = trim(mention.rest);
  const std::string words = slug(rest);
  const bool leads = !line.text.starts_with(rest.substr(0, 1));
  const bool in_brackets = rest.ends_with("()") || rest.ends_with("[]");
  return words.empty() || words == "roll" || in_brackets || (leads && rest[0] >= 'A' && rest[0] <= 'Z');
}

bool ends_as_title(std::string_view text) {
  return text.ends_with(':') || text.ends_with("...") || text.ends_with("…");
}

/// A table and the lines that stand before it.
struct Section {
  std::vector<const TextLine*> above;
  Draft draft;
};

/// Returns the dice that they name.
std::vector<NearbyDice> take_titles(Section& section) {
  std::vector<NearbyDice> dice;
  const auto looks_like_one = [](const TextLine* line) { return line->is_heading || is_dice_title(*line); };
  std::ranges::reverse(section.above);
  std::ranges::stable_partition(section.above, looks_like_one);
  for (const TextLine* line : section.above) {
    constexpr std::size_t longest_title = 60;
    if (line->text.size() <= longest_title || looks_like_one(line)) {
      take_title(line->text, section.draft.titles, dice);
    } else if (const DiceMention mention = dice_in(line->text); !mention.notation.empty()) {
      dice.push_back({mention.notation, false});
    }
  }
  section.draft.line = section.draft.rows[0].line;
  section.draft.anchors = section.draft.titles;
  return dice;
}

/// Lines with no key that follow a row: the rest of its text, or else nothing of ours.
void carry_on(Draft& draft, std::span<const TextLine* const> loose, bool rows_follow) {
  for (const TextLine* line : loose) {
    const bool in_lower_case = !line->text.empty() && line->text[0] >= 'a' && line->text[0] <= 'z';
    const bool wraps = !line->after_blank && !line->is_heading && (rows_follow || in_lower_case);
    std::string& text = draft.rows.back().cells[0];
    if ((wraps || line->indented) && (draft.unused.empty() || draft.unused.back() < draft.rows.back().line)) {
      text.append(text.empty() ? "" : " ").append(line->text);
    } else {
      draft.unused.push_back(line->number);
    }
  }
}

/// "100 Rumours" above "1. The king is dead", or a wrapped line that happens to open with a number.
bool only_opens_with_number(std::span<const TextLine> lines, std::size_t index) {
  const TextLine& line = lines[index];
  if (line.keyed.marked || index + 1 == lines.size() || !lines[index + 1].has_key()) {
    return false;
  }
  const TextLine& next = lines[index + 1];
  return next.totals.from < line.totals.from && (next.keyed.marked || (line.after_blank && next.totals.from == 1));
}

std::vector<Draft> read_numbered(std::span<const TextLine> lines) {
  std::vector<Section> sections;
  std::vector<const TextLine*> loose;
  Span last;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const TextLine& line = lines[index];
    if (!line.has_key() || only_opens_with_number(lines, index)) {
      loose.push_back(&line);
      continue;
    }
    const bool starts_over =
        line.totals.from <= last.from && line.totals.to != 0 && (line.after_blank || !loose.empty());
    const bool starts_low = !sections.empty() && line.totals.from <= 3;
    const auto is_title = [](const TextLine* each) { return each->after_blank && is_dice_title(*each); };
    if (sections.empty() || (starts_over && starts_low) || std::ranges::any_of(loose, is_title)) {
      // What hangs on to the last row is that table's, unless it is all that there is for a title.
      auto title = sections.empty() ? loose.begin() : std::ranges::find_if(loose, &TextLine::after_blank);
      if (!sections.empty() && title == loose.end() && !line.after_blank) {
        --title;
      }
      if (!sections.empty()) {
        carry_on(sections.back().draft, {loose.begin(), title}, false);
      }
      sections.push_back({{title, loose.end()}, {.intent = Intent::sure}});
    } else {
      carry_on(sections.back().draft, loose, true);
    }
    loose.clear();
    last = line.totals;
    sections.back().draft.rows.push_back({line.number, std::string(line.keyed.key), {std::string(line.keyed.text)}});
  }
  carry_on(sections.back().draft, loose, false);
  std::vector<Draft> drafts;
  for (Section& section : sections) {
    settle_keyed(section.draft, take_titles(section));
    drafts.push_back(std::move(section.draft));
  }
  return drafts;
}

bool is_title_of_list(std::span<const TextLine> lines, std::size_t index) {
  const TextLine& line = lines[index];
  if (line.is_heading || !line.after_blank || index + 2 >= lines.size()) {
    return line.is_heading;
  }
  const bool stands_over_them = index == 0 && lines[1].after_blank && !lines[2].after_blank;
  const bool is_alone = line.text.ends_with(':') || (ends_as_title(line.text) && !ends_as_title(lines[index + 1].text));
  return stands_over_them || is_alone || is_dice_title(line);
}

std::vector<Draft> read_unnumbered(std::span<const TextLine> lines) {
  std::vector<Section> sections(1);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const TextLine& line = lines[index];
    if (!is_title_of_list(lines, index)) {
      sections.back().draft.rows.push_back({line.number, "", {std::string(line.text)}});
      continue;
    }
    if (!sections.back().draft.rows.empty()) {
      sections.emplace_back();
    }
    sections.back().above.push_back(&line);
  }
  std::vector<Draft> drafts;
  for (Section& section : sections) {
    if (!section.draft.rows.empty()) {
      const std::vector<NearbyDice> dice = take_titles(section);
      section.draft.intent = dice.empty() ? Intent::likely : Intent::sure;
      settle_unkeyed(section.draft, dice);
      drafts.push_back(std::move(section.draft));
    }
  }
  return drafts;
}

}  // namespace

KeyedLine keyed_line(std::string_view line, bool uses_dashes) {
  line = without_bracket(line);
  if (line.empty() || std::string_view("0123456789<>-\xE2").find(line[0]) == std::string_view::npos) {
    return {};
  }
  // The longest opening that is a key: "1 - 5" before "1".
  constexpr std::size_t longest_key = 24;
  KeyedLine found;
  for (std::size_t end = 1; end <= std::min(line.size(), longest_key); ++end) {
    const bool at_mark = is_mark_at(line, end);
    if (!at_mark && !is_break_at(line, end)) {
      continue;
    }
    const std::string_view after = line.substr(end);
    const bool at_comma = after.starts_with(',');
    const std::string_view key = trim(line.substr(0, end));
    const std::string_view last_word = key.substr(key.rfind(' ') + 1);
    if (last_word.size() < key.size() && !may_stand_in_key(last_word)) {
      break;
    }
    // In "1 - Mud" the dash is no part of the key.
    const bool ends_in_dash = last_word.size() < key.size() && (last_word == "-" || last_word == "–");
    if (!ends_in_dash && !spans_in(key).empty()) {
      const KeyedLine longer = parted(key, after.substr(at_mark || at_comma ? 1 : 0), at_mark);
      found = uses_dashes && found.dashed && !longer.marked ? found : longer;
    }
    if (at_mark || is_between_numbers(line, end)) {
      break;
    }
  }
  return found;
}

std::vector<Draft> read_plain_text(std::span<const std::string_view> lines) {
  const std::vector<TextLine> read = text_lines(lines);
  return !read.empty() && is_numbered(read) ? read_numbered(read) : read_unnumbered(read);
}

}  // namespace volley::notes
