#pragma once

#include <string>
#include <string_view>

#include "volley/tables/rulebook.hpp"

namespace volley::powder {

enum class Grade { regular, guard, militia, cossack };
constexpr auto names(Grade /*unused*/) { return named("regular", "guard", "militia", "cossack"); }

/// Victory points, kept in hundredths so that sums of fractions compare exactly.
struct Points {
  static constexpr int one = 100;

  std::int64_t hundredths = 0;

  [[nodiscard]] double value() const { return static_cast<double>(hundredths) / one; }
  auto operator<=>(const Points&) const = default;
};

inline constexpr int most_turns = 1'000'000;

struct VictoryTables {
  static constexpr std::string_view topic = "victory";

  struct Worth {
    Points shaken;
    Points destroyed;
  };

  int turns = 0;
  EnumMap<Grade, Worth> worth{};

  static VictoryTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::powder
