// The names that a step may use, and whose they are.
//
// A bare name is an earlier step's result if there is one, and otherwise belongs to the side that makes the step. After
// a side's name it is that side's trait if there is one, and otherwise the result of a step that the side made.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/reader.hpp"

namespace volley::own {

/// What a name stands for.
struct Meaning {
  Operand operand;
  Sort sort = Sort::number;
  /// If the name is one option of a choice, which.
  std::optional<int> option{};
};

/// A name that a step gives.
struct Given {
  /// With none, it is the step's own.
  std::string name;
  Cell cell = 0;
  std::optional<int> option{};
  /// If not, it can only follow the step's name.
  bool stands_alone = true;
};

class Glossary {
 public:
  /// `steps` are the names of all the verb's steps, so that one that comes too late can be told from a new word.
  Glossary(Definition& game, Procedure& verb, std::vector<std::string> steps);

  [[nodiscard]] Definition& game() const { return *game_; }
  [[nodiscard]] Procedure& verb() const { return *verb_; }

  /// The side that makes the step being read.
  Whose viewpoint;
  /// A plain name could as well be the other side's, as in an effect on the target.
  bool must_say_whose = false;
  /// "target", "enemy", "loser".
  [[nodiscard]] std::optional<Whose> whose(std::string_view word) const;
  [[nodiscard]] std::string name_of(Whose whose) const;

  /// `phrase` is folded. Rejects one that has two meanings.
  [[nodiscard]] std::optional<Meaning> find(const std::string& phrase, const Reader& place) const;
  [[noreturn]] void reject_unknown(const std::string& phrase, const Reader& place) const;
  /// Makes a new word of a modifier's unknown name, unless that looks like a slip.
  Meaning imply_word(const std::string& phrase, Sort sort, const Reader& place);

  [[nodiscard]] Bounds bounds_of(const Operand& operand) const;
  [[nodiscard]] const std::vector<std::string>& options_of(const Operand& operand) const;
  [[nodiscard]] bool has_nought(const Operand& operand) const;

  Cell add_cell(CellInfo cell, const Reader& place);
  /// One list of names for each side that made the step.
  void give_names(const std::string& step, Whose by, const std::vector<std::vector<Given>>& given, const Reader& place);
  /// The step has a mistake. Whatever may have depended on it is passed over in silence.
  void mark_broken(const std::string& step) { broken_.push_back(step); }
  void set_contest(Cell loser) { contest_ = loser; }

  /// All that the step has read so far.
  std::vector<Operand> reads;

 private:
  struct Known {
    Meaning meaning;
    /// What says which it is, where a name has several meanings.
    std::string in_full;
    Whose by{};
    bool is_sided = false;
    bool is_own_name = false;
  };
  using Index = std::multimap<std::string, Known, std::less<>>;

  void index_trait(TraitId id);
  [[nodiscard]] static const Known* only(const Index& index, std::string_view name, const Reader& place);
  [[nodiscard]] Meaning of_side(const Known& known, Whose whose, std::string_view name) const;
  /// The side that a phrase begins with, and the rest of it.
  [[nodiscard]] std::optional<std::pair<Whose, std::string>> split_whose(const std::string& phrase) const;
  [[nodiscard]] std::vector<std::string_view> all_names() const;

  Definition* game_;
  Procedure* verb_;
  std::vector<std::string> all_steps_;
  std::vector<std::string> broken_;
  std::vector<std::string> implied_;
  Index traits_;
  Index steps_;
  std::optional<Cell> contest_;
};

}  // namespace volley::own
