#include "referee/table_roll.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

class TableRoll {
 public:
  TableRoll(const OwnTables& tables, const TableRequest& request, Dice& dice)
      : tables_(tables.all()), request_(request), dice_(dice) {}

  TableResult resolve() && {
    call(request_.table, 1, true);
    return std::move(result_);
  }

 private:
  struct Place {
    std::size_t table = 0;
    std::size_t row = 0;

    auto operator<=>(const Place&) const = default;
  };

  [[nodiscard]] const auto& row_at(Place place) const { return tables_[place.table].rows.rows[place.row]; }

  /// `in_outcome` is false below a call that can come back, since the odds could never list all of its texts.
  void call(std::size_t table, int level, bool in_outcome) {
    if (!in_outcome && dice_.enumerating() && !dice_.has_typed_faces()) {
      return;
    }
    if (level > limits::depth) {
      refuse(
          "\"{}\" went past the limit of {} levels of tables that call tables. Give it fewer rows that call it again.",
          tables_[table].name, limits::depth);
    }
    const Place place = land(table, level);
    for (const RowPart& part : row_at(place).result.parts) {
      const bool opens = part.kind == RowPart::Kind::table && !part.comes_back;
      if (in_outcome && !opens) {
        append(result_.outcome, part.text);
      }
      if (part.kind == RowPart::Kind::table) {
        call(part.table, level + 1, in_outcome && opens);
      } else if (part.kind == RowPart::Kind::dice) {
        count(part.dice);
        const std::string label = dice_.recording() ? tables_[place.table].name + " " + row_at(place).span.text() : "";
        append(result_.text, std::to_string(dice_.aside(label, part.dice)));
      } else if (!dice_.enumerating()) {
        append(result_.text, part.text);
      }
    }
  }

  /// Throws until a row does more than pass on to a table.
  Place land(std::size_t table, int level) {
    count(tables_[table].rows.dice);
    Place place = throw_on(table, level);
    const std::optional<std::size_t> onward = row_at(place).result.passes_to();
    if (!onward) {
      return place;
    }
    place = {*onward};
    dice_.repeat(place, [&](Place& at) {
      if (!dice_.enumerating()) {
        count(tables_[at.table].rows.dice);
      }
      at = throw_on(at.table, level);
      const std::optional<std::size_t> next = row_at(at).result.passes_to();
      at = next ? Place{*next} : at;
      return !next;
    });
    return place;
  }

  Place throw_on(std::size_t table, int level) {
    const RollTable<OwnRow>& rows = tables_[table].rows;
    const int total = dice_.roll(tables_[table].name, rows.dice, request_.modifiers[table],
                                 [&](int thrown) { return static_cast<int>(rows.row_of(thrown)); });
    const Place place = {table, rows.row_of(total)};
    if (level == 1 && table == request_.table) {
      result_.total = total;
      result_.row = row_at(place).span;
    }
    if (dice_.recording()) {
      dice_.reads("{}", reading(place, total));
    }
    return place;
  }

  [[nodiscard]] std::string reading(Place place, int total) const {
    const auto& [span, row] = row_at(place);
    std::string text = std::to_string(total);
    if (total > span.to || (total < span.from && place.row == 0)) {
      text += " is off the end, so row " + span.text();
    } else if (total < span.from) {
      text += " has no row, so row " + span.text();
    } else if (span.from != span.to) {
      text += ", row " + span.text();
    }
    if (const std::optional<std::size_t> onward = row.passes_to()) {
      text += *onward == place.table ? ": roll again" : ": roll on " + tables_[*onward].name;
    }
    return text;
  }

  void count(const Expression& thrown) {
    dice_thrown_ += std::max(1, thrown.dice());
    if (dice_thrown_ > limits::dice) {
      refuse("\"{}\" went past the limit of 100,000 dice in a roll. Give it fewer rows that roll again.",
             tables_[request_.table].name);
    }
  }

  void append(std::string& text, std::string_view more) const {
    if (text.size() + more.size() > limits::line_bytes) {
      refuse("\"{}\" went past the limit of 64 KB of text in a result. Give it fewer calls to other tables.",
             tables_[request_.table].name);
    }
    text += more;
  }

  const std::vector<OwnTable>& tables_;
  const TableRequest& request_;
  Dice& dice_;
  TableResult result_;
  int dice_thrown_ = 0;
};

}  // namespace

TableResult roll_on_table(const OwnTables& tables, const TableRequest& request, Dice& dice) {
  return TableRoll(tables, request, dice).resolve();
}

}  // namespace volley
