#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/names.hpp"
#include "volley/core/text.hpp"
#include "volley/dice/expression.hpp"
#include "volley/dice/roll_table.hpp"

namespace volley {

class Files;

/// A place in a TOML file, with the same place in any house files laid over it. Tables merge key by key; any other
/// value is replaced. Every mistake is refused with its file, line and cause, and so is a key that nothing reads.
class Reader {
 public:
  /// A key that must be there.
  Reader operator[](std::string_view key) const;
  [[nodiscard]] std::optional<Reader> find(std::string_view key) const;

  [[nodiscard]] int number(int least = -limits::table_number, int most = limits::table_number) const;
  /// A number that is not negative and may have a fraction.
  [[nodiscard]] Inches inches() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string text() const;
  /// Text, a number or a flag, as a spreadsheet's cell would hold it.
  [[nodiscard]] std::string as_cell() const;
  /// Notation such as "2d6-1", or a plain number. Its totals lie within the bounds.
  [[nodiscard]] Expression dice(int least = -limits::table_number, int most = limits::table_number) const;
  [[nodiscard]] std::size_t one_of(NameList known) const;

  template <Named E>
  [[nodiscard]] E choice() const {
    return static_cast<E>(one_of(names_of<E>));
  }

  /// For keys that may be left out.
  [[nodiscard]] int number_or(std::string_view key, int otherwise, int least = -limits::table_number,
                              int most = limits::table_number) const;
  [[nodiscard]] bool flag_or(std::string_view key, bool otherwise) const;
  [[nodiscard]] std::string text_or(std::string_view key, std::string_view otherwise = {}) const;

  template <Named E>
  [[nodiscard]] E choice_or(std::string_view key, E otherwise) const {
    const std::optional<Reader> found = find(key);
    return found ? found->choice<E>() : otherwise;
  }

  /// What a house file's value replaces, if anything.
  [[nodiscard]] std::optional<Reader> beneath() const;

  /// How strictly the file that this is in must be read.
  [[nodiscard]] Doubts doubts() const;
  [[nodiscard]] bool is_table() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_flag() const;
  /// Whether its file is of another form than TOML, so that a cure in TOML's terms would be no help.
  [[nodiscard]] bool is_outlined() const;
  [[nodiscard]] std::vector<Reader> list() const;
  /// A table whose keys the user chooses, in the order they were written.
  [[nodiscard]] std::vector<std::pair<std::string, Reader>> entries() const;

  /// A table with a key for each value of an enum.
  template <Named E, class Read>
  [[nodiscard]] auto each(const Read& read) const {
    EnumMap<E, decltype(read(*this))> values;
    for (const E key : all_of<E>) {
      values[key] = read((*this)[name_of(key)]);
    }
    return values;
  }

  /// A table of `dice` and `rows`, each row's key being its totals: `4`, `2-3`, `"-2..0"`, `"7+"`, `"4 or less"`.
  /// A house row takes the place of any that it overlaps. `name` is what the `table` verb knows it by, and that shows
  /// a row's `text`, or the row itself if it is one word. An empty name keeps it from that verb.
  template <class Read>
  [[nodiscard]] auto roll_table(std::string_view name, const Read& read) const {
    RollTable<decltype(read(*this))> table;
    table.dice = read_rows(name, [&](Span span, const Reader& row) { table.rows.push_back({span, read(row)}); });
    return table;
  }

  template <Named E>
  [[nodiscard]] RollTable<E> roll_table(std::string_view name) const {
    return roll_table(name, [](const Reader& row) { return row.choice<E>(); });
  }

  /// The reading chosen for a ruling, under `[switches]`. Call it on the top of a file.
  template <Named E>
  [[nodiscard]] E ruling_switch(std::string_view name) const {
    return static_cast<E>(read_switch(name, names_of<E>));
  }

  /// Refuses, naming this place.
  [[noreturn]] void reject(std::string_view cause) const;

  // After `Files::gather_mistakes`, reading goes on past a mistake: a bad value gives way to a stand-in, and `reject`
  // ends only the nearest `attempt`. Otherwise the first mistake is refused.

  /// A mistake that need not stop the reading.
  void note(std::string_view cause) const;
  /// The same in one line of a long text, which may have many. `lines_after` is how many line ends follow it there.
  void note_in_line(std::size_t lines_after, std::string_view cause) const;
  /// A mistake that stops all reading, such as a limit passed.
  [[noreturn]] void give_up(std::string_view cause) const;
  /// Ends the nearest `attempt`, for a mistake that has been noted already.
  [[noreturn]] void abandon() const;
  /// Where this is, for a mistake that is found later: "house.toml:3".
  [[nodiscard]] std::string place_in_file() const;
  /// Reads this table with `read`.
  void attempt(FunctionRef<void()> read) const;
  /// If so, what has been read is not fit for use.
  [[nodiscard]] bool has_mistakes() const;

 private:
  friend class Files;

  struct Layer {
    const void* node;
    /// Which of `Files` it is in.
    std::size_t file;
    /// 0 for the file at the bottom.
    std::size_t rank;
  };

  Reader(Files* files, std::vector<Layer> layers) : files_(files), layers_(std::move(layers)) {}

  [[nodiscard]] bool is_cell() const;
  Expression read_rows(std::string_view name, FunctionRef<void(Span, const Reader&)> read) const;
  void list_table(std::string_view name, FunctionRef<RollTable<std::string>()> shown) const;
  [[nodiscard]] std::size_t read_switch(std::string_view name, NameList readings) const;

  Files* files_;
  /// The built-in file first; the last one wins.
  std::vector<Layer> layers_;
};

}  // namespace volley
