#include "dice/doubts.hpp"

#include <algorithm>
#include <vector>

#include "volley/core/format.hpp"

namespace volley {
namespace {

/// The handfuls whose faces are added up. Those within a test, a choice or a number of dice are its own.
std::vector<const Term*> summed_pools(std::span<const Term> terms) {
  using Kind = Term::Kind;
  std::vector<const Term*> pools;
  // For each operand that waits, how many of the pools come before it.
  std::vector<std::size_t> starts;
  for (const Term& term : terms) {
    if (term.kind == Kind::pool || term.kind == Kind::number) {
      starts.push_back(pools.size());
    } else if (term.kind != Kind::negate && !term.takes_count()) {
      starts.pop_back();
    }
    if (term.kind == Kind::compare || term.kind == Kind::max || term.kind == Kind::min || term.takes_count()) {
      pools.resize(starts.back());
    }
    if (term.throws_dice() && !term.pool.each) {
      pools.push_back(&term);
    }
  }
  return pools;
}

/// In `3d6+1 5+` the 1 might be meant for each die, which would then need a 4.
std::int64_t unmodified(std::int64_t needed, std::span<const Term> terms) {
  if (terms.size() != 3 || terms[1].kind != Term::Kind::number || terms[1].number > limits::faces ||
      std::abs(needed) > limits::faces) {
    return needed;
  }
  if (terms[2].kind == Term::Kind::add) {
    return needed - terms[1].number;
  }
  return terms[2].kind == Term::Kind::subtract ? needed + terms[1].number : needed;
}

std::string as_count(std::span<const Term* const> pools, const BareTest& test) {
  const std::string each = spelling(FaceTest{test.need.relation, unmodified(test.need.number, test.terms)});
  if (test.terms.back().takes_count()) {
    return as_typed(formatted("{} each {}", test.text, each));
  }
  std::string text;
  for (const Term* term : pools) {
    const std::string dice = term->takes_count() ? "(...)" + spelling_after_count(term->pool) : spelling(term->pool);
    text += formatted("{}{} each {}", text.empty() ? "" : " + ", dice, each);
  }
  return as_typed(text);
}

}  // namespace

void check_one_meaning(const Cursor& cursor, const BareTest& test, Doubts doubts) {
  const FaceTest& need = test.need;
  const auto as_total = [&] { return formatted("{} total {}", as_typed(std::string(test.text)), spelling(need)); };
  const Pool& last = test.terms.back().pool;
  if (doubts == Doubts::refuse && test.by_sign && last.explodes && !last.each && need.number <= last.die.highest()) {
    cursor.reject(formatted(
        "elsewhere this means to explode on those faces, and here only the highest face explodes. To test the sum, "
        "write {}.",
        as_total()));
  }
  const std::vector<const Term*> pools = summed_pools(test.terms);
  int dice = 0;
  int highest = 0;
  for (const Term* term : pools) {
    dice += term->pool.kept;
    highest = std::max(highest, term->pool.highest_die());
  }
  if (dice < 2) {
    return;
  }
  // `4d6 5+` is a count of hits to one player, and a test of the sum to another.
  if (need.number <= highest) {
    cursor.reject(formatted("this could mean two things. To count dice, write {}. To test the sum, write {}.",
                            as_count(pools, test), as_total()));
  }
  if (doubts == Doubts::refuse && need.number <= test.bounds.lowest && need.met_by(test.bounds.lowest)) {
    cursor.reject(
        formatted("as a test of the sum this cannot fail. To count dice, write {}. To test the sum, write {}.",
                  as_count(pools, test), as_total()));
  }
}

void check_not_for_each_die(const Cursor& cursor, std::string_view count, FaceTest each, const Term& added, bool adds) {
  if (added.kind != Term::Kind::number || added.number > limits::faces || std::abs(each.number) > limits::faces) {
    return;
  }
  const std::string before_test(count.substr(0, count.size() - spelling(each).size()));
  const bool wants_low = each.relation == Relation::at_most || each.relation == Relation::under;
  each.number += adds == wants_low ? added.number : -added.number;
  cursor.reject(formatted(
      "this could mean two things. For {0}{1} on each die, write {2}. To change the count, write ({3}){0}{1}.",
      adds ? '+' : '-', added.number, as_typed(before_test + spelling(each)), as_typed(std::string(count))));
}

void check_label(const Cursor& cursor, std::string_view dice, std::string_view label) {
  if (label.empty()) {
    cursor.reject("say what the roll is for, as in 2d6+1 for the scouts, or leave out \"for\".");
  }
  constexpr std::size_t longest_test = 8;
  if (label.size() > longest_test) {
    return;
  }
  Cursor text(label);
  const std::optional<FaceTest> need = text.test();
  if (need && text.at_end()) {
    cursor.reject(
        formatted("what follows \"for\" is only a label. To count dice, write {0} each {1}. To test the sum, write {0} "
                  "total {1}.",
                  as_typed(std::string(dice)), spelling(*need)));
  }
}

}  // namespace volley
