#include "rulesets/1812/verbs.hpp"

namespace volley::war1812 {
namespace {

constexpr Number figures = {"figures", "figures on the stand, if not those of its type", 1};

}  // namespace

void stand_words(const Rulebook& book, Vocabulary& words) {
  words.both();
  for (const Troops troops : all_of<Troops>) {
    words.add(
        Tag{name_of(troops), troops == Troops::regulars ? "the stand's type, by default" : "the stand's type", "type"},
        counted(book.get<StandTables>().figures[troops], "figure"));
  }
  words.add(figures).own();
}

int read_figures(const Rulebook& book, Words& words) {
  const std::optional<int> typed = words.number(figures);
  return typed ? *typed : book.get<StandTables>().figures[words.choice<Troops>().value_or(Troops::regulars)];
}

bool are_gunners(Words& words) { return words.has({name_of(Troops::artillery), {}}); }

}  // namespace volley::war1812
