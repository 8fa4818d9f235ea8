#include "rulesets/retreat/unit.hpp"

namespace volley::retreat {

Kit Kit::read(const Reader& table) {
  const Firearm weapon = table.choice_or("weapon", Firearm::musket);
  return {.weapon = weapon,
          .blade = table.choice_or("blade", weapon == Firearm::musket ? Blade::bayonet : Blade::none),
          .elite = table.flag_or("elite", false)};
}

void Action::archive(Archive& a) {
  a("heart", heart)("chips", chips)("moves", moves)("fired", fired)("closing", closing)("played", played);
  a("loading", loading)("has_routed", has_routed)("led", led)("contact", contact)("position", position);
}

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
  if (action) {
    a("killed", body.killed)("dying", body.dying)("bolting", body.bolting);
  }
}

}  // namespace volley::retreat
