#include "volley/referee/common_verbs.hpp"

#include <array>

#include "referee/roll_words.hpp"

namespace volley {
namespace {

struct Roll {
  static constexpr VerbInfo info = {
      .name = "roll",
      .alone = {"any dice",
                "roll 2d6+1\nroll 2d6+1 for the scouts\nroll 12d6 each 4+\nroll 12d6 each 3+ then 4+ then 4-\n"
                "roll 2d6 total 5+\nroll 4d6kh3\nroll '(2d6)d6'\nroll 'max(d6-2,0)'\nroll 'd{0,0,1,1,2,3}'"}};
  using Request = Expression;
  using Result = std::int64_t;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.verbatim("EXPR",
                   "sums, products (x), division (/), max and min over 2d6, d%, d66, dAv, dF, d{0,0,1} (own faces), "
                   "(2d6)d6 (a rolled number of dice), 4d6kh3 (or kl, dh, dl), d6r1 (reroll once), d6! (explode), "
                   "12d6 each 4+ (count), then 4+ (throw again those that scored) and 2d6 total 5+ (test); \"for\" "
                   "begins a label. In a shell, put brackets and braces in quotes");
  }

  static Expression read(const Rulebook& /*book*/, Arguments& args) { return read_roll(args.own.rest()); }

  static Preview preview(const Expression& expression, const Arguments& /*args*/) {
    Preview made = {"roll " + expression.text()};
    const Term& last = expression.terms().back();
    if (last.kind == Term::Kind::compare) {
      made.stakes.push_back({"total", "that the test passes"});
    } else if (last.kind == Term::Kind::then) {
      made.stakes.push_back({"total", "that at least one die scores every time"});
    } else if (last.pool.each) {
      made.stakes.push_back({"total", "that at least one die scores"});
    }
    return made;
  }

  static std::int64_t rule(const Rulebook& /*book*/, const Expression& expression, Dice& dice) {
    return dice.total("roll", expression, {}, {});
  }

  static void fields(const Expression& expression, std::int64_t total, Record& record) {
    record.add("total", total);
    if (!expression.label().empty()) {
      record.add_without_odds("label", expression.label());
    }
  }

  static void tell(const Expression& /*expression*/, std::int64_t total, Narrative& told) {
    told.add(Narrative::Kind::fact, Narrative::Audience::all, std::to_string(total));
  }
};

constexpr std::array verbs = {&verb_of<Roll>, &table_verb};

}  // namespace

std::span<const Verb* const> common_verbs() { return verbs; }

}  // namespace volley
