#include "rulesets/own/verbs/words.hpp"

#include <algorithm>

#include "rulesets/own/tables.hpp"
#include "rulesets/own/verbs/verbs.hpp"

namespace volley::own {
namespace {

bool hangs_on_type(const Trait& trait) {
  return std::ranges::adjacent_find(trait.usual, std::not_equal_to()) != trait.usual.end();
}

bool is_of_types(const Trait& trait) { return trait.origin == Trait::Origin::column || trait.counts_down; }

void add_number_word(const Trait& trait, Vocabulary& words) {
  std::string_view about = trait.about;
  if (about.empty() && !trait.is_word()) {
    about = trait.origin == Trait::Origin::track ? "as it stands now" : "in place of its type's";
  }
  const std::string usual = hangs_on_type(trait) ? "by type" : formatted("default {}", trait.usual[0]);
  words.add(Number{trait.name, about, trait.least, trait.most}, trait.is_needed ? "needed" : usual);
}

/// What a word is worth in the verb, for help: "+1 to hits".
std::string uses_of(const Procedure& verb, Side side, TraitId trait, std::optional<int> option) {
  std::vector<std::string> uses;
  const auto is_the_word = [&](const Condition::Clause& clause) {
    const Operand& operand = clause.left.parts[0].operand;
    return clause.is_word && !clause.is_negated && operand.kind == Operand::Kind::trait && operand.trait == trait &&
           operand.whose.may_be(side) && (!option || clause.right.parts[0].operand.constant == *option);
  };
  for (const Instruction& step : verb.instructions) {
    for (const Modifier& modifier : step.modifiers()) {
      const std::string use = formatted("{} {}", spaced(step.name), modifier.written);
      if (std::ranges::any_of(modifier.when.clauses, is_the_word) && std::ranges::count(uses, use) == 0) {
        uses.push_back(use);
      }
    }
  }
  return join(uses);
}

void add_uses(const Definition& game, const Procedure& verb, Side side, Vocabulary& words) {
  const Role role = side == 0 ? Role::own : Role::other;
  for (TraitId id = out_trait + 1; id < game.traits.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (trait.sort == Sort::flag && words.find(role, trait.name) != nullptr) {
      words.add(Tag{trait.name}, uses_of(verb, side, id, std::nullopt));
    }
    for (int option = 0; trait.is_word() && verb.parts[side].reads[id] && option < std::ssize(trait.options);
         ++option) {
      words.add(Tag{trait.options[option]}, uses_of(verb, side, id, option));
    }
  }
}

}  // namespace

void add_trait_words(const Definition& game, const Reads& reads, bool only_words, Vocabulary& words) {
  const auto add_choice = [&](const Trait& trait) {
    for (const std::string& option : trait.options) {
      words.add(Tag{option, trait.about.empty() ? trait.name : trait.about, trait.name},
                option == trait.options[0] && !only_words ? "default" : "");
    }
  };
  if (!only_words && game.has_types) {
    add_choice(game.traits[type_trait]);
  }
  for (TraitId id = out_trait + 1; id < game.traits.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (!reads[id] || trait.is_fixed() || (only_words && !trait.is_word())) {
      continue;
    }
    if (trait.sort == Sort::number) {
      add_number_word(trait, words);
    } else if (trait.sort == Sort::flag) {
      words.add(Tag{trait.name, trait.about});
    } else {
      add_choice(trait);
    }
  }
}

void declare_words(const Rulebook& book, Vocabulary& words) {
  const Definition& game = definition_of(book);
  const Procedure& verb = game.verb_named(words.verb());
  for (Side side = 0; side < verb.sides.size(); ++side) {
    const Procedure::Part& part = verb.parts[side];
    if (side == 1) {
      words.other();
    }
    if (words.in_game()) {
      words.unit(formatted("the {}{}", spaced(verb.sides[side]), part.adds_up ? ", added up" : ""));
    }
    if (side == 0 && verb.takes_range) {
      words.range(range_about);
    }
    add_trait_words(game, part.reads, words.in_game(), words);
    add_uses(game, verb, side, words);
    if (!part.modified_step.empty()) {
      words.umpire(formatted("the throw for {}", spaced(part.modified_step)));
    }
  }
}

std::vector<TraitId> lay_over(const Definition& game, const Reads& reads, Words& words, Troops& troops) {
  std::vector<TraitId> given;
  for (Words::Typed& typed : words.all) {
    const Word& word = *typed.word;
    const std::optional<TraitId> id = game.trait_named(word.group.empty() ? word.name : word.group);
    if (!id || *id == type_trait || !reads[*id] || word.kind > Word::Kind::number) {
      continue;
    }
    const Trait& trait = game.traits[*id];
    if (trait.sort == Sort::choice) {
      troops[*id] = static_cast<int>(std::ranges::find(trait.options, word.name) - trait.options.begin());
    } else {
      troops[*id] = trait.sort == Sort::flag ? 1 : static_cast<int>(typed.number);
    }
    typed.used = true;
    given.push_back(*id);
  }
  return given;
}

void check_needed(const Definition& game, const Reads& reads, const std::string& whose,
                  FunctionRef<bool(TraitId)> is_given) {
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    if (const Trait& trait = game.traits[id]; trait.is_needed && reads[id] && !is_given(id)) {
      refuse("The {0} of {1} is missing. Add it as {0}=N.", trait.name, whose);
    }
  }
}

Troops read_troops(const Definition& game, const Reads& reads, const std::string& whose, Words& words,
                   Arguments& args) {
  const auto typed_type =
      std::ranges::find_if(words.all, [](const Words::Typed& typed) { return typed.word->group == "type"; });
  const bool has_type = typed_type != words.all.end();
  const auto type = has_type ? std::ranges::find(game.types(), typed_type->word->name) - game.types().begin() : 0;
  Troops troops = game.fresh(static_cast<int>(type));
  const std::vector<TraitId> given = lay_over(game, reads, words, troops);
  const auto is_given = [&](TraitId id) { return std::ranges::count(given, id) > 0; };
  check_needed(game, reads, whose, is_given);

  bool type_is_read = false;
  bool type_matters = false;
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    if (reads[id] && !is_given(id) && (id == type_trait || is_of_types(game.traits[id]))) {
      type_is_read = true;
      type_matters = type_matters || (!has_type && hangs_on_type(game.traits[id]));
    }
  }
  if (has_type) {
    typed_type->used = type_is_read;
  } else if (type_matters) {
    args.remark(formatted("With no type given, {} is taken for {}.", whose, game.types()[0]));
  }
  if (game.is_out(troops)) {
    args.remark(formatted("With these numbers, {} would be out already.", whose));
  }
  return troops;
}

}  // namespace volley::own
