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
    call({.table = request_.table, .column = request_.column});
    return std::move(result_);
  }

 private:
  struct Place {
    std::size_t table = 0;
    std::size_t row = 0;

    auto operator<=>(const Place&) const = default;
  };

  [[nodiscard]] const auto& row_at(Place place) const { return tables_[place.table].rows.rows[place.row]; }

  struct Call {
    std::size_t table = 0;
    int level = 1;
    /// False below a call that can come back, since the odds could never list all of its texts.
    bool in_outcome = true;
    std::optional<std::size_t> column{};
    /// It is one of the rolls of a "roll twice" that is not to come up again.
    bool only_once = false;
  };

  void call(const Call& made) {
    if (!made.in_outcome && dice_.enumerating() && !dice_.has_typed_faces()) {
      return;
    }
    if (made.level > limits::depth) {
      refuse(
          "\"{}\" went past the limit of {} levels of tables that call tables. Give it fewer rows that call it again.",
          tables_[made.table].name, limits::depth);
    }
    const Place place = land(made);
    const OwnRow& row = row_at(place).result;
    const std::optional<std::size_t> column = place.table == made.table ? made.column : std::nullopt;
    for (const RowPart& part : row.parts) {
      if (column && row.has_columns && part.column != column) {
        continue;
      }
      const bool opens = part.calls() && !part.comes_back;
      if (made.in_outcome && !opens && part.kind != RowPart::Kind::remark) {
        append(result_.outcome, part.text);
      }
      const Call inner = {part.table, made.level + 1, made.in_outcome && opens, part.wanted, part.only_once};
      switch (part.kind) {
        case RowPart::Kind::table:
          call(inner);
          break;
        case RowPart::Kind::several:
          roll_several(part, inner, column);
          break;
        case RowPart::Kind::dice:
          throw_for(part, place);
          break;
        case RowPart::Kind::remark:
          dice_.note("{}", part.text);
          break;
        case RowPart::Kind::words:
          add_words(part.text, false);
          break;
      }
    }
  }

  void roll_several(const RowPart& part, Call each, std::optional<std::size_t> column) {
    each.column = each.column ? each.column : column;
    // A part with no text of its own follows the row's words.
    const std::string_view opening = part.text.empty() ? " → " : "";
    for (int time = 0; time < part.times; ++time) {
      add_words(time == 0 ? opening : " + ", each.in_outcome);
      call(each);
    }
  }

  void throw_for(const RowPart& part, Place place) {
    count(part.dice);
    const std::string label = dice_.recording() ? tables_[place.table].name + " " + row_at(place).span.text() : "";
    append(result_.text, std::to_string(dice_.aside(label, part.dice)));
  }

  void add_words(std::string_view words, bool to_outcome) {
    if (to_outcome) {
      append(result_.outcome, words);
    }
    if (!dice_.enumerating()) {
      append(result_.text, words);
    }
  }

  /// The table to throw on next, if the row does no more than say so.
  [[nodiscard]] std::optional<std::size_t> onward_from(Place place, const Call& made) const {
    const OwnRow& row = row_at(place).result;
    const auto rolls_several = [&](const RowPart& part) {
      return part.kind == RowPart::Kind::several && (!made.column || !part.column || part.column == made.column);
    };
    const bool is_barred = made.only_once && place.table == made.table && std::ranges::any_of(row.parts, rolls_several);
    return is_barred ? place.table : row.passes_to();
  }

  /// Throws until a row does more than pass on to a table.
  Place land(const Call& made) {
    count(tables_[made.table].rows.dice);
    Place place = throw_on(made.table, made, made.level == 1 ? request_.thrown : std::nullopt);
    const std::optional<std::size_t> onward = onward_from(place, made);
    if (!onward) {
      return place;
    }
    place = {*onward};
    dice_.repeat(place, [&](Place& at) {
      if (!dice_.enumerating()) {
        count(tables_[at.table].rows.dice);
      }
      at = throw_on(at.table, made, std::nullopt);
      const std::optional<std::size_t> next = onward_from(at, made);
      at = next ? Place{*next} : at;
      return !next;
    });
    return place;
  }

  Place throw_on(std::size_t table, const Call& made, std::optional<int> given) {
    const OwnTable& own = tables_[table];
    const Modifiers& modifiers = request_.modifiers[table];
    const auto as_read = [&](int sum) {
      const bool shows_zero = own.counts_from_zero && sum - modifiers.total() == own.rows.dice.highest();
      return shows_zero ? modifiers.total() : sum;
    };
    const auto row_of = [&](int sum) { return static_cast<int>(own.rows.row_of(as_read(sum))); };
    const int total =
        as_read(given ? *given + modifiers.total() : dice_.roll(own.name, own.rows.dice, modifiers, row_of));
    const Place place = {table, own.rows.row_of(total)};
    if (made.level == 1 && table == request_.table) {
      result_.total = total;
      result_.row = row_at(place).span;
    }
    if (dice_.recording() && given) {
      dice_.note("{} given as {}{}{}: {}", own.rows.dice.text(), *given, modifiers.items().empty() ? "" : ", ",
                 modifiers.text(), reading(place, total, made));
    } else if (dice_.recording()) {
      dice_.reads("{}", reading(place, total, made));
    }
    return place;
  }

  [[nodiscard]] std::string reading(Place place, int total, const Call& made) const {
    const auto& [span, row] = row_at(place);
    std::string text = std::to_string(total);
    if (total > span.to || (total < span.from && place.row == 0)) {
      text += " is off the end, so row " + span.text();
    } else if (total < span.from) {
      text += " has no row, so row " + span.text();
    } else if (span.from != span.to) {
      text += ", row " + span.text();
    }
    if (const std::optional<std::size_t> onward = onward_from(place, made)) {
      text += *onward == place.table ? ": roll again" : ": roll on " + tables_[*onward].name;
    } else if (row.rolls_several()) {
      text += row.parts.back().times == 2 ? ": roll twice" : ": roll three times";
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

OutcomeOrder::OutcomeOrder(const OwnTables& tables, std::size_t table) {
  std::vector<std::size_t> reached = tables.reached_from(table);
  std::ranges::sort(reached);
  for (const std::size_t each : reached) {
    for (const auto& row : tables.all()[each].rows.rows) {
      std::string opening;
      for (const RowPart& part : row.result.parts) {
        if (part.kind == RowPart::Kind::table) {
          break;
        }
        if (part.kind != RowPart::Kind::remark) {
          opening += part.text;
        }
      }
      places_.try_emplace(std::move(opening), places_.size());
    }
  }
}

std::int64_t OutcomeOrder::place_of(const std::string& outcome) const {
  const auto after = places_.upper_bound(outcome);
  return after == places_.begin() ? 0 : std::prev(after)->second;
}

TableResult roll_on_table(const OwnTables& tables, const TableRequest& request, Dice& dice) {
  return TableRoll(tables, request, dice).resolve();
}

}  // namespace volley
