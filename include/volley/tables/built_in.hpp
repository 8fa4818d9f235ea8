#pragma once

#include <span>
#include <string_view>

namespace volley {

/// `rulesets/RULES/TOPIC.toml`, built into the program.
struct BuiltInFile {
  std::string_view rules;
  std::string_view topic;
  std::string_view text;
};

std::span<const BuiltInFile> built_in_files();

/// Refuses a topic that the rule set lacks.
const BuiltInFile& built_in_file(std::string_view rules, std::string_view topic);

}  // namespace volley
