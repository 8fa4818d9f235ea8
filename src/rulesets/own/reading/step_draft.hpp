// One step being read, for one of the sides that make it. Each kind of step has a file that adds its instructions.
#pragma once

#include <string>
#include <vector>

#include "rulesets/own/reading/phrases.hpp"

namespace volley::own {

class StepDraft {
 public:
  StepDraft(Glossary& names, const Reader& written, std::string step_name, Whose by, bool is_by_both);

  Glossary& glossary;
  PhraseReader phrases;
  const Reader& table;
  std::string name;
  std::vector<Given> given;

  [[nodiscard]] Whose by() const { return pattern_.by; }
  [[nodiscard]] const Condition& when() const { return pattern_.when; }
  /// Adds to the step's `when`.
  void only_when(const Condition& condition);

  Cell add_cell(CellInfo cell) { return glossary.add_cell(std::move(cell), table); }
  [[nodiscard]] CellInfo& cell(Cell place) const { return glossary.verb().cells[place]; }
  /// For one of the step's instructions to read what another wrote.
  Operand read_back(Cell place, std::string text);
  /// The instruction is good until the next is added.
  Instruction& add(Instruction::Deed deed, Cell place = 0);
  /// Gives an instruction all that the step has read so far.
  void note_reads(Instruction& instruction) const;
  /// The last instruction may forbid the act, and so must not hang on dice.
  void may_forbid(const Reader& place) const;

 private:
  [[nodiscard]] bool hangs_on_dice(const Operand& operand) const;
  void check_is_thrown(const Operand& operand) const;

  Instruction pattern_;
};

/// These return the cell that holds the step's result.
Cell add_number(StepDraft& step, const Reader& figure, bool adds_up);
/// A throw of symbols has none.
std::optional<Cell> add_throw(StepDraft& step, const Reader& dice);
Cell add_look_up(StepDraft& step, const Reader& key);
Cell add_first_fit(StepDraft& step, const Reader& lines);
void add_effect(StepDraft& step, const Reader& trait);

/// Reads `round`, `least` and `most` into a figure that has its modifiers. `bounds` are those of what it starts from.
Bounds read_adjustments(StepDraft& step, Figure& figure, Bounds bounds);
/// Gives the last instruction the step's `otherwise`, if it has one.
bool read_otherwise(StepDraft& step, Cell cell);

}  // namespace volley::own
