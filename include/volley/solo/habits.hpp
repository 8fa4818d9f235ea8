#pragma once

#include "volley/core/document.hpp"
#include "volley/core/text.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// How one kind of troops fights when the referee plays it. No published rule says, so all such values are ours.
struct Habits {
  /// It stops to fire at this range. A gun fires at any.
  Inches fires_within = 0;
  Inches charges_within = 0;
  bool advances = false;
  /// It rallies when it is shaken, before all else.
  bool rallies = false;
  /// It leaves when so many in a hundred of its side are lost.
  int leaves_at = never;

  // For a game of single men, which reads these itself.

  /// He fixes his bayonet, or draws his sword.
  Inches steel_within = 0;
  /// With less endurance he stays put.
  int rests_under = 0;
  bool reloads = true;

  static constexpr int never = 101;

  static Habits read(const Reader& table);
  /// The heading of a table of `row`s.
  static Document::Row columns();
  [[nodiscard]] Document::Row row(std::string_view troops) const;
};

}  // namespace volley
