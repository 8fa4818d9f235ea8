#include "rulesets/skirmish/solo/tactics.hpp"

namespace volley::skirmish {
namespace {

constexpr int longest_fight = 500;

TacticsTables::Row read_tactic(const Reader& tactic) {
  return {.fire_within = tactic["fire-within"].each<Weapon>([](const Reader& range) { return range.inches(); }),
          .charge_within = tactic["charge-within"].inches(),
          .steel_within = tactic["steel-within"].inches(),
          .advances = tactic["advances"].flag(),
          .reloads = tactic["reloads"].flag(),
          .rest_under = tactic["rest-under"].number(0),
          .leave_at_percent = tactic["leave-at"].number(1, 100)};
}

}  // namespace

TacticsTables TacticsTables::read(const Reader& file) {
  const Reader tactics = file["tactics"];
  return {.apart = tactics["apart"].inches(),
          .turns = tactics["turns"].number(1, longest_fight),
          .rows = tactics.each<Tactic>(read_tactic),
          .doctrine = Doctrine::read(tactics, {Practice::walk_on}),
          .worth = Worth<Setback>::read(tactics)};
}

void TacticsTables::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("The referee's tactics (ours)");
  page.table({"Tactics", "Musket", "Rifle", "Steel", "Charge", "Advances", "Reloads", "Rests", "Leaves"});
  const auto inches = [](Inches range) { return formatted("{}\"", range); };
  for (const Tactic tactic : all_of<Tactic>) {
    const Row& its = rows[tactic];
    page.row({std::string(name_of(tactic)), inches(its.fire_within[Weapon::musket]),
              inches(its.fire_within[Weapon::rifle]), inches(its.steel_within), inches(its.charge_within),
              its.advances ? "yes" : "no", its.reloads ? "yes" : "no", formatted("under {}", its.rest_under),
              formatted("{}% dead", its.leave_at_percent)});
  }
  page.paragraph(formatted("The sides start {}\" apart, and both leave after {} undecided turns.", apart, turns));
  doctrine.print(page);
  worth.print(page);
}

}  // namespace volley::skirmish
