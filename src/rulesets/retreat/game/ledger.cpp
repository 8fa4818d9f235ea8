#include "rulesets/retreat/game/ledger.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley::retreat {
namespace {

/// Most of the ledger's numbers are 0, and every command saves it.
void archive_unless_zero(Archive& a, std::string_view key, int& value) {
  if (a.loading() || value != 0) {
    a(key, value);
  }
}

/// The regiment of one of the men who have just left the unit.
int origin_of_leaver(Unit& unit) {
  if (std::ssize(unit.drafted) <= unit.body.men.size()) {
    return unit.regiment;
  }
  const int origin = unit.drafted.back();
  unit.drafted.pop_back();
  return origin;
}

/// "line" for "line-4".
std::string_view series_of(const Unit& unit) {
  const std::string_view name = unit.name;
  const std::size_t dash = name.rfind('-');
  return dash != std::string_view::npos && dash > 0 && whole_number(name.substr(dash + 1)) ? name.substr(0, dash)
                                                                                           : name;
}

Regiment& most_wounded(std::vector<Regiment>& regiments) {
  return *std::ranges::max_element(regiments, {}, &Regiment::wounded);
}

}  // namespace

std::string kind_of(const Unit& unit) {
  if (unit.kit.is_gun()) {
    return "gun and crew";
  }
  if (unit.officer()) {
    return formatted("{}{}", unit.rides() ? "mounted " : "", name_of(unit.role));
  }
  std::string_view kind = unit.kit.uses_rounds() ? "infantry" : "on foot";
  if (unit.rides()) {
    kind = "mounted";
  } else if (unit.kit.unarmed()) {
    kind = "unarmed";
  }
  const std::string_view arms = unit.kit.weapon == Firearm::pistol ? ", with pistols" : "";
  return std::string(unit.kit.elite ? "elite " : "").append(kind).append(arms);
}

void Regiment::archive(Archive& a) {
  a("name", name)("kind", kind);
  for (const Fate fate : all_of<Fate>) {
    archive_unless_zero(a, name_of(fate), men[fate]);
  }
  archive_unless_zero(a, "wounded", wounded);
}

void Foes::archive(Archive& a) {
  archive_unless_zero(a, "fights", fights);
  archive_unless_zero(a, "men", men);
  archive_unless_zero(a, "killed", killed);
  archive_unless_zero(a, "wounded", wounded);
  archive_unless_zero(a, "captured", captured);
  archive_unless_zero(a, "shot", shot);
}

int Ledger::regiment(std::string_view name, std::string_view kind) {
  const auto is_it = [&](const Regiment& each) { return each.name == name && each.kind == kind; };
  const auto place = std::ranges::find_if(regiments, is_it) - regiments.begin();
  if (place == std::ssize(regiments)) {
    regiments.push_back({std::string(name), std::string(kind)});
  }
  return static_cast<int>(place);
}

void Ledger::leave(Unit& unit, int men, std::optional<Fate> fate) {
  for (; men > 0; --men) {
    Regiment& origin = regiments[origin_of_leaver(unit)];
    ++(fate ? origin.men[*fate] : origin.wounded);
  }
}

void Ledger::transfer(Unit& from, Unit& into, int men) {
  for (; men > 0; --men) {
    if (const int origin = origin_of_leaver(from); origin != into.regiment) {
      into.drafted.push_back(origin);
    }
  }
}

void Ledger::join_wounded(int men) {
  Regiment& sick = regiments[regiment("stragglers", joined_wounded)];
  sick.men[Fate::joined] += men;
  sick.wounded += men;
}

void Ledger::lose_wounded(int men, int stragglers, Fate fate) {
  const auto sick = std::ranges::find(regiments, joined_wounded, &Regiment::kind);
  for (int man = 0; man < men; ++man) {
    const bool is_straggler = man < stragglers && sick != regiments.end() && sick->wounded > 0;
    Regiment& origin = is_straggler ? *sick : most_wounded(regiments);
    --origin.wounded;
    ++origin.men[fate];
  }
}

void Ledger::revive(const Unit& unit, int men) {
  const auto dead = [](const Regiment& each) { return each.men[Fate::dead]; };
  for (; men > 0; --men) {
    const auto own = regiments.begin() + unit.regiment;
    const auto origin = dead(*own) > 0 ? own : std::ranges::max_element(regiments, {}, dead);
    --origin->men[Fate::dead];
  }
}

void Ledger::add_foes(std::span<const Unit> units) {
  EnumMap<Troops, bool> met{};
  for (const Unit& unit : units) {
    if (unit.french()) {
      continue;
    }
    Foes& kind = foes[unit.troops];
    const Ranks& men = unit.body.men;
    kind.fights += std::exchange(met[unit.troops], true) ? 0 : 1;
    kind.men += men.size() + unit.body.killed;
    kind.killed += unit.body.killed;
    if (unit.action && unit.action->heart == Heart::surrendered) {
      kind.captured += men.size();
    } else {
      kind.wounded += men.wounded();
    }
  }
}

void Ledger::shoot_prisoners(int men) {
  for (Foes& kind : foes.values) {
    const int shot = std::min(men, kind.captured - kind.shot);
    kind.shot += shot;
    men -= shot;
  }
}

void Ledger::open(std::span<Unit> units, int wounded) {
  std::map<std::string_view, int> in_series;
  for (const Unit& unit : units) {
    ++in_series[series_of(unit)];
  }
  for (Unit& unit : units) {
    if (unit.french()) {
      unit.regiment = regiment(in_series[series_of(unit)] > 1 ? series_of(unit) : unit.name, kind_of(unit));
      regiments[unit.regiment].men[Fate::mustered] += unit.body.men.size();
    }
  }
  Regiment& carried = regiments[regiment("wounded", set_out_wounded)];
  carried.men[Fate::mustered] = wounded;
  carried.wounded = wounded;
}

void Ledger::reconcile(std::span<Unit> units, int wounded) {
  for (const Regiment& each : regiments) {
    wounded -= each.wounded;
  }
  for (; wounded < 0; ++wounded) {
    --most_wounded(regiments).wounded;
  }
  regiments[regiment("wounded", set_out_wounded)].wounded += wounded;
  std::vector<int> in_ranks(regiments.size());
  for (Unit& unit : units) {
    if (!unit.french()) {
      continue;
    }
    unit.drafted.resize(std::min<std::size_t>(unit.drafted.size(), unit.body.men.size()));
    in_ranks[unit.regiment] += unit.body.men.size() - static_cast<int>(unit.drafted.size());
    for (const int origin : unit.drafted) {
      ++in_ranks[origin];
    }
  }
  for (std::size_t place = 0; place < regiments.size(); ++place) {
    Regiment& each = regiments[place];
    each.men[Fate::by_umpire] += in_ranks[place] + each.wounded + each.lost() - each.strength();
  }
}

}  // namespace volley::retreat
