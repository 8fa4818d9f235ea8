#include "rulesets/retreat/unit.hpp"

#include <algorithm>

namespace volley::retreat {

Kit Kit::read(const Reader& table) {
  const Firearm weapon = table.choice_or("weapon", Firearm::musket);
  const int pistols = table.number_or("pistols", 1, 1, most_pistols);
  if (pistols > 1 && weapon != Firearm::pistol) {
    table["pistols"].reject("this is for men whose weapon is a pistol. Add: weapon = \"pistol\"");
  }
  return {.weapon = weapon,
          .blade = table.choice_or("blade", weapon == Firearm::musket ? Blade::bayonet : Blade::none),
          .elite = table.flag_or("elite", false),
          .pistols = static_cast<std::uint8_t>(pistols)};
}

void Activity::archive(Archive& a) {
  a("heart", heart)("chips", chips)("moves", moves)("fired", fired)("closing", closing)("played", played);
  a("loading", loading)("has_routed", has_routed)("led", led)("contact", contact)("position", position);
  a("spares_fired", spares_fired)("fought", fought);
}

void Unit::count_muster() { mustered = std::max(mustered, on_foot_at_start()); }

void Unit::number(const Stem& stem, int number) {
  const std::string digits = std::to_string(number);
  name.assign(stem.name).append("-").append(digits);
  short_name.assign(stem.short_name).append(stem.short_name.empty() ? "" : digits);
}

void Unit::archive(Archive& a) {
  a("name", name)("short", short_name)("troops", troops)("role", role);
  a("weapon", kit.weapon)("blade", kit.blade)("elite", kit.elite)("men", body.men)("action", action);
  if (kit.is_gun()) {
    a("pullers", pullers);
  }
  if (kit.weapon == Firearm::pistol) {
    a("pistols", kit.pistols);
  }
  if (action) {
    a("killed", body.killed)("dying", body.dying)("bolting", body.bolting);
  }
  a("mustered", mustered);
  // A game of format 1 has neither `mustered` nor `fought`, and its men are the best witness of both.
  if (a.loading() && !a.holds("mustered")) {
    count_muster();
    if (action) {
      action->fought = action->contact && body.men.count([](const Man& man) { return man.bouts > 0; }) > 0;
    }
  }
}

}  // namespace volley::retreat
