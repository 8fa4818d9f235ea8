#include "rulesets/retreat/rules/kit.hpp"

#include "volley/game/roster.hpp"

namespace volley::retreat {

void Kit::fields(Fields& f) {
  f("weapon", weapon).from_roster();
  f("blade", blade).from_roster();
  f("elite", elite).from_roster();
  Declared<std::uint8_t> each = f("pistols", pistols).range(1, most_pistols).from_roster().unlisted();
  if (weapon != Firearm::pistol) {
    each.fixed();
  }
}

Kit Kit::read(const Reader& table) {
  Kit kit;
  Fields fields;
  kit.fields(fields);
  read_fields(table, fields);
  if (kit.pistols > 1 && kit.weapon != Firearm::pistol) {
    table["pistols"].reject("this is for men whose weapon is a pistol. Add: weapon = \"pistol\"");
  }
  if (kit.weapon != Firearm::musket && !table.find("blade")) {
    kit.blade = Blade::none;
  }
  return kit;
}

}  // namespace volley::retreat
