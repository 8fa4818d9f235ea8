#pragma once

#include <optional>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/working.hpp"

namespace volley {

/// The story of one resolved command, as reports print it and saved games keep it.
struct Account {
  std::string verb;
  std::string heading;
  /// How words were taken, which changed nothing, and what was forced.
  std::vector<std::string> remarks;
  Working working;
  std::string summary;
  /// See `Verdict::told`.
  std::optional<std::string> told;
  /// See `Question::brief`.
  bool brief = false;

  void archive(Archive& a);
};

}  // namespace volley
