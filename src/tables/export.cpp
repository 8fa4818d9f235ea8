#include "volley/tables/export.hpp"

#include <utility>

#include "volley/core/format.hpp"
#include "volley/tables/built_in.hpp"

namespace volley {

// TOML wants keys outside any table first, and each table once: so those, and the switches, are gathered.
std::string export_all(const Rulebook& book) {
  std::string loose =
      formatted("# Keep only what you change, and use it with --house.\nrules = \"{}\"\n", book.rules());
  std::string switches;
  std::string tables;
  for (const Topic* topic : book.topics()) {
    tables += formatted("\n# ---- {} ----\n", topic->name);
    std::string* section = &loose;
    // Comments go with the line that follows them.
    std::string comments;
    for (const std::string_view line : split(trim(built_in_file(book.rules(), topic->name).text), '\n')) {
      if (line.empty() || line.starts_with('#')) {
        comments.append(line) += '\n';
        // The file's opening comment stays with its tables.
        tables += line.empty() && section == &loose ? std::exchange(comments, "") : "";
        continue;
      }
      if (line.starts_with("[switches]")) {
        section = &switches;
        continue;
      }
      section = line.starts_with('[') ? &tables : section;
      section->append(std::exchange(comments, "")).append(line) += '\n';
    }
    tables += comments;
  }
  return loose + (switches.empty() ? "" : "\n[switches]\n" + switches) + tables;
}

}  // namespace volley
