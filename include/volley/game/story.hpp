#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace volley {

/// Four or more names that count up become one: "b2 to b10".
std::vector<std::string> in_runs(const std::vector<std::string>& names);

/// Sentences about several units, with those of which the same is said in one: "b1 and b3 obey. b2 fails."
class Story {
 public:
  /// `one` follows one name, and `many` a list of them, where that differs.
  void add(const std::string& name, std::string_view one, std::string_view many = {});
  void add(std::string sentences) { parts_.push_back({{}, std::move(sentences), {}}); }
  [[nodiscard]] std::string text(std::string_view between = " ") const;

 private:
  struct Part {
    std::vector<std::string> names;
    std::string one;
    std::string many;
  };

  std::vector<Part> parts_;
};

}  // namespace volley
