#include "volley/solo/staff.hpp"

namespace volley {

void Staff::fields(int turns, Record& record) const {
  const std::optional<SideId> won = winner();
  record.add("winner", won ? std::optional(side_name(*won)) : std::nullopt);
  record.add("turns", turns);
  record.add("losses", losses(first_side));
  record.add("enemy_losses", losses(second_side));
}

Run Staff::run(int turns) const {
  Run run = {.won = winner() == first_side, .measures = {turns, losses(first_side), losses(second_side)}};
  if (const std::optional<SideId> won = winner()) {
    run.ending = formatted("{}: {} beaten", run.won ? "won" : "lost", side_name(opponent_of(*won)));
  } else {
    run.ending = decided() ? "drawn" : "undecided after " + counted(most_turns(), "turn");
  }
  return run;
}

}  // namespace volley
