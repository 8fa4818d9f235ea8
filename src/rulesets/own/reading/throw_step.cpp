#include <algorithm>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/handful.hpp"
#include "rulesets/own/reading/step_draft.hpp"
#include "rulesets/own/rules/throws.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

bool is_one_plain_die(const Expression& dice) {
  return dice.terms().size() == 1 && dice.dice() == 1 && dice.plain_pool() != nullptr;
}

class ThrowReader {
 public:
  ThrowReader(StepDraft& step, const Reader& dice) : step_(&step), table_(&step.table), dice_(&dice) {
    symbol_dice_ = read_handful(step, dice, throw_);
  }

  std::optional<Cell> add() && {
    const std::optional<Reader> each = table_->find("each-needs");
    const std::optional<Reader> total = table_->find("total-needs");
    if (each && total) {
      total->reject("a throw has each-needs or total-needs, and not both.");
    }
    if (!symbol_dice_.empty()) {
      add_symbols();
      return std::nullopt;
    }
    if (each) {
      return add_count(*each);
    }
    check_can_be_added();
    return total ? add_test(*total) : add_sum();
  }

 private:
  void check_can_be_added() const {
    const auto is_one_die = [](const Expression& dice) {
      return dice.dice() == 0 || (dice.terms().size() == 1 && dice.text().starts_with('D'));
    };
    if (throw_.count && !std::ranges::all_of(throw_.dice, is_one_die)) {
      dice_->reject(R"(after a number comes one die, such as "shots d6". For 2d6 a shot, double the number first.)");
    }
  }

  [[nodiscard]] std::vector<Modifier> modifiers(bool multiplies) const {
    const std::optional<Reader> lines = table_->find("modifiers");
    return lines ? step_->phrases.modifiers(*lines, multiplies) : std::vector<Modifier>();
  }

  [[nodiscard]] Bounds count_bounds() const {
    const Bounds count = throw_.count ? step_->phrases.bounds_of(*throw_.count) : Bounds{1, 1};
    return {std::max(count.low, 0.0), std::max(count.high, 0.0)};
  }

  [[nodiscard]] Bounds die_bounds() const {
    const auto lowest = std::ranges::min_element(throw_.dice, {}, &Expression::lowest)->lowest();
    const auto highest = std::ranges::max_element(throw_.dice, {}, &Expression::highest)->highest();
    return {static_cast<double>(lowest), static_cast<double>(highest)};
  }

  /// "4-6" on a D6 is "4+", and "1,2" is "2 or less". Anything else stays as it is.
  static std::string open_ended(const Reader& written, Bounds thrown) {
    std::string text = written.as_cell();
    const bool is_list_of_faces =
        text.find_first_of("-,–") != std::string::npos && text.find_first_of("0123456789") == 0;
    const std::vector<Span> spans = is_list_of_faces ? spans_in(text) : std::vector<Span>();
    if (spans.empty() || spans.front().from == -Span::no_end) {
      return text;
    }
    const bool has_gap =
        std::ranges::adjacent_find(spans, [](Span one, Span next) { return next.from - 1 != one.to; }) != spans.end();
    if (has_gap || (spans.back().to < thrown.high && spans.front().from > thrown.low)) {
      written.reject("a score runs to the highest throw, or from the lowest. For any other, use a look-up.");
    }
    return spans.back().to >= thrown.high ? formatted("{}+", spans.front().from)
                                          : formatted("{} or less", spans.back().to);
  }

  void read_score(const Reader& written, Bounds thrown) {
    using Ending = std::pair<std::string_view, Need::Way>;
    constexpr auto endings = std::to_array<Ending>({{"+", Need::Way::at_least},
                                                    {" or more", Need::Way::at_least},
                                                    {" or less", Need::Way::at_most},
                                                    {" or under", Need::Way::at_most},
                                                    {"-", Need::Way::at_most}});
    if (written.is_table() || written.is_list() || written.is_flag()) {
      written.reject(R"(this is a score: 4, "nerve", "nerve or less" or "under nerve".)");
    }
    const std::string all = open_ended(written, thrown);
    std::string_view text = trim(all);
    for (const auto& [ending, way] : endings) {
      if (text.ends_with(ending)) {
        text.remove_suffix(ending.size());
        throw_.need.way = way;
        break;
      }
    }
    if (constexpr std::string_view under = "under "; text.starts_with(under)) {
      text.remove_prefix(under.size());
      throw_.need.way = Need::Way::under;
    }
    throw_.score = step_->phrases.amount(words_of(text, written), written);
    const Operand& score = throw_.score.parts[0].operand;
    if (throw_.score.parts.size() == 1 && throw_.need.way == Need::Way::at_least && step_->glossary.has_nought(score)) {
      written.note(
          formatted("{} is 0, a dash or empty somewhere in its table, and every throw would reach that. For none, put "
                    "a score that cannot be thrown, such as 7.",
                    score.text));
    }
  }

  void read_need(const Reader& score, Bounds thrown) {
    read_score(score, thrown);
    // For a low throw a modifier goes on the score, so what is added to the dice comes off that.
    for (Modifier& added : throw_.modifiers) {
      added.amount.parts[0].sign *= throw_.need.way == Need::Way::at_least ? 1 : -1;
    }
    const auto natural = [&](std::string_view key) -> std::optional<int> {
      const std::optional<Reader> found = table_->find(key);
      const auto high = static_cast<int>(std::min<double>(thrown.high, most::number));
      return found ? std::optional(found->number(static_cast<int>(std::max<double>(thrown.low, -most::number)), high))
                   : std::nullopt;
    };
    throw_.need.always = natural("always");
    throw_.need.never = natural("never");
    if (throw_.need.always && throw_.need.always == throw_.need.never) {
      (*table_)["never"].note("the same throw cannot both always and never score.");
    }
    std::ranges::move(modifiers(false), std::back_inserter(throw_.modifiers));
    read_rerolls();
  }

  /// Those that count the symbols named.
  [[nodiscard]] std::vector<Cell> cells_of(std::string_view symbols, const Reader& place) const {
    std::vector<std::string> known;
    known.reserve(step_->given.size());
    for (const Given& count : step_->given) {
      known.push_back(count.name);
    }
    std::vector<Cell> cells;
    for (const std::string_view typed : split(symbols, ',')) {
      const auto found = std::ranges::find(step_->given, fold(trim(typed)), &Given::name);
      if (found == step_->given.end()) {
        place.reject(formatted("this die has no \"{}\". Its symbols are {}.", trim(typed), listed(known)));
      }
      cells.push_back(found->cell);
    }
    return cells;
  }

  [[nodiscard]] Throw::Reroll read_reroll(Condition when, const Reader& what) const {
    Throw::Reroll reroll = {.when = std::move(when), .written = what.as_cell()};
    const std::string word = fold(reroll.written);
    if (!symbol_dice_.empty()) {
      reroll.of = Throw::Reroll::Of::symbols;
      reroll.symbols = cells_of(reroll.written, what);
    } else if (word == "misses" || word == "fails" || word == "failures") {
      reroll.of = Throw::Reroll::Of::misses;
    } else if (word == "hits" || word == "passes" || word == "successes") {
      reroll.of = Throw::Reroll::Of::hits;
    } else {
      reroll.faces = spans_in(reroll.written);
      const Bounds die = die_bounds();
      const auto is_off = [&](Span span) { return span.to < die.low || span.from > die.high; };
      if (reroll.faces.empty() || std::ranges::any_of(reroll.faces, is_off) || throw_.way == Throw::Way::total_needs) {
        what.reject(
            R"(say what is thrown again: "misses", "hits", or with each-needs faces of the die, such as 1 or "1-2".)");
      }
    }
    return reroll;
  }

  void read_rerolls() {
    const std::optional<Reader> written = table_->find("reroll");
    if (!written) {
      return;
    }
    const auto can_be_rerolled = [](const Expression& die) { return die.dice() == 0 || is_one_plain_die(die); };
    if (throw_.way == Throw::Way::each_needs && !std::ranges::all_of(throw_.dice, can_be_rerolled)) {
      written->reject("this is for plain dice, such as \"shots d6\".");
    }
    if (!written->is_table()) {
      throw_.rerolls.push_back(read_reroll({}, *written));
      return;
    }
    for (const auto& [condition, what] : lines_of(*written)) {
      throw_.rerolls.push_back(read_reroll(step_->phrases.implying_condition(condition, what), what));
    }
  }

  /// The umpire's modifier goes to each side's first throw.
  void add_instruction(Cell cell) {
    if (throw_.way != Throw::Way::symbols && step_->by().is_known_early()) {
      std::string& modified = step_->glossary.verb().parts[step_->by().may_be(0) ? 0 : 1].modified_step;
      throw_.takes_umpire = modified.empty();
      modified = modified.empty() ? step_->name : modified;
    }
    step_->add(std::move(throw_), cell);
  }

  /// Halving, a floor or a cap comes after the dice, as an instruction of its own.
  Cell add_with_adjustments(Figure after, Bounds bounds, Condition thrown_when) {
    after.follows_throw = true;
    const Cell cell = step_->add_cell({.name = step_->name, .thrown_when = std::move(thrown_when)});
    add_instruction(cell);
    after.amount = amount_of(step_->read_back(cell, "thrown"));
    step_->cell(cell).bounds = read_adjustments(*step_, after, bounds);
    if (!after.modifiers.empty() || after.least || after.most) {
      step_->add(std::move(after), cell);
    }
    if (read_otherwise(*step_, cell)) {
      step_->cell(cell).thrown_when = {};
    }
    return cell;
  }

  Cell add_sum() {
    refuse_keys(*table_, named("always", "never"), "this goes with each-needs or total-needs.");
    refuse_keys(*table_, named("reroll"),
                R"(this goes with each-needs or total-needs. In a sum, write "2d6r1" to throw 1s again.)");
    std::vector<Modifier> all = modifiers(true);
    const auto first_factor = std::ranges::find_if(all, [](const Modifier& each) { return each.factor.has_value(); });
    throw_.modifiers.insert(throw_.modifiers.end(), all.begin(), first_factor);
    const Bounds bounds = step_->phrases.bounds_after(times(count_bounds(), die_bounds()), throw_.modifiers);
    return add_with_adjustments({.modifiers = {first_factor, all.end()}}, bounds, step_->when());
  }

  Cell add_count(const Reader& score) {
    throw_.way = Throw::Way::each_needs;
    if (const Expression all = throw_.dice[0]; !throw_.count && !throw_.chosen_by && all.dice() > 1) {
      if (all.terms().size() > 1 || all.plain_pool() == nullptr) {
        dice_->reject(R"(for each-needs, say how many dice and then which: "3d6", or "3 2d6" for three pairs.)");
      }
      throw_.count = constant_amount(all.dice());
      throw_.dice = {Expression(all.plain_pool()->die.name())};
    }
    read_need(score, die_bounds());
    return add_with_adjustments({}, {0, count_bounds().high}, {});
  }

  Cell add_test(const Reader& score) {
    throw_.way = Throw::Way::total_needs;
    refuse_keys(*table_, named("round", "least", "most", "otherwise"),
                "a throw with total-needs passes or fails, and has no number for this.");
    read_need(score, times(count_bounds(), die_bounds()));
    const Cell cell = step_->add_cell({step_->name, Sort::choice, {names_of<Test>.begin(), names_of<Test>.end()}});
    for (const Test result : all_of<Test>) {
      step_->given.push_back({std::string(name_of(result)), cell, static_cast<int>(result), result != Test::none});
    }
    add_instruction(cell);
    return cell;
  }

  /// Gives a cell to each of its symbols that has none yet.
  Throw::Faces add_counts(const SymbolDie& die) {
    std::vector<Given>& counts = step_->given;
    Throw::Faces faces;
    for (const std::vector<std::string>& face : die.symbols) {
      std::vector<Cell>& cells = faces.emplace_back();
      for (const std::string& symbol : face) {
        if (std::ranges::count(counts, symbol, &Given::name) == 0) {
          counts.push_back({symbol, step_->add_cell({.name = symbol, .hangs_on_dice = true})});
        }
        cells.push_back(std::ranges::find(counts, symbol, &Given::name)->cell);
        Bounds& bounds = step_->cell(cells.back()).bounds;
        bounds.high =
            std::max(bounds.high, count_bounds().high * static_cast<double>(std::ranges::count(face, symbol)));
      }
    }
    return faces;
  }

  void add_symbols() {
    throw_.way = Throw::Way::symbols;
    refuse_keys(
        *table_,
        named("each-needs", "total-needs", "always", "never", "modifiers", "round", "least", "most", "otherwise"),
        "a throw of symbols counts each of them, and cannot have this. Use the counts in a step below.");
    if (!throw_.modifiers.empty()) {
      dice_->note("nothing can be added to symbols. To throw more dice, work out how many in a number step.");
    }
    for (const SymbolDie* die : symbol_dice_) {
      throw_.symbols.push_back(die != nullptr ? add_counts(*die) : Throw::Faces());
    }
    read_rerolls();
    add_instruction(step_->given[0].cell);
  }

  StepDraft* step_;
  const Reader* table_;
  const Reader* dice_;
  Throw throw_;
  SymbolDice symbol_dice_;
};

}  // namespace

std::optional<Cell> add_throw(StepDraft& step, const Reader& dice) { return ThrowReader(step, dice).add(); }

}  // namespace volley::own
