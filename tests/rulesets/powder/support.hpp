#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "support/volley.hpp"

namespace volley::test::powder {

inline std::string line(std::string_view words) { return "-r powder " + std::string(words); }

/// Words, and what is expected of them.
struct Case {
  std::string words;
  std::string expected;
};

/// The chance of one value of one field, for each case.
inline void check_chances(std::string_view name, std::string_view value, std::initializer_list<Case> cases) {
  for (const Case& each : cases) {
    CAPTURE(each.words);
    CHECK(chance(line(each.words), name, value) == each.expected);
  }
}

inline void check_fields(std::string_view name, std::initializer_list<Case> cases) {
  for (const Case& each : cases) {
    CAPTURE(each.words);
    CHECK(field(line(each.words), name) == each.expected);
  }
}

inline void check_refused(const Printed& printed, int exit, const std::string& cause) {
  CAPTURE(printed.err);
  CHECK(printed.exit == exit);
  CHECK(printed.err.find(cause) != std::string::npos);
}

}  // namespace volley::test::powder
