#include "rulesets/peninsula/rules/campaign.hpp"

#include "rulesets/peninsula/rules/guerrillas.hpp"

namespace volley::peninsula {

CampaignTables CampaignTables::read(const Reader& file) {
  const Reader token = file["token-force"];
  return {.guerrilla_wait = file["waits"]["guerrillas"].number(0, most_minutes),
          .mountain_wait = file["waits"]["mountains"].number(0, most_minutes),
          .ships = file["navy"]["ships"].number(0, limits::figures),
          .stands_each_ship = file["navy"]["stands-each"].number(1, limits::figures),
          .token_most = token["most"].each<Arm>([](const Reader& most) { return most.number(0, limits::figures); }),
          .token_minutes = token["minutes-each"].number(0, most_minutes),
          .points = file["points"].each<Loss>([](const Reader& worth) { return worth.inches(); })};
}

void CampaignTables::print(Document& page, Detail /*detail*/) const {
  page.heading("The campaign");
  page.paragraph(formatted(
      "Eliminated guerrillas come back after {}, on a table in Spain with no French and no gendarmes, or else off "
      "table. Spanish troops who take to the mountains may return after {}, fully rallied. Gendarmes never enter "
      "Portugal.",
      counted(guerrilla_wait, "minute"), counted(mountain_wait, "minute")));
  page.paragraph(
      formatted("The navy has {}. Each carries {} between harbours free of French, in a time that the "
                "umpire sets.",
                counted(ships, "ship"), counted(stands_each_ship, "Allied stand")));
  page.paragraph(formatted(
      "A token force is at most {} infantry, {} cavalry or {} artillery, never mixed. It holds unless ordered to "
      "withdraw, and delays the enemy {} a unit each turn.",
      token_most[Arm::infantry], token_most[Arm::cavalry], token_most[Arm::artillery],
      counted(token_minutes, "minute")));
  page.heading("Victory");
  Document::Row kinds = {"Eliminated"};
  Document::Row worth = {"Points each"};
  for (const Loss loss : all_of<Loss>) {
    kinds.emplace_back(name_of(loss));
    worth.push_back(formatted("{}", points[loss]));
  }
  page.table(kinds);
  page.row(worth);
  page.paragraph("The fall of Lisbon wins outright for the French, and the fall of Madrid for the Allies.");
}

}  // namespace volley::peninsula
