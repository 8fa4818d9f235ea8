#pragma once

#include <string_view>

#include "volley/tables/rulebook.hpp"

namespace volley::peninsula {

enum class Arm { infantry, cavalry, artillery };
constexpr auto names(Arm /*unused*/) { return named("infantry", "cavalry", "artillery"); }

/// What can be eliminated, as victory points count it.
enum class Loss { units, militia, gendarmes, guerrillas };
constexpr auto names(Loss /*unused*/) { return named("units", "militia", "gendarmes", "guerrillas"); }

struct CampaignTables {
  static constexpr std::string_view topic = "campaign";

  int guerrilla_wait = 0;
  int mountain_wait = 0;
  int ships = 0;
  int stands_each_ship = 1;
  EnumMap<Arm, int> token_most;
  int token_minutes = 0;
  EnumMap<Loss, double> points;

  static CampaignTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::peninsula
