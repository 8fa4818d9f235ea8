// Throwing to hit and to save, which fire and melee do alike.
#pragma once

#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::powder {

struct HitTables {
  static constexpr std::string_view topic = "hits";

  Expression die;
  int always_fails = 0;
  int sixes_a_hit = 1;

  /// The best face, whatever die a house rule uses.
  [[nodiscard]] int six() const { return static_cast<int>(die.highest()); }
  [[nodiscard]] Need need(int score, Modifiers modifiers) const {
    return {.score = score, .modifiers = std::move(modifiers), .never = always_fails};
  }

  static HitTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// A handful of dice to hit with.
struct Attack {
  std::string_view label;
  int throws = 0;
  Need need;
  /// Sixes disorder in shooting only.
  bool disorders = false;
};

struct Struck {
  int hits = 0;
  bool disordered = false;
};

Struck throw_to_hit(const HitTables& tables, const Attack& attack, Dice& dice);

/// Returns the hits that are not saved.
int throw_saves(const HitTables& tables, std::string_view label, int hits, const Need& need, Dice& dice);

}  // namespace volley::powder
