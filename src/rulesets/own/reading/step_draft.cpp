#include "rulesets/own/reading/step_draft.hpp"

#include <algorithm>

#include "volley/core/format.hpp"

namespace volley::own {

StepDraft::StepDraft(Glossary& names, const Reader& written, std::string step_name, Whose by, bool is_by_both)
    : glossary(names), phrases(names), table(written), name(std::move(step_name)) {
  glossary.viewpoint = by;
  glossary.reads.clear();
  const bool says_whose = is_by_both || by != Whose();
  pattern_ = {.name = name,
              .label = says_whose ? formatted("{} {}", glossary.name_of(by), spaced(name)) : spaced(name),
              .by = by,
              .is_by_both = is_by_both};
  if (const std::optional<Reader> condition = table.find("when")) {
    pattern_.when = phrases.condition(*condition);
  }
}

void StepDraft::only_when(const Condition& condition) {
  Condition& all = pattern_.when;
  all.written += (all.clauses.empty() ? "" : ", ") + condition.written;
  all.clauses.insert(all.clauses.end(), condition.clauses.begin(), condition.clauses.end());
}

Operand StepDraft::read_back(Cell place, std::string text) {
  return glossary.reads.emplace_back(
      Operand{.kind = Operand::Kind::step, .cells = {place, place}, .text = std::move(text)});
}

bool StepDraft::hangs_on_dice(const Operand& operand) const {
  if (!operand.whose.is_known_early()) {
    return true;
  }
  const Side side = operand.whose.may_be(0) ? 0 : 1;
  if (operand.kind == Operand::Kind::step) {
    return cell(operand.cells[side]).hangs_on_dice;
  }
  const std::vector<std::optional<Cell>>& changed = glossary.verb().parts[side].cells;
  if (operand.kind != Operand::Kind::trait || changed.empty()) {
    return false;
  }
  return operand.trait == out_trait || (operand.trait < changed.size() && changed[operand.trait]);
}

/// A total that was never thrown would be read as 0, and so as the worst of throws.
void StepDraft::check_is_thrown(const Operand& operand) const {
  if (operand.kind != Operand::Kind::step) {
    return;
  }
  const CellInfo& total = cell(operand.cells[operand.whose.may_be(0) ? 0 : 1]);
  const auto is_mine_too = [&](const Condition::Clause& clause) {
    return std::ranges::count(when().clauses, clause.text, &Condition::Clause::text) > 0;
  };
  if (total.name != name && !std::ranges::all_of(total.thrown_when.clauses, is_mine_too)) {
    table.note(formatted(R"({0} is thrown only when "{1}". Give this step the same "when", or give {0} otherwise = 0.)",
                         total.name, total.thrown_when.text));
  }
}

Instruction& StepDraft::add(Instruction::Deed deed, Cell place) {
  std::vector<Instruction>& all = glossary.verb().instructions;
  const auto may_stop = [](const Instruction& each) {
    return std::holds_alternative<Stop>(each.does) && each.hangs_on_dice;
  };
  Instruction made = pattern_;
  made.hangs_on_dice = std::holds_alternative<Throw>(deed) || std::holds_alternative<Effect>(deed) ||
                       !by().is_known_early() || std::ranges::any_of(all, may_stop);
  made.does = std::move(deed);
  made.cell = place;
  note_reads(made);
  return all.emplace_back(std::move(made));
}

void StepDraft::note_reads(Instruction& instruction) const {
  instruction.reads = glossary.reads;
  for (const Operand& operand : glossary.reads) {
    instruction.hangs_on_dice = instruction.hangs_on_dice || hangs_on_dice(operand);
    check_is_thrown(operand);
  }
  const Instruction::Deed& deed = instruction.does;
  if (!std::holds_alternative<Effect>(deed) && !std::holds_alternative<Forbid>(deed) &&
      !std::holds_alternative<Stop>(deed)) {
    cell(instruction.cell).hangs_on_dice = instruction.hangs_on_dice;
  }
}

void StepDraft::may_forbid(const Reader& place) const {
  Procedure& verb = glossary.verb();
  if (verb.instructions.back().hangs_on_dice) {
    place.note(
        R"(what is forbidden must be known before any die is thrown or any unit changed. Move this up, or use "stop".)");
  }
  verb.checked_first = verb.instructions.size();
}

}  // namespace volley::own
