#include "volley/tables/built_in.hpp"

#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

const BuiltInFile& built_in_file(std::string_view rules, std::string_view topic) {
  std::vector<std::string_view> topics;
  for (const BuiltInFile& file : built_in_files()) {
    if (file.rules == rules) {
      if (file.topic == topic) {
        return file;
      }
      topics.push_back(file.topic);
    }
  }
  refuse("The {} rules have no topic \"{}\". They have {}.", rules, topic, listed(topics));
}

}  // namespace volley
