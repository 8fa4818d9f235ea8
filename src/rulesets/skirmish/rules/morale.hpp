#pragma once

#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::skirmish {

enum class ResponseTag { bugle };
constexpr auto names(ResponseTag /*unused*/) { return named("bugle"); }

struct MoraleTables {
  static constexpr std::string_view topic = "morale";

  Expression die;
  Inches led_within = 0;
  Inches bugle_within = 0;
  ModifierTable<ResponseTag> modifiers;
  Inches fall_back = 0;
  Inches death_seen_within = 0;

  static MoraleTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// Why a man need not test.
enum class Exempt { no, officer, nco, led, killer };
constexpr auto names(Exempt /*unused*/) {
  return named("no", "an officer", "an NCO", "a man near a leader", "a killer going in to attack");
}

struct Nerve {
  int endurance = 0;
  Exempt exempt = Exempt::no;
  Tags<ResponseTag> tags{};
  int umpire = 0;
};

/// The command response test, taken in order to move and when shot at and missed.
bool respond(const MoraleTables& tables, const Nerve& nerve, Dice& dice);

/// For a man who is not exempt.
Need need_to_respond(const MoraleTables& tables, const Nerve& nerve);

}  // namespace volley::skirmish
