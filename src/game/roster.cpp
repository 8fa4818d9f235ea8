#include "volley/game/roster.hpp"

#include <algorithm>
#include <array>

#include "volley/core/format.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/field_text.hpp"
#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

constexpr std::size_t widest_name = 60;
/// Accents take no columns, so the width alone bounds nothing.
constexpr std::size_t most_name_bytes = 4 * widest_name;
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

Tree read_value(const Field& field, const Reader& cell) {
  switch (field.type) {
    case Field::Type::number:
      return {.kind = Tree::Kind::number,
              .number = cell.number(static_cast<int>(field.least), static_cast<int>(field.most))};
    case Field::Type::inches:
      return {.kind = Tree::Kind::decimal, .decimal = cell.inches()};
    case Field::Type::flag:
      return {.kind = Tree::Kind::flag, .number = cell.flag() ? 1 : 0};
    case Field::Type::choice:
      return {.kind = Tree::Kind::text, .text = std::string(field.choices[cell.one_of(field.choices)])};
    default:
      return {.kind = Tree::Kind::text, .text = read_name(cell)};
  }
}

std::string fault_in_name(const std::string& name) {
  if (name.size() > most_name_bytes || width(name) > widest_name) {
    return formatted("this name is past the limit of {} letters. Shorten it.", widest_name);
  }
  if (fold_name(name).empty()) {
    return "a name cannot be empty.";
  }
  if (printable(name) != name) {
    return formatted("the name \"{}\" holds a control character. Take it out.", printable(name));
  }
  return "";
}

bool reads_as_a_name(std::string_view folded) {
  const bool distance = folded.substr(0, folded.find_first_not_of("0123456789.,\"")) == folded ||
                        (folded.ends_with("in") && whole_number(folded.substr(0, folded.size() - 2)));
  return !distance && !folded.starts_with('-') && !whole_number(folded);
}

}  // namespace

std::string_view against_name(const std::string& folded, FunctionRef<bool(const std::string&)> is_a_word) {
  if (is_a_word(folded.substr(0, folded.find('='))) || is_versus(folded)) {
    return "is also a word of these rules";
  }
  return reads_as_a_name(folded) ? "" : "could not be told from a number or an option";
}

std::string new_name(const Arguments& args, std::string_view typed) {
  std::string name(trim(typed));
  if (const std::string fault = fault_in_name(name); !fault.empty()) {
    refuse("{}", capitalised(fault));
  }
  const Directory& names = args.directory();
  const auto has_it = [folded = fold_name(name)](const Name& unit) { return fold_name(unit.plain()) == folded; };
  const bool taken = names.find(name) != nullptr || names.find_side(name) || fold_name(name) == "all" ||
                     std::ranges::any_of(names.units(), has_it);
  const std::string_view cause = taken ? "is taken" : against_name(fold_name(name), args.is_a_word);
  if (!cause.empty()) {
    refuse("The name \"{}\" {}. Choose another.", name, cause);
  }
  return name;
}

std::string read_name(const Reader& written) {
  std::string name(trim(written.text()));
  if (const std::string fault = fault_in_name(name); !fault.empty()) {
    written.note(fault);
  }
  return name;
}

std::string read_name_or(const Reader& table, std::string_view key, std::string_view otherwise) {
  const std::optional<Reader> written = table.find(key);
  return written ? read_name(*written) : std::string(otherwise);
}

std::string read_typed_name(const Reader& written) {
  std::string name = read_name(written);
  if (name.find(',') != std::string::npos) {
    written.note("a comma parts the words of a command, so this name could not be typed. Take it out.");
  }
  const std::vector<Token> tokens = tokens_of(std::array<std::string, 3>{"a", name, "z"}, Vocabulary());
  if (tokens.front().typed != "a" || tokens.back().typed != "z" || fold(name).find_first_of("+-") == 0) {
    written.note("in a command this name would be read as a value, a modifier or an option. Choose another.");
  }
  return name;
}

std::vector<Reader> at_least_one(const Reader& list, std::string_view what) {
  std::vector<Reader> items = list.list();
  if (items.empty()) {
    list.reject(formatted("there must be at least one {}.", what));
  }
  return items;
}

void read_each(const std::vector<Reader>& rows, FunctionRef<void(const Reader&)> read) {
  for (const Reader& row : rows) {
    row.attempt([&] { read(row); });
  }
}

void check_limit(const Reader& row, std::size_t total, std::string_view what, std::size_t most) {
  if (total > most) {
    row.give_up(formatted("this is past the limit of {} {} in a game.", most, what));
  }
}

int read_count(const Reader& row, std::size_t already, std::string_view what) {
  const int count = row.number_or("count", 1, 1, limits::units);
  check_limit(row, already + count, what);
  return count;
}

std::string copy_name(std::string_view name, int number, int count, std::string_view between) {
  return count == 1 || name.empty() ? std::string(name) : formatted("{}{}{}", name, between, number);
}

void read_fields(const Reader& row, const Fields& fields) {
  for (const Field& field : fields.all()) {
    const std::optional<Reader> cell = field.in_roster ? row.find(typed_key(field)) : std::nullopt;
    if (!cell) {
      continue;
    }
    const Tree value = read_value(field, *cell);
    try {
      field.assign(value);
    } catch (const Refusal& refusal) {
      cell->note(refusal.what());
    }
  }
}

void read_unit_fields(const Reader& row, Game& game, UnitId id) {
  Fields fields;
  game.unit_fields(id, fields);
  read_fields(row, fields);
}

void read_group_fields(const Reader& row, Game& game, GroupId id) {
  Fields fields;
  game.group_fields(id, fields);
  read_fields(row, fields);
}

ShortNames::ShortNames(const Directory& names) {
  for (const Name* name : names.all()) {
    take(name->full);
    take(name->plain());
    take(name->short_name);
  }
}

void ShortNames::reserve(const std::string& name) { take(name); }

std::string ShortNames::initials(std::string_view name) {
  std::string letters = fold(name);
  std::erase_if(letters, [](unsigned char byte) { return byte < 'a' || (byte > 'z' && byte < 0x80); });
  for (std::size_t length = 1; length <= letters.size(); ++length) {
    if (std::string start = letters.substr(0, length); is_utf8(start) && take(start)) {
      return start;
    }
  }
  return letter(name);
}

std::string ShortNames::letter(std::string_view name) {
  for (const char each : fold(name) + std::string(alphabet)) {
    if (alphabet.find(each) != std::string_view::npos && take({each})) {
      return {each};
    }
  }
  for (std::size_t index = 0;; ++index) {
    std::string letters = std::string(1 + (index / alphabet.size()), 'z') + alphabet[index % alphabet.size()];
    if (take(letters)) {
      return letters;
    }
  }
}

std::string ShortNames::numbered(const std::string& letters, int& number) {
  while (!take(letters + std::to_string(number))) {
    ++number;
  }
  return letters + std::to_string(number);
}

std::string ShortNames::next_after(const std::string& name, std::string_view between) {
  const Numbered last(name);
  const bool counts = last.number && *last.number < limits::table_number;
  int number = counts ? static_cast<int>(*last.number) : 2;
  return numbered(counts ? std::string(last.stem) : name + std::string(between), number);
}

bool ShortNames::take(const std::string& name) { return taken_.insert(fold_name(name)).second; }

}  // namespace volley
