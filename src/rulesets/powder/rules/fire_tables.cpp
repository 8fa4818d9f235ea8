#include "rulesets/powder/rules/fire.hpp"
#include "rulesets/powder/rules/orders.hpp"
#include "volley/tables/bands.hpp"

namespace volley::powder {
namespace {

FireTables::Ranges read_ranges(const Reader& row) {
  const FireTables::Ranges ranges = {row["short"].inches(), row["long"].inches(), row["save"].number()};
  if (ranges.long_range < ranges.short_range) {
    row.reject(R"("long" must be at least as far as "short".)");
  }
  return ranges;
}

FireTables::Skill read_skill(const Reader& row) {
  return {row["short"].number(), row["long"].number(), row["closing"].number()};
}

Modifiers all_to_hit(const FireTables& tables) {
  return Modifiers()
      .add("shaken or disordered", tables.shaken_or_disordered)
      .add("for a gun at point-blank", tables.point_blank_gun)
      .add("at unlimbered guns", tables.unlimbered_target)
      .add("at a column or square", tables.massed_target);
}

}  // namespace

Band FireTables::band(Weapon weapon, Inches range) const {
  const Ranges& ranges = weapons[weapon];
  if (range > ranges.long_range) {
    forbid_range(range, name_of(weapon), {.to = ranges.long_range});
  }
  if (is_gun(weapon) && range <= point_blank) {
    return Band::point_blank;
  }
  return range <= ranges.short_range ? Band::short_range : Band::long_range;
}

int FireTables::for_segments(int used) const {
  return used == 0 ? 0 : segments[std::min<std::size_t>(used, segments.size()) - 1];
}

FireTables FireTables::read(const Reader& file) {
  const Reader fire = file["fire"];
  const Reader to_hit = fire["to-hit"];
  FireTables tables = {.need = fire["need"].number(),
                       .point_blank = fire["point-blank"].inches(),
                       .column_dice = fire["column-dice"].number(1, limits::figures),
                       .square_dice = fire["square-dice"].number(1, limits::figures),
                       .square_most = fire["square-most"].number(1, limits::figures),
                       .flank_times = fire["flank-times"].number(1, limits::dice / limits::figures),
                       .weapons = fire["weapons"].each<Weapon>(read_ranges),
                       .shaken_or_disordered = to_hit["shaken-or-disordered"].number(),
                       .point_blank_gun = to_hit["point-blank-gun"].number(),
                       .unlimbered_target = to_hit["unlimbered-target"].number(),
                       .massed_target = to_hit["column-or-square-target"].number(),
                       .nations = to_hit.each<Nation>(read_skill),
                       .firer_modifiers = ModifierTable<>(fire["modifiers"]["firer"]),
                       .target_modifiers = ModifierTable<>(fire["modifiers"]["target"]),
                       .save_modifiers = ModifierTable<>(fire["modifiers"]["save"])};
  for (const Reader& modifier : to_hit["segments"].list()) {
    tables.segments.push_back(modifier.number());
  }
  if (tables.segments.empty() || tables.segments.size() > most_segments) {
    to_hit["segments"].reject(formatted("this must list from 1 to {} modifiers.", most_segments));
  }
  return tables;
}

void FireTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Fire");
  page.table({"Weapon", "Point-blank", "Short", "Long", "Target's save"});
  for (const Weapon weapon : all_of<Weapon>) {
    const Ranges& row = weapons[weapon];
    page.row({std::string(name_of(weapon)), is_gun(weapon) ? formatted("{}\"", point_blank) : "",
              formatted("{}\"", row.short_range), formatted("{}\"", row.long_range),
              row.save == 0 ? "" : formatted("{:+}", row.save)});
  }
  std::vector<std::string> parts = {all_to_hit(*this).text()};
  for (std::size_t used = 1; used <= segments.size(); ++used) {
    parts.push_back(Modifiers().add("after " + counted(static_cast<int>(used), "segment"), segments[used - 1]).text());
  }
  parts.insert(parts.end(), {firer_modifiers.text(), target_modifiers.text()});
  std::erase(parts, "");
  std::string text = formatted("{}+ hits: {}.", need, join(parts));
  for (const Nation nation : all_of<Nation>) {
    Modifiers skill;
    skill.add("muskets at short range", nations[nation].short_range)
        .add("muskets at long range", nations[nation].long_range)
        .add("closing fire", nations[nation].closing);
    text += skill.items().empty() ? "" : formatted(" {}: {}.", capitalised(name_of(nation)), skill.text());
  }
  page.paragraph(text);
  page.paragraph(formatted(
      "A column throws {}; a square {} a face, {} in all. At a flank or rear, {} times the dice. Saves: {}. An "
      "unsaved hit past stamina forces a break test. One unsaved hit of closing fire stops a shaken unit's charge.",
      counted(column_dice, "die", "dice"), square_dice, square_most, flank_times, save_modifiers.text()));
}

}  // namespace volley::powder
