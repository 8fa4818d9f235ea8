#include "rulesets/own/reading/types.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/grid.hpp"
#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

/// A type's value as it was written, in a grid or under its own key.
struct Written {
  std::string text;
  std::function<void(std::string_view)> blame;
};

struct Column {
  std::string name;
  /// By the type's place.
  std::map<std::size_t, Written> values{};
};

class TypeReader {
 public:
  /// A house file's types lie over the game's, value by value.
  void read(const Reader& types) {
    if (const std::optional<Reader> beneath = types.beneath(); beneath && (types.is_text() || beneath->is_text())) {
      read(*beneath);
    }
    if (types.is_text()) {
      read_grid(types);
      return;
    }
    for (const auto& [key, value] : entries_of(types, most::types, "types")) {
      if (key == "grid") {
        read_grids(value);
      }
    }
    for (const auto& [key, value] : types.entries()) {
      if (key != "grid") {
        read_type(key, value);
      }
    }
  }

  void give_to(Definition& game, const Reader& types) && {
    if (names_.empty() || names_.size() > most::types || columns_.size() > most::columns) {
      types.reject(formatted("there must be from 1 to {} types, with at most {} columns.", most::types, most::columns));
    }
    for (const Column& column : columns_) {
      if (std::ranges::count(names_, column.name) > 0) {
        types.note(formatted("\"{}\" is both a type and a column. Give one of them another name.", column.name));
      }
      game.traits.push_back(trait_of(column, types));
    }
    game.traits[type_trait].options = std::move(names_);
  }

 private:
  std::size_t type_named(const std::string& name) {
    const auto found = std::ranges::find(names_, name);
    if (found == names_.end()) {
      names_.push_back(name);
      return names_.size() - 1;
    }
    return found - names_.begin();
  }

  Column& column_named(const std::string& name) {
    const auto found = std::ranges::find(columns_, name, &Column::name);
    return found != columns_.end() ? *found : columns_.emplace_back(Column{name});
  }

  void read_grids(const Reader& text) {
    if (const std::optional<Reader> beneath = text.beneath()) {
      read_grids(*beneath);
    }
    read_grid(text);
  }

  void read_grid(const Reader& text) {
    const auto grid = std::make_shared<const Grid>(text, most::types);
    bool is_sound = true;
    const auto name_at = [&](std::size_t row, std::size_t column, std::vector<std::string>& earlier) {
      std::string name = fold(grid->cell(row, column));
      const std::string fault =
          std::ranges::count(earlier, name) > 0 ? "this name is here twice." : fault_in_word(name);
      if (!fault.empty()) {
        is_sound = false;
        grid->note(row, column, fault);
      }
      earlier.push_back(std::move(name));
    };
    std::vector<std::string> columns;
    for (std::size_t column = 1; column < grid->columns(); ++column) {
      name_at(0, column, columns);
    }
    std::vector<std::string> types;
    for (std::size_t row = 1; row < grid->rows(); ++row) {
      name_at(row, 0, types);
      const std::size_t type = type_named(types.back());
      for (std::size_t column = 1; column < grid->columns(); ++column) {
        const auto blame = [grid, row, column](std::string_view cause) { grid->note(row, column, cause); };
        column_named(columns[column - 1]).values[type] = {grid->cell(row, column), blame};
      }
    }
    if (!is_sound) {
      text.abandon();
    }
  }

  void read_type(const std::string& key, const Reader& values) {
    const std::size_t type = type_named(read_word(key, values));
    for (const auto& [column, value] : entries_of(values, most::columns, "columns")) {
      const auto blame = [place = value](std::string_view cause) { place.note(cause); };
      column_named(read_word(column, value)).values[type] = {value.as_cell(), blame};
      if (columns_.size() > most::columns) {
        values.reject(formatted("this is past the limit of {} columns.", most::columns));
      }
    }
  }

  /// What most of its cells are.
  static Sort sort_of(const Column& column) {
    std::array<int, 3> votes{};
    for (const auto& [type, written] : column.values) {
      if (is_dice(written.text)) {
        return Sort::choice;
      }
      if (is_blank(written.text)) {
        continue;
      }
      const bool is_number = written.text.find_first_of("0123456789") < 2;
      const Sort word = flag_in_cell(written.text) ? Sort::flag : Sort::choice;
      ++votes[static_cast<std::size_t>(is_number ? Sort::number : word)];
    }
    return static_cast<Sort>(std::ranges::max_element(votes) - votes.begin());
  }

  static int number_of(const Written& written, Trait& trait) {
    trait.has_dash = trait.has_dash || is_blank(written.text);
    const std::optional<int> number = is_blank(written.text) ? 0 : whole_in_cell(written.text);
    if (written.text.ends_with('%')) {
      written.blame(
          formatted(R"(leave out the %. For that chance, throw a d100 that needs "{} or less".)", spaced(trait.name)));
    } else if (!number) {
      written.blame(formatted("in a column of numbers, this must be a whole number up to {}, not \"{}\".",
                              limits::table_number, written.text));
    }
    trait.least = number < 0 ? -limits::table_number : trait.least;
    return number.value_or(1);
  }

  static int flag_of(const Written& written) {
    const std::optional<bool> flag = is_blank(written.text) ? false : flag_in_cell(written.text);
    if (!flag) {
      written.blame(formatted("this must be yes or no, like the rest of its column, not \"{}\".", written.text));
    }
    return flag.value_or(false) ? 1 : 0;
  }

  static int option_of(const Written& written, Trait& trait) {
    const std::string word = is_blank(written.text) ? "none" : fold(written.text);
    if (word != "none" && !is_dice(word) && !whole_in_cell(word) && !fault_in_word(word).empty()) {
      written.blame(fault_in_word(word));
    }
    if (std::ranges::count(trait.options, word) == 0) {
      trait.options.push_back(word);
    }
    return static_cast<int>(std::ranges::find(trait.options, word) - trait.options.begin());
  }

  [[nodiscard]] Trait trait_of(const Column& column, const Reader& types) const {
    Trait trait = {column.name, sort_of(column), Trait::Origin::column};
    trait.usual.resize(names_.size());
    for (std::size_t type = 0; type < names_.size(); ++type) {
      const auto written = column.values.find(type);
      if (written == column.values.end()) {
        if (trait.sort != Sort::flag) {
          types.reject(
              formatted("the type {} has no \"{}\", which others have. Give it one.", names_[type], column.name));
        }
      } else if (trait.sort == Sort::number) {
        trait.usual[type] = number_of(written->second, trait);
      } else {
        trait.usual[type] = trait.sort == Sort::flag ? flag_of(written->second) : option_of(written->second, trait);
      }
    }
    return trait;
  }

  std::vector<std::string> names_;
  std::vector<Column> columns_;
};

}  // namespace

void read_types(const Reader& types, Definition& game) {
  TypeReader reader;
  reader.read(types);
  std::move(reader).give_to(game, types);
}

}  // namespace volley::own
