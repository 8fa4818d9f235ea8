#include "rulesets/skirmish/rules/morale.hpp"

namespace volley::skirmish {

MoraleTables MoraleTables::read(const Reader& file) {
  const Reader response = file["response"];
  return {.die = response["die"].dice(),
          .led_within = response["led-within"].inches(),
          .bugle_within = response["bugle-within"].inches(),
          .modifiers = ModifierTable<ResponseTag>(response["modifiers"]),
          .fall_back = file["leaders"]["fall-back"].inches(),
          .death_seen_within = file["leaders"]["seen-within"].inches()};
}

void MoraleTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Command response");
  page.paragraph(
      formatted("To move, and when shot at and missed: {} at or under endurance. Added to endurance: {}. "
                "A bugle or whistle carries {}\". Officers, NCOs and men within {}\" of one do not test, "
                "nor does a killer moving to attack. A man who fails under fire cowers next turn.",
                die.text(), modifiers.text(), bugle_within, led_within));
  page.paragraph(
      formatted("When an NCO is killed, his squad falls back {}\" and cowers next turn. For an officer, "
                "so do all within {}\" who see it.",
                fall_back, death_seen_within));
}

Need need_to_respond(const MoraleTables& tables, const Nerve& nerve) {
  return {Need::Way::at_most, nerve.endurance, tables.modifiers.apply(nerve.tags).umpire(nerve.umpire)};
}

bool respond(const MoraleTables& tables, const Nerve& nerve, Dice& dice) {
  if (nerve.exempt != Exempt::no) {
    dice.note("No response test for {}.", name_of(nerve.exempt));
    dice.ruling("exempt");
    return true;
  }
  return dice.test("response", tables.die, need_to_respond(tables, nerve));
}

}  // namespace volley::skirmish
