// Each step as something that a player could do by hand.

#include <algorithm>

#include "rulesets/own/sheet/sheet.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

std::string line_told(const Modifier& modifier) {
  return formatted("{} {} {}", modifier.written, modifier.each ? "for" : "if", modifier.when.written);
}

std::string amounts_told(const std::vector<Modifier>& lines) {
  std::vector<std::string> all;
  all.reserve(lines.size());
  for (const Modifier& line : lines) {
    all.push_back(line_told(line).substr(line.written.starts_with('+') ? 1 : 0));
  }
  return join(all, ", and by ");
}

class StepPrinter {
 public:
  StepPrinter(const Definition& game, const Procedure& verb, Document& page)
      : game_(&game), verb_(&verb), page_(&page) {}

  void print(const Instruction& step) {
    // What both sides do is printed once.
    if (step.is_by_both && step.by == Whose::of(1)) {
      return;
    }
    if (step.name.empty() || step.name != name_) {
      begin(step);
    }
    std::visit([&](const auto& deed) { describe(step, deed); }, step.does);
    if (step.otherwise) {
      say("Otherwise it is {}.", step.otherwise->written);
    }
  }

 private:
  template <class... Args>
  void say(fmt::format_string<const Args&...> text, const Args&... args) {
    page_->blocks[paragraph_].text += ' ' + formatted(text, args...);
  }

  [[nodiscard]] std::string maker(const Instruction& step) const {
    if (step.is_by_both) {
      return "each side";
    }
    if (!step.by.is_known_early()) {
      return step.by.who == Whose::Who::loser ? "the loser" : "the winner";
    }
    return "the " + spaced(verb_->sides[step.by.may_be(0) ? 0 : 1]);
  }

  void begin(const Instruction& step) {
    name_ = step.name;
    paragraph_ = page_->blocks.size();
    page_->paragraph(formatted("{}.", ++number_));
    if (!step.name.empty()) {
      say("{}{}{}.", capitalised(spaced(step.name)), whose_told(step),
          step.when.clauses.empty() ? "" : ", if " + step.when.written);
    }
  }

  void list(std::span<const Modifier> modifiers, std::string_view lead = "Then") {
    std::vector<std::string> lines;
    for (const Modifier& modifier : modifiers) {
      // One with nothing written is part of the dice's own text.
      if (!modifier.written.empty()) {
        const bool is_name = !modifier.factor && modifier.written.find_first_of("+-") != 0;
        lines.push_back((is_name ? "+" : "") + line_told(modifier));
      }
    }
    if (!lines.empty()) {
      say("{} {}.", lead, join(lines, "; "));
    }
  }

  void describe(const Instruction& /*step*/, const Figure& figure) {
    if (!figure.follows_throw) {
      say("Take {}{}.", figure.written, figure.adds_up ? " for each unit" : "");
    }
    list(figure.modifiers);
    if (figure.rounding) {
      say("Round {}{}.", figure.rounding == Rounding::nearest ? "to the " : "", name_of(*figure.rounding));
    }
    if (figure.most) {
      say("At most {}.", figure.most->written);
    }
    if (figure.least) {
      say("At least {}.", figure.least->written);
    }
    if (figure.adds_up) {
      say("Add them up.");
    }
  }

  void describe(const Instruction& /*step*/, const Throw& thrown) {
    const std::string& score = thrown.score.written;
    std::string need = score + (thrown.need.way == Need::Way::at_least ? " or more" : " or less");
    need = thrown.need.way == Need::Way::under ? "under " + score : need;
    switch (thrown.way) {
      case Throw::Way::sum:
        say("Throw {}.", thrown.written);
        break;
      case Throw::Way::each_needs:
        say("Throw {}, and count each that makes {}.", thrown.written, need);
        break;
      case Throw::Way::total_needs:
        say("Throw {}, which passes on {}.", thrown.written, need);
        break;
      case Throw::Way::symbols:
        say("Throw {}, and count each symbol.", thrown.written);
        break;
    }
    list(thrown.modifiers, thrown.need.way == Need::Way::at_least ? "To the throw," : "To the score,");
    for (const Throw::Reroll& reroll : thrown.rerolls) {
      const bool names_faces = reroll.of == Throw::Reroll::Of::faces || reroll.of == Throw::Reroll::Of::symbols;
      say("Throw {}{} again, once{}.", names_faces ? "each " : "", reroll.written,
          reroll.when.clauses.empty() ? "" : ", if " + reroll.when.written);
    }
    if (thrown.need.always) {
      say("A natural {} always counts.", *thrown.need.always);
    }
    if (thrown.need.never) {
      say("A natural {} never counts.", *thrown.need.never);
    }
  }

  void describe(const Instruction& /*step*/, const Contest& /*contest*/) { say("The lower is the loser."); }

  void describe(const Instruction& step, const Axis& axis) {
    const std::vector<std::string>& headings = verb_->cells[step.cell].options;
    const bool is_thrown = axis.key.text == "the throw";
    row_key_ = is_thrown ? "total" : axis.written;
    say("{} by {}.", axis.is_column ? "Column" : "Row", is_thrown ? "the total" : axis.written);
    list(axis.shifts, axis.is_column ? "Shift, with + to the right:" : "Shift, with + downwards:");
    if (axis.forbids_under) {
      say("Under {} it is forbidden.", headings[1]);
    }
  }

  void describe(const Instruction& step, const Table& table) {
    Document::Row heading = {capitalised(row_key_), capitalised(spaced(step.name))};
    if (table.column) {
      heading = verb_->cells[*table.column].options;
      heading[0] = capitalised(row_key_);
    }
    page_->table(std::move(heading));
    for (std::size_t place = 0; place < table.readings.size(); ++place) {
      Document::Row row = {verb_->cells[table.row].options[place + 1]};
      for (const Reading& reading : table.readings[place]) {
        row.push_back(reading.written == "none" ? "-" : reading.written);
      }
      page_->row(std::move(row));
    }
  }

  void describe(const Instruction& step, const FirstFit& fit) {
    say("Take the first line that fits.");
    page_->table({"If", capitalised(spaced(step.name))});
    for (const FirstFit::Line& line : fit.lines) {
      page_->row({line.when.clauses.empty() ? "otherwise" : line.when.written, line.reading.written});
    }
  }

  void describe(const Instruction& step, const Effect& effect) {
    const Trait& trait = game_->traits[effect.trait];
    const std::string name = spaced(trait.name);
    std::string deed;
    if (trait.sort != Sort::number) {
      const int value = effect.amount.parts[0].operand.constant;
      deed = trait.sort == Sort::choice ? trait.options[value] : (value != 0 ? "" : "no longer ") + name;
    } else {
      constexpr auto ways = named("up by", "down by", "set to");
      deed = formatted("{} {} {}", name, ways[static_cast<std::size_t>(effect.way)],
                       effect.lines.empty() ? effect.amount.written : amounts_told(effect.lines));
    }
    say("{}{}: {}.", capitalised(maker(step)), step.when.clauses.empty() ? "" : ", if " + step.when.written, deed);
    if (effect.is_chosen) {
      say("Of several units, their owner chooses which.");
    }
  }

  void describe(const Instruction& step, const Forbid& /*forbid*/) {
    say("It is forbidden if {}{}.", step.when.written, whose_told(step));
  }

  void describe(const Instruction& step, const Stop& /*stop*/) {
    say("Stop here if {}{}.", step.when.written, whose_told(step));
  }

  [[nodiscard]] std::string whose_told(const Instruction& step) const {
    return step.is_by_both || step.by != Whose() ? ", for " + maker(step) : "";
  }

  const Definition* game_;
  const Procedure* verb_;
  Document* page_;
  std::string name_;
  std::string row_key_;
  std::size_t paragraph_ = 0;
  int number_ = 0;
};

}  // namespace

void print_steps(const Definition& game, const Procedure& verb, Document& page) {
  StepPrinter printer(game, verb, page);
  for (const Instruction& step : verb.instructions) {
    printer.print(step);
  }
}

}  // namespace volley::own
