#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/game/game.hpp"
#include "volley/report/chronicle.hpp"
#include "volley/report/format.hpp"

namespace volley {

struct BattleReport {
  std::string title;
  /// The rule set's name, and its title.
  std::string_view rules;
  std::string_view rules_title;
  /// A line under the title, for a page that holds secrets.
  std::string warning{};
  /// It goes on from an earlier report, and so has only its chapters.
  bool appended = false;
  /// Null if its state is damaged, or is not what the chapters lead up to.
  const Game* game = nullptr;
  View view{};

  /// As Markdown, or a whole HTML page.
  [[nodiscard]] std::string written(const Chronicle& chronicle, Format format) const;
};

}  // namespace volley
