#include "rulesets/own/rules/situation.hpp"

#include <algorithm>
#include <cmath>

#include "volley/core/refusal.hpp"

namespace volley::own {

Cells first_cells(const Situation& situation) {
  const Procedure& verb = *situation.verb;
  Cells cells(verb.cells.size());
  for (Side side = 0; side < verb.sides.size(); ++side) {
    for (TraitId id = 0; id < situation.troops[side].size(); ++id) {
      if (const std::optional<Cell> cell = verb.parts[side].cells[id]) {
        cells[*cell] = situation.troops[side][id];
      }
    }
  }
  return cells;
}

Scope Scope::of_member(Side side, const Troops& member) const {
  Scope scope = *this;
  scope.member_ = &member;
  scope.member_side_ = side;
  return scope;
}

std::optional<Side> Scope::side_of(Whose whose) const {
  if (whose.is_known_early()) {
    return whose.who == Whose::Who::own ? 0 : 1;
  }
  const int loser = (*cells_)[whose.contest];
  if (loser == 0) {
    return std::nullopt;
  }
  return whose.who == Whose::Who::loser ? loser - 1 : 2 - loser;
}

int Scope::trait(Side side, TraitId id) const {
  if (member_ != nullptr && side == member_side_) {
    return (*member_)[id];
  }
  const std::optional<Cell>& cell = situation_->verb->parts[side].cells[id];
  return cell ? (*cells_)[*cell] : situation_->troops[side][id];
}

bool Scope::is_out(Side side) const {
  return side < situation_->verb->sides.size() && situation_->game->is_out([&](TraitId id) { return trait(side, id); });
}

std::optional<double> Scope::find(const Operand& operand) const {
  if (operand.kind == Operand::Kind::constant) {
    return operand.constant;
  }
  if (operand.kind == Operand::Kind::range) {
    return situation_->range;
  }
  const std::optional<Side> side = side_of(operand.whose);
  if (!side) {
    return std::nullopt;
  }
  if (operand.kind == Operand::Kind::step) {
    return (*cells_)[operand.cells[*side]];
  }
  return operand.trait == out_trait ? static_cast<int>(is_out(*side)) : trait(*side, operand.trait);
}

double Scope::value(const Amount& amount) const {
  double sum = 0;
  for (const Amount::Part& part : amount.parts) {
    sum += part.sign * value(part.operand);
  }
  return sum;
}

int Scope::whole(const Amount& amount) const { return within_limit(value(amount)); }

bool Scope::holds(const Condition::Clause& clause) const {
  const auto is_nobodys = [&](const Amount::Part& part) { return !side_of(part.operand.whose); };
  if (std::ranges::any_of(clause.left.parts, is_nobodys) || std::ranges::any_of(clause.right.parts, is_nobodys)) {
    return clause.is_negated;
  }
  const double difference = value(clause.left) - value(clause.right);
  const int order = static_cast<int>(difference > 0) - static_cast<int>(difference < 0);
  return volley::holds(clause.relation, order, 0) != clause.is_negated;
}

bool Scope::holds(const Condition& condition) const {
  return std::ranges::all_of(condition.clauses, [&](const Condition::Clause& clause) { return holds(clause); });
}

double Scope::added_by(const Modifier& modifier) const {
  return holds(modifier.when) ? value(modifier.amount) * (modifier.each ? value(*modifier.each) : 1) : 0;
}

Modifiers Scope::sum(const std::vector<Modifier>& modifiers) const {
  Modifiers all;
  for (const Modifier& modifier : modifiers) {
    all.add(modifier.why, within_limit(added_by(modifier)));
  }
  return all;
}

std::string Scope::shown(const Operand& operand) const {
  if (operand.kind == Operand::Kind::constant) {
    return operand.text;
  }
  if (operand.kind == Operand::Kind::range) {
    return formatted("{} {}", operand.text, situation_->range);
  }
  const auto number = static_cast<int>(value(operand));
  if (operand.kind == Operand::Kind::trait) {
    return operand.text + ' ' + situation_->game->shown(operand.trait, number);
  }
  const CellInfo& cell = situation_->verb->cells[operand.cells[0]];
  return operand.text + ' ' + (cell.sort == Sort::choice ? cell.options[number] : std::to_string(number));
}

std::string Scope::shown(const Amount& amount) const {
  std::string text;
  for (const Amount::Part& part : amount.parts) {
    if (!text.empty()) {
      text += part.sign > 0 ? " + " : " - ";
    } else if (part.sign < 0) {
      text += "-";
    }
    text += shown(part.operand);
  }
  return text;
}

std::string Scope::shown(const Condition& condition) const {
  std::vector<std::string> clauses;
  clauses.reserve(condition.clauses.size());
  for (const Condition::Clause& clause : condition.clauses) {
    clauses.push_back(clause.is_word ? clause.text
                                     : formatted("{}{} {} {}", clause.is_negated ? "not " : "", shown(clause.left),
                                                 sign_of(clause.relation), shown(clause.right)));
  }
  return join(clauses);
}

int within_limit(double number) {
  // It is written so that a number that is none at all is refused too.
  if (!(std::abs(number) <= most::number)) {
    refuse("A number in this is past the limit of 1,000,000 either way. Use smaller ones.");
  }
  return static_cast<int>(number);
}

std::string_view sign_of(Relation relation) {
  constexpr auto marks = named(">=", "<=", ">", "<", "=");
  return marks[static_cast<std::size_t>(relation)];
}

}  // namespace volley::own
