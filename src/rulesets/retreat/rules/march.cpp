#include "rulesets/retreat/rules/march.hpp"

#include <array>

#include "rulesets/retreat/rules/cards.hpp"

namespace volley::retreat {
namespace {

enum class WoundedPace { two_inches, one_inch };
constexpr auto names(WoundedPace /*unused*/) { return named("two-inches", "one-inch"); }

MarchTables::Newcomers read_newcomers(const Reader& table) {
  const std::optional<Reader> come = table.find("come");
  const Kit kit = Kit::read(table);
  if (kit.is_gun()) {
    table.reject("men who join cannot bring a gun.");
  }
  return {kit, table.number_or("rounds", 0, 0, 100), come ? come->dice() : Expression()};
}

}  // namespace

MarchTables MarchTables::read(const Reader& file) {
  const Reader march = file["march"];
  const Reader pace = march["pace"];
  const auto inches = [](const Reader& value) { return value.number(-100, 100); };
  return {.die = march["die"].dice(1, most_faces),
          .card_on = march["card-on"].number(),
          .morale = march["morale"].number(0),
          .goal = march["goal"].number(1, limits::faces),
          .rounds_each = march["rounds-each"].number(0, 100),
          .wood_line = march["wood-line"].dice(0),
          .abandoned_a_point = march["abandoned"].number(1),
          .modifiers = ModifierTable<>(march["modifiers"]),
          .wounded_pace = pace["wounded"].each<WoundedPace>(inches)[file.ruling_switch<WoundedPace>("wounded-pace")],
          .vehicle_pace = inches(pace["vehicles"]),
          .a_puller_short = inches(pace["a-puller-short"]),
          .coin_pace = inches(pace["coin"]),
          .straggler_pace = pace["stragglers"].dice(0),
          .fork_die = march["fork"]["die"].dice(),
          .fork_turns = march["fork"]["turns"].number(0),
          .wheel_die = march["wheel"]["die"].dice(),
          .wheel_need = march["wheel"]["need"].number(),
          .shadow_leaves_on = march["shadow"]["leaves-on"].number(),
          .shadow_charges_on = march["shadow"]["charges-on"].number(),
          .shadow_with = march["shadow"]["with"].dice(0, most_enemy),
          .room_a_puller = march["found-cart"]["a-puller"].number(0, 100),
          .joiners = file["joiners"].each<Joiners>(read_newcomers)};
}

void MarchTables::print(Document& page, Detail detail) const {
  page.heading("The march");
  page.paragraph(
      formatted("Two {} a turn, in inches; a {} or a double draws a card. The worse of walking wounded {:+} and "
                "vehicles {:+} ({:+} a puller short), then {}, coin {:+}. Morale starts at {}, and loses 1 for {} "
                "wounded abandoned. Under 0 loses; {}\" or the last card wins.",
                die.text(), card_on, wounded_pace, vehicle_pace, a_puller_short, modifiers.text(), coin_pace, morale,
                abandoned_a_point, goal));
  if (detail == Detail::sheet) {
    return;
  }
  page.table({"What lasts", "Rule"});
  page.row({"The wood line", formatted("{}\" to the left of the road", wood_line.text())});
  page.row({"The fork",
            formatted("an even {} at the next card costs {} turns and the inches since", fork_die.text(), fork_turns)});
  page.row({"The wheel", formatted("{} of {}+ each halted turn", wheel_die.text(), wheel_need)});
  page.row({"The lone Cossack", formatted("leaves on {}; charges on {} with {} more", shadow_leaves_on,
                                          shadow_charges_on, shadow_with.text())});
  page.row({"Stragglers", formatted("walk at most {}\"", straggler_pace.text())});
  page.row({"A cart found", formatted("holds {} wounded a puller", room_a_puller)});
  for (const Joiners who : {Joiners::guard, Joiners::poles}) {
    page.row({capitalised(name_of(who)), formatted("come {}\" a turn, with {} each", joiners[who].come.text(),
                                                   counted(joiners[who].rounds, "round"))});
  }
}

MarchDice throw_march(const MarchTables& tables, Dice& dice) {
  std::array<int, MarchTables::most_faces> showing{};
  const auto faces = std::span(showing).first(tables.die.highest());
  dice.sort("march", 2, tables.die, nullptr, [](int face) { return face - 1; }, faces);
  MarchDice thrown;
  for (int face = 1; face <= std::ssize(faces); ++face) {
    thrown.total += face * faces[face - 1];
    thrown.draws = thrown.draws || faces[face - 1] == 2;
  }
  thrown.draws = thrown.draws || thrown.total == tables.card_on;
  return thrown;
}

}  // namespace volley::retreat
