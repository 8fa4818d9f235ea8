#include "rulesets/peninsula/rules/guerrillas.hpp"

#include <algorithm>

namespace volley::peninsula {
namespace {

constexpr int most_checks = 100;
constexpr int most_percent = 100;

std::string tell_leg(const Leg& leg, int cancelled) {
  if (leg.guerrillas == 0) {
    return "no guerrillas";
  }
  const std::string stands = counted(leg.guerrillas, "guerrilla stand");
  return leg.gendarmes == 0
             ? stands
             : formatted("{}, {} cancelled by {}", stands, cancelled, counted(leg.gendarmes, "gendarme"));
}

/// The guerrilla stands along a route that no gendarme cancels.
int stands_at_large(const GuerrillaTables& tables, const std::vector<Leg>& route, Dice& dice) {
  int stands = 0;
  for (const Leg& leg : route) {
    const int cancelled = std::min(leg.guerrillas, leg.gendarmes * tables.gendarme_cancels);
    stands += leg.guerrillas - cancelled;
    if (dice.recording()) {
      dice.note("{}: {}", leg.name, tell_leg(leg, cancelled));
    }
    if (route.size() > 1 && leg.gendarmes > 0) {
      dice.ruling("cancel-by-table");
    }
  }
  return stands;
}

bool captured(const GuerrillaTables& tables, const Ride& ride, Dice& dice) {
  if (!ride.french) {
    dice.ruling("french-dispatches");
    return false;
  }
  Need need = {.way = Need::Way::at_most, .score = tables.each_guerrilla * stands_at_large(tables, ride.route, dice)};
  // Plus helps the courier.
  need.modifiers.umpire(-ride.umpire);
  dice.ruling("one-capture-throw");
  const bool taken = dice.test("capture", tables.capture_die, need);
  dice.reads("{}", taken ? "captured" : "gets through");
  return taken;
}

}  // namespace

GuerrillaTables GuerrillaTables::read(const Reader& file) {
  const Reader ambush = file["ambush"];
  const Reader dispatch = file["dispatch"];
  GuerrillaTables tables = {.ambush_die = ambush["die"].dice(),
                            .ambush_needs = ambush["needs"].number(),
                            .ambush_checks = {},
                            .capture_die = dispatch["die"].dice(),
                            .each_guerrilla = dispatch["each-guerrilla"].number(0, most_percent),
                            .gendarme_cancels = dispatch["gendarme-cancels"].number(0, limits::figures),
                            .minutes = dispatch["minutes"].dice(0, most_minutes)};
  for (const Reader& checks : ambush["checks"].list()) {
    tables.ambush_checks.push_back(checks.number(0, most_checks));
  }
  if (tables.ambush_checks.empty()) {
    ambush["checks"].reject("give at least one number: the checks made with no gendarmes on the table.");
  }
  return tables;
}

void GuerrillaTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Ambush");
  Document::Row stands = {"Gendarme stands"};
  Document::Row checks = {"Checks"};
  for (std::size_t index = 0; index < ambush_checks.size(); ++index) {
    stands.push_back(formatted("{}{}", index, index + 1 == ambush_checks.size() ? " or more" : ""));
    checks.push_back(std::to_string(ambush_checks[index]));
  }
  page.table(stands);
  page.row(checks);
  page.paragraph(formatted(
      "Lay it in mountains, hills, woods or a village, on a table with no French but gendarmes. Spring it at the end "
      "of a French phase: any one {} of {}+ lets the guerrillas act in the coming Allied phase. If none passes, they "
      "are placed and only defend until the Allied phase after that.",
      ambush_die.text(), ambush_needs));
  page.heading("Dispatches");
  page.paragraph(formatted(
      "A French dispatch is captured on a {} at or under {} for each guerrilla stand on its route, those in ambush "
      "too. Each gendarme stand cancels {} on its own table. Any other dispatch arrives in {} minutes.",
      capture_die.text(), each_guerrilla, gendarme_cancels, minutes.text()));
}

bool spring_ambush(const GuerrillaTables& tables, int gendarmes, int umpire, Dice& dice) {
  const int checks = tables.ambush_checks[std::min<std::size_t>(gendarmes, tables.ambush_checks.size() - 1)];
  Need need = {.score = tables.ambush_needs};
  need.modifiers.umpire(umpire);
  const int passed = dice.hits("ambush", checks, tables.ambush_die, need);
  dice.reads("{} passed", passed);
  return passed > 0;
}

RideResult carry_dispatch(const GuerrillaTables& tables, const Ride& ride, Dice& dice) {
  if (captured(tables, ride, dice)) {
    return {.captured = true};
  }
  if (ride.minutes) {
    return {.delay = *ride.minutes};
  }
  dice.ruling("dispatch-delay");
  const int minutes = dice.roll("delay", tables.minutes);
  dice.reads("{} minute{}", minutes, minutes == 1 ? "" : "s");
  return {.delay = minutes};
}

}  // namespace volley::peninsula
