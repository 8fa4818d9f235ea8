#pragma once

#include <string>
#include <utility>
#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

/// All that is wrong with a file, to be shown a line each.
class Mistakes : public Refusal {
 public:
  explicit Mistakes(std::vector<std::string> lines)
      : Refusal(Exit::bad_input, join(lines, "\n")), lines_(std::move(lines)) {}

  [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

 private:
  std::vector<std::string> lines_;
};

}  // namespace volley
