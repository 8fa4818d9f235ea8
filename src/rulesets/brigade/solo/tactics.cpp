#include "rulesets/brigade/solo/tactics.hpp"

#include "volley/core/format.hpp"

namespace volley::brigade {
namespace {

constexpr int most_turns = 500;

}  // namespace

Tactics Tactics::read(const Reader& file) {
  const Reader block = file["tactics"];
  Tactics tactics = {
      .apart = block["apart"].inches(),
      .deploy_at = block["deploy-at"].inches(),
      .rally = block["rally"].choice<Rally>(),
      .attack_until = block["attack-until"].choice<Stage>(),
      .turns = block["turns"].number(1, most_turns),
      .doctrine = Doctrine::read(block, {Practice::keep_on, Practice::columns, Practice::approach}, {Avoided::fleeing}),
      .worth = Worth<Setback>::read(block),
      .half_a_stage = block["worth"]["half-a-stage"].number(1)};
  for (const Formation formation : fighting_formations) {
    const Reader habit = block[name_of(formation)];
    tactics.habits[formation] = {habit["fire-at"].inches(), habit["charge-at"].inches()};
  }
  return tactics;
}

void Tactics::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("The referee's tactics (ours)");
  page.paragraph(formatted(
      "The sides start {}\" apart and deploy at {}\". They attack up to the {} stage. Units rallied: {}. A clash is "
      "left undecided after {}.",
      apart, deploy_at, name_of(attack_until), name_of(rally), counted(turns, "turn")));
  page.table({"Formation", "Opens fire at", "Charges at"});
  const auto shown = [](Inches inches) { return inches > 0 ? formatted("{}\"", inches) : "never"; };
  for (const Formation formation : fighting_formations) {
    page.row({std::string(name_of(formation)), shown(habits[formation].fire_at), shown(habits[formation].charge_at)});
  }
  doctrine.print(page);
  worth.print(page);
  page.paragraph(formatted("It counts {} as half a stage.", counted(half_a_stage, "failure")));
}

}  // namespace volley::brigade
