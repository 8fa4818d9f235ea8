// Plays a turn of a brigade game through the engine. A line that is refused throws `volley::Refusal`.

#include <iostream>

#include "volley/referee/match.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/store/memory_store.hpp"

int main() {
  volley::Referee referee(volley::rule_set_named("brigade"));
  volley::MemoryStore store(volley::new_game(referee, {.seed = 1}));
  volley::Match match(referee, store);

  for (const char* line : {"deploy blue", "orders b1 open-fire --dice 6,6", "fire b1 r1 15 --dice 6,5,2,3", "next"}) {
    const volley::Result result = match.run(line);
    std::cout << line << "\n  " << result.account.narrative.without_hints().text() << '\n';
  }
  std::cout << "Now: " << match.game()->overview().brief << '\n';
}
