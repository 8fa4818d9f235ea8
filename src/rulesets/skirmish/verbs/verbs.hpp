// The verbs of a saved game, and what they share.
#pragma once

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {

extern const Verb play_fire_verb;
extern const Verb play_melee_verb;
extern const Verb play_morale_verb;
extern const Verb play_orders_verb;
extern const Verb play_move_verb;
extern const Verb charge_verb;
extern const Verb initiative_verb;
extern const Verb reload_verb;
extern const Verb fix_verb;
extern const Verb unfix_verb;
extern const Verb draw_verb;
extern const Verb sheathe_verb;
extern const Verb witness_verb;
extern const Verb withdraw_verb;
extern const Verb next_verb;
extern const Verb auto_verb;

void simulation_words(const Rulebook& book, Vocabulary& words);
Simulation simulation(const Game& game, Arguments& args);

inline constexpr std::string_view wait_for_next_turn = "Type \"next\" for a new turn.";

/// Objects once the game is over.
void check_on(const Skirmish& game, Arguments& args);
/// The same, and objects if the turn has gone past this phase, or would go on to it with witnesses awaited.
void check_phase(const Skirmish& game, Arguments& args, Phase phase);
void check_man(const Skirmish& game, Arguments& args, int id, Hindrance hindrance);
void check_enemies(const Skirmish& game, Arguments& args, int one, int other);

/// The men that one side of a command names.
struct Party {
  std::vector<int> men;
  /// As named, for the heading.
  std::string names;
  /// A sentence for each living man of a squad who is left out.
  std::vector<std::string> excused;

  void note_excused(Dice& dice) const;
};

/// Objects to a man named who is hindered. A squad's name means those of its men who are not.
Party read_party(const Skirmish& game, Arguments& args, Words& words, std::string_view role,
                 FunctionRef<Hindrance(int)> hindrance);
/// Refuses a squad. `role` completes "Name ...".
int read_man(const Skirmish& game, Words& words, std::string_view role);
/// Their places in `Skirmish::squads`. Refuses a man.
std::vector<int> read_squads(const Skirmish& game, Words& words);

/// A man's own nerve with the words typed. Objects to a leader or a bugle that his side has not got.
Nerve read_nerve(const Skirmish& game, Arguments& args, Words& words, int id, bool to_attack = false);

/// The rows typed, beside those that the man supplies. A word for one of the `kept` rows must agree with the books.
template <Named E>
Tags<E> read_tags(Words& words, const ModifierTable<E>& table, const Man& man, const Tags<E>& supplied,
                  std::initializer_list<E> kept) {
  const Tags<E> tags = words.tags(table, supplied);
  for (const E tag : kept) {
    if (tags.count(tag) != supplied.count(tag)) {
      refuse(R"("{}" is not what the game has for {}. Leave it out, or correct him with "set {}".)", name_of(tag),
             man.name, man.short_name);
    }
    words.idle(name_of(tag));
  }
  return tags;
}

/// What a command about several men has to tell.
struct Telling {
  /// Comes first, with the men of whom the same is said in one sentence.
  Story story;
  Narrative narrative;
};

/// A question about several men in turn, with one `step(tally, place, dice, telling)` for both the roll and its odds.
/// `telling` is null for the odds, and then the step changes nothing but the tally.
template <class Tally, class Step, class Fields>
Action in_turn(std::string heading, const Party& party, Step step, Fields fields) {
  const auto run = [step, count = party.men.size()](Dice& dice, Telling* telling) {
    std::pair<std::size_t, Tally> progress;
    dice.repeat(progress, [&](std::pair<std::size_t, Tally>& now) {
      step(now.second, now.first, dice, telling);
      return ++now.first == count;
    });
    return progress.second;
  };
  Action asked = {.heading = std::move(heading)};
  fields(Tally{}, asked.blank);
  asked.chances = [run, fields](Dice& dice, Record& record) { fields(run(dice, nullptr), record); };
  asked.resolve = [run, fields, party](Dice& dice, Verdict& verdict) {
    Telling telling;
    party.note_excused(dice);
    fields(run(dice, &telling), verdict.record);
    verdict.narrative.fact("{}", telling.story.text()).add(telling.narrative);
  };
  return asked;
}

}  // namespace volley::skirmish
