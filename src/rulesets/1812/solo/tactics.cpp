#include "rulesets/1812/solo/tactics.hpp"

namespace volley::war1812 {
namespace {

Doctrine read_doctrine(const Reader& tactics) {
  Doctrine doctrine = Doctrine::read(tactics,
                                     {Practice::keep_cover, Practice::quick, Practice::reserves, Practice::last_stand,
                                      Practice::leave_stronger_foe, Practice::leave_last_stand},
                                     {Avoided::leaders, Avoided::charged});
  doctrine.supports = tactics["supports"].number(0, limits::figures);
  doctrine.gun_stays_for = tactics["gun-stays-for"].inches();
  doctrine.ambush_within = tactics["ambush"]["within"].inches();
  doctrine.ambush_until = tactics["ambush"]["until-turn"].number(1);
  return doctrine;
}

}  // namespace

Tactics Tactics::read(const Reader& file) {
  const Reader tactics = file["tactics"];
  return {.apart = tactics["apart"].inches(),
          .edge = tactics["edge"].inches(),
          .turns = tactics["turns"].number(1),
          .abreast = tactics["abreast"].inches(),
          .troops = tactics["troops"].each<Troops>(Habits::read),
          .rifles = Habits::read(tactics["troops"]["rifles"]),
          .precedence = tactics["actions"].each<Errand>([](const Reader& place) { return place.number(1); }),
          .doctrine = read_doctrine(tactics),
          .worth = Worth<Setback>::read(tactics)};
}

void Tactics::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("The referee's tactics (ours)");
  page.paragraph(formatted(
      "The armies start {}\" apart, on a table whose edges are {}\" from the middle, and it plays at most {}. "
      "Neighbours touch within {}\" of depth, and a stand has at most {}.",
      apart, edge, counted(turns, "turn"), abreast, counted(doctrine.supports, "support")));
  page.paragraph(formatted("A hidden stand lies low until an enemy is within {}\", its army has a loss, or turn {}.",
                           doctrine.ambush_within, doctrine.ambush_until));
  std::vector<std::string> places;
  places.reserve(count_of<Errand>);
  for (const Errand errand : all_of<Errand>) {
    places.push_back(formatted("{} {}", name_of(errand), precedence[errand]));
  }
  page.paragraph(
      formatted("A gun that has a shot does not limber to advance {}\" or less. Actions, the lowest first: {}.",
                doctrine.gun_stays_for, join(places)));
  page.table(Habits::columns());
  for (const Troops type : all_of<Troops>) {
    page.row(troops[type].row(name_of(type)));
  }
  page.row(rifles.row("rifles"));
  doctrine.print(page);
  worth.print(page);
}

}  // namespace volley::war1812
