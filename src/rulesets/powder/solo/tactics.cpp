#include "rulesets/powder/solo/tactics.hpp"

#include "volley/core/format.hpp"

namespace volley::powder {

Tactics Tactics::read(const Reader& file) {
  const Reader tactics = file["tactics"];
  return {.apart = tactics["apart"].inches(),
          .turns = tactics["turns"].number(1),
          .formations = tactics["troops"].each<Formation>(Habits::read),
          .cavalry = Habits::read(tactics["troops"]["cavalry"]),
          .doctrine = Doctrine::read(tactics, {Practice::closing_fire, Practice::form_line, Practice::share_dice},
                                     {Avoided::guns}),
          .worth = Worth<Setback>::read(tactics)};
}

void Tactics::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("The referee's tactics (ours)");
  page.paragraph(formatted("The sides start {}\" apart, and it plays at most {}.", apart, counted(turns, "turn")));
  page.table(Habits::columns());
  for (const Formation formation : all_of<Formation>) {
    page.row(formations[formation].row(name_of(formation)));
  }
  page.row(cavalry.row("cavalry"));
  doctrine.print(page);
  worth.print(page);
}

}  // namespace volley::powder
