#pragma once

#include <string_view>

#include "rulesets/retreat/rules/kit.hpp"
#include "rulesets/retreat/rules/morale.hpp"

namespace volley::retreat {

struct FightTables {
  static constexpr std::string_view topic = "fight";

  struct Kind {
    int size = 1;
    Kit kit;
  };

  int foot_chips = 0;
  int rider_chips = 0;
  int officer_chips = 0;
  int close = 0;
  int to_one = 1;
  int gun_reload = 0;
  int gun_crew = 0;
  Expression turn_out;

  int unit_lost = 0;
  int least_group = 0;
  int gun_lost = 0;
  int commander_lost = 0;
  int well_fought = 0;
  int light_losses = 0;
  EnumMap<Troops, Kind> troops;

  static FightTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::retreat
