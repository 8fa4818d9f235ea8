#include "rulesets/own/reading/verb.hpp"

#include <algorithm>

#include "rulesets/own/reading/phrases.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

constexpr auto verb_keys =
    named("about", "sides", "fields", "again", "undecided", "phase", "once-a-turn", "either-side", "friends");

void read_sides(const Reader& table, Procedure& verb) {
  const std::optional<Reader> sides = table.find("sides");
  for (const Reader& side : sides ? one_or_more(*sides, 2) : std::vector<Reader>()) {
    const std::string word = fold(trim(side.text()));
    verb.sides.push_back(word == "unit" ? word : read_word(word, side));
  }
  if (verb.has_two_sides() && verb.sides[0] == verb.sides[1]) {
    sides->reject("the two sides need different names.");
  }
  if (verb.sides.empty()) {
    verb.sides = {"unit"};
  }
}

void read_place_in_turn(const Reader& table, const Sequence& sequence, Procedure& verb) {
  verb.is_once_a_turn = table.flag_or("once-a-turn", false);
  verb.is_for_either_side = table.flag_or("either-side", false);
  verb.is_on_friends = table.flag_or("friends", false);
  const std::optional<Reader> phases = table.find("phase");
  if (phases && sequence.phases.empty()) {
    phases->note(R"(the game has no phases. List them under [game]: phases = ["move", "fire"].)");
    return;
  }
  const std::vector<std::string_view> known(sequence.phases.begin(), sequence.phases.end());
  for (const Reader& phase : phases ? one_or_more(*phases, most::lines) : std::vector<Reader>()) {
    phase.attempt([&] { verb.phases.emplace_back(known[phase.one_of(known)]); });
  }
}

/// Those of its keys that are steps.
Entries steps_of(const Reader& table) {
  Entries steps;
  for (auto& [key, value] : entries_of(table, most::steps + verb_keys.size(), "steps")) {
    if (std::ranges::count(verb_keys, key) > 0 && !value.is_table()) {
      continue;
    }
    if (std::ranges::count(verb_keys, key) > 0) {
      value.reject(formatted("\"{}\" is a key of the verb itself. Give the step another name.", key));
    }
    if (value.is_table()) {
      steps.emplace_back(fold(key), std::move(value));
    } else if (value.is_list() && !value.list().empty() && value.list()[0].is_table()) {
      value.reject("each step has a name of its own, in single brackets: [fire.hits].");
    } else {
      const std::string near = did_you_mean(fold(key), verb_keys);
      value.note(formatted("unknown key.{} A step has a heading of its own, such as [fire.hits].",
                           near.empty() ? formatted(" The keys of a verb are {}.", listed(verb_keys)) : near));
    }
  }
  if (steps.empty() || steps.size() > most::steps) {
    table.reject(formatted("a verb needs from 1 to {} steps, each under a heading such as [fire.hits].", most::steps));
  }
  return steps;
}

void read_loop(Glossary& glossary, const Reader& table, std::string_view key, std::optional<Condition>& condition) {
  const std::optional<Reader> written = table.find(key);
  if (!written) {
    return;
  }
  written->attempt([&] {
    glossary.viewpoint = {};
    glossary.reads.clear();
    condition = PhraseReader(glossary).condition(*written);
    if (std::ranges::count(glossary.reads, Operand::Kind::step, &Operand::kind) == 0) {
      written->reject("this must name a result of one of the verb's steps, or it could never end.");
    }
    std::ranges::copy(glossary.reads, std::back_inserter(glossary.verb().read_at_end));
  });
}

class ReadMarker {
 public:
  ReadMarker(Procedure& verb, const Definition& game) : verb_(&verb), game_(&game) {}

  void mark(const Operand& operand, std::size_t at) {
    mark(operand.whose, at);
    verb_->takes_range = verb_->takes_range || operand.kind == Operand::Kind::range;
    for (Side side = 0; side < verb_->sides.size(); ++side) {
      if (!operand.whose.may_be(side)) {
        continue;
      }
      if (operand.kind == Operand::Kind::step) {
        keep(operand.cells[side], at);
      } else if (operand.kind == Operand::Kind::trait) {
        mark(side, operand.trait, at);
      }
    }
  }

  void mark(Whose whose, std::size_t at) {
    if (!whose.is_known_early()) {
      keep(whose.contest, at);
    }
  }

  void mark(Side side, TraitId trait, std::size_t at) {
    Procedure::Part& part = verb_->parts[side];
    part.reads[trait] = true;
    if (part.cells[trait]) {
      keep(*part.cells[trait], at);
    }
    for (TraitId track = 0; trait == out_trait && track < game_->traits.size(); ++track) {
      if (game_->traits[track].out_at) {
        mark(side, track, at);
      }
    }
  }

 private:
  void keep(Cell cell, std::size_t at) { verb_->cells[cell].last_use = std::max(verb_->cells[cell].last_use, at); }

  Procedure* verb_;
  const Definition* game_;
};

}  // namespace

void read_verb(const std::string& name, const Reader& table, Definition& game, ResultTexts& texts) {
  const Entries steps = steps_of(table);
  Procedure verb = {name, read_line_or(table, "about")};
  read_sides(table, verb);
  read_place_in_turn(table, game.sequence, verb);
  std::vector<std::string> names;
  for (const auto& step : steps) {
    names.push_back(step.first);
  }
  Glossary glossary(game, verb, names);
  std::vector<StepResult> results;
  for (const auto& step : steps) {
    bool is_read = false;
    step.second.attempt([&] {
      if (std::ranges::count(names, step.first) > 1) {
        step.second.reject("another step has this name. A name is given once.");
      }
      // Nothing can refer to these, so any heading will do, such as that of a track.
      const bool gives_name = !step.second.find("effect") && !step.second.find("forbid") && !step.second.find("stop");
      std::ranges::copy(read_step(glossary, gives_name ? read_word(step.first, step.second) : "", step.second),
                        std::back_inserter(results));
      is_read = true;
    });
    if (!is_read && !step.second.find("effect")) {
      glossary.mark_broken(step.first);
    }
  }
  glossary.must_say_whose = false;
  read_loop(glossary, table, "again", verb.again);
  read_loop(glossary, table, "undecided", verb.undecided);
  read_verdict(glossary, table, results, texts);
  if (verb.about.empty()) {
    verb.about =
        verb.has_two_sides() ? formatted("the {} against the {}", verb.sides[0], verb.sides[1]) : "for one unit";
  }
  game.verbs.push_back(std::move(verb));
}

void settle_verb(Procedure& verb, const Definition& game) {
  for (Procedure::Part& part : verb.parts) {
    part.cells.resize(game.traits.size());
    part.reads.resize(game.traits.size());
  }
  ReadMarker marker(verb, game);
  for (std::size_t place = 0; place < verb.instructions.size(); ++place) {
    marker.mark(verb.instructions[place].by, place);
    for (const Operand& operand : verb.instructions[place].reads) {
      marker.mark(operand, place);
    }
  }
  for (const Operand& operand : verb.read_at_end) {
    marker.mark(operand, verb.instructions.size());
  }
  // A number that is changed may be typed too, so that the verdict can say whether the unit is out.
  for (Procedure::Part& part : verb.parts) {
    for (TraitId id = 0; id < game.traits.size(); ++id) {
      const Trait& trait = game.traits[id];
      if (part.cells[id] && trait.sort == Sort::number) {
        part.reads[id] = true;
        part.reads[trait.out_at ? trait.out_at->column.value_or(id) : id] = true;
      }
    }
  }
}

}  // namespace volley::own
