#include "volley/odds/odds.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/odds/enumerator.hpp"
#include "volley/odds/weights.hpp"

namespace volley {
namespace {

/// Adds up the chances of one spread.
class Counter {
 public:
  Counter(std::vector<std::size_t> fields, Budget& budget)
      : fields_(std::move(fields)), values_(fields_.size()), budget_(&budget) {}

  [[nodiscard]] const std::vector<std::size_t>& fields() const { return fields_; }

  void count_settled(int value, const Enumerator::Chance& chance) {
    settles_ = true;
    const auto [known, added] = settled_places_.try_emplace(value);
    if (added) {
      values_[0] = value;
      last_place_ = known->second = place();
    }
    weights_.add(known->second, chance.part, chance.whole);
  }

  void count(const Record& record, const Enumerator::Chance& chance) {
    budget_->spend(60);
    if (settles_ && record.fields[fields_[0]].value.number == Dice::settled) {
      return;
    }
    // Paths that follow each other differ in few fields.
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      if (const Value& value = record.fields[fields_[index]].value; value != values_[index]) {
        values_[index] = value;
        last_place_.reset();
      }
    }
    if (!last_place_) {
      last_place_ = place();
    }
    weights_.add(*last_place_, chance.part, chance.whole);
  }

  Spread spread(const Record& blank) && {
    Spread made = {.total = std::move(weights_.total)};
    for (const std::size_t field : fields_) {
      made.fields.push_back(blank.fields[field].name);
    }
    made.rows.reserve(places_.size());
    while (!places_.empty()) {
      auto place = places_.extract(places_.begin());
      made.rows.push_back({std::move(place.key()), std::move(weights_.parts[place.mapped()])});
    }
    return made;
  }

 private:
  std::size_t place() {
    const std::size_t known = places_.size();
    // Values often come in rising order.
    const std::size_t found = places_.try_emplace(places_.end(), values_, known)->second;
    if (found == known) {
      budget_->hold(64 + (64 * static_cast<double>(fields_.size())));
      // A text is pieced together and compared, and is then kept and printed. The dice have paid to print a number.
      if (const auto letters = static_cast<double>(values_[0].text.size()); letters > 0) {
        budget_->hold(100 + (4 * letters));
        budget_->spend(2500 + (10 * letters));
      }
    }
    return found;
  }

  std::vector<std::size_t> fields_;
  std::vector<Value> values_;
  /// That of `values_`.
  std::optional<std::size_t> last_place_;
  Budget* budget_;
  std::map<std::vector<Value>, std::size_t> places_;
  std::map<int, std::size_t> settled_places_;
  Weights weights_;
  bool settles_ = false;
};

}  // namespace

std::vector<std::vector<std::size_t>> spread_fields(const Record& blank, std::span<const std::size_t> only) {
  if (!only.empty()) {
    return {{only.begin(), only.end()}};
  }
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t field = 0; field < blank.fields.size(); ++field) {
    if (blank.fields[field].in_odds) {
      groups.push_back({field});
    }
  }
  return groups;
}

namespace {

Odds enumerate(FunctionRef<void(Dice&, Record&)> rule, const Record& blank, std::span<const std::size_t> only,
               TypedFaces& typed, Budget& budget) {
  for (const std::size_t field : only) {
    if (!blank.fields[field].in_odds) {
      refuse("There are no exact odds for \"{}\". Estimate them with --times 100000 --tally.",
             blank.fields[field].name);
    }
  }
  std::vector<Counter> counters;
  for (std::vector<std::size_t>& fields : spread_fields(blank, only)) {
    counters.emplace_back(std::move(fields), budget);
  }

  const auto settler = [&](std::string_view name, int value, const Enumerator::Chance* chance) {
    const auto counter = std::ranges::find_if(counters, [&](const Counter& each) {
      return std::ranges::any_of(each.fields(), [&](std::size_t field) { return blank.fields[field].name == name; });
    });
    if (counter == counters.end()) {
      return true;
    }
    const bool alone = counter->fields().size() == 1;
    if (alone && chance != nullptr) {
      counter->count_settled(value, *chance);
    }
    return alone;
  };
  Enumerator dice(typed, budget, settler);
  Record record;
  const auto run = [&] {
    record.fields.clear();
    rule(dice, record);
    typed.check_all_used();
  };
  dice.explore({}, run, [&](const Enumerator::Chance& chance) {
    for (Counter& counter : counters) {
      counter.count(record, chance);
    }
  });

  Odds odds = {.paths = dice.paths()};
  for (Counter& counter : counters) {
    odds.spreads.push_back(std::move(counter).spread(blank));
  }
  return odds;
}

}  // namespace

Odds exact_odds(FunctionRef<void(Dice&, Record&)> rule, const Record& blank, std::span<const std::size_t> only,
                TypedFaces typed, Budget& budget) {
  Odds odds;
  typed.with_percentile_dice([&] { odds = enumerate(rule, blank, only, typed, budget); });
  return odds;
}

}  // namespace volley
