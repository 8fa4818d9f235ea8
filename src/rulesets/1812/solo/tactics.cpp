#include "rulesets/1812/solo/tactics.hpp"

namespace volley::war1812 {

Tactics Tactics::read(const Reader& file) {
  const Reader tactics = file["tactics"];
  return {.apart = tactics["apart"].inches(),
          .edge = tactics["edge"].inches(),
          .turns = tactics["turns"].number(1),
          .abreast = tactics["abreast"].inches(),
          .supports = tactics["supports"].number(0, limits::figures),
          .ambush_within = tactics["ambush"]["within"].inches(),
          .ambush_until = tactics["ambush"]["until-turn"].number(1),
          .troops = tactics["troops"].each<Troops>(Habits::read),
          .rifles = Habits::read(tactics["troops"]["rifles"])};
}

void Tactics::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("The referee's tactics (ours)");
  page.paragraph(formatted(
      "The armies start {}\" apart, on a table whose edges are {}\" from the middle, and it plays at most {}. "
      "Neighbours touch within {}\" of depth, and a stand has at most {}.",
      apart, edge, counted(turns, "turn"), abreast, counted(supports, "support")));
  page.paragraph(formatted("A hidden stand lies low until an enemy is within {}\", its army has a loss, or turn {}.",
                           ambush_within, ambush_until));
  page.table(Habits::columns());
  for (const Troops type : all_of<Troops>) {
    page.row(troops[type].row(name_of(type)));
  }
  page.row(rifles.row("rifles"));
}

}  // namespace volley::war1812
