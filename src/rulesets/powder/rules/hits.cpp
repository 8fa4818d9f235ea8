#include "rulesets/powder/rules/hits.hpp"

namespace volley::powder {
namespace {

enum class Face { miss, hit, six };
constexpr auto names(Face /*unused*/) { return named("miss", "hit", "six"); }

void cite_natural_one(const HitTables& tables, const Need& need, Dice& dice) {
  if (need.number() <= tables.always_fails) {
    dice.ruling("natural-one");
  }
}

}  // namespace

Struck throw_to_hit(const HitTables& tables, const Attack& attack, Dice& dice) {
  const int six = tables.six();
  const bool in_pairs = attack.need.number() > six;
  const auto read_face = [&](int thrown) {
    const bool six_matters = thrown == six && (in_pairs || attack.disorders);
    const Face plain = attack.need.met_by(thrown) ? Face::hit : Face::miss;
    return static_cast<int>(six_matters ? Face::six : plain);
  };
  EnumMap<Face, int> faces;
  dice.sort(attack.label, attack.throws, tables.die, &attack.need, read_face, faces.values);

  const int by_sixes = faces[Face::six] / (in_pairs ? tables.sixes_a_hit : 1);
  const Struck struck = {.hits = faces[Face::hit] + by_sixes, .disordered = attack.disorders && by_sixes > 0};
  if (dice.recording() && attack.throws > 0) {
    dice.reads("{}{}{}", in_pairs ? counted(faces[Face::six], "six", "sixes") + ": " : "", counted(struck.hits, "hit"),
               struck.disordered ? ", disorder" : "");
    cite_natural_one(tables, attack.need, dice);
    if (faces[Face::six] > 0) {
      dice.ruling("sixes");
    }
  }
  return struck;
}

int throw_saves(const HitTables& tables, std::string_view label, int hits, const Need& need, Dice& dice) {
  if (hits == 0) {
    return 0;
  }
  const int unsaved = hits - dice.hits(label, hits, tables.die, need);
  dice.reads("{} unsaved", unsaved);
  cite_natural_one(tables, need, dice);
  if (need.number() > tables.six()) {
    dice.ruling("hopeless-save");
  }
  return unsaved;
}

HitTables HitTables::read(const Reader& file) {
  const Reader hits = file["hits"];
  HitTables tables = {.die = hits["die"].dice(), .sixes_a_hit = hits["sixes-a-hit"].number(1)};
  tables.always_fails = hits["always-fails"].number(-limits::table_number, tables.six() - 1);
  return tables;
}

void HitTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Hits");
  page.paragraph(formatted(
      "Throw a {} for each shot or attack, then one to save each hit. A natural {} fails. At {}+ to hit, every {} "
      "dice showing {} make one hit. In shooting, a hit with a {} disorders. A unit is shaken at its stamina.",
      die.text(), always_fails, six() + 1, sixes_a_hit, six(), six()));
}

}  // namespace volley::powder
