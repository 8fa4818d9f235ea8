#pragma once

#include <optional>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/core/text.hpp"

namespace volley {

/// Who has fired at whom, and how far apart they are if neither has moved since. It goes by full names, since in some
/// games a unit's id changes.
class Sightings {
 public:
  struct Sighting {
    std::string firer;
    std::string target;
    std::optional<Inches> range{};

    void archive(Archive& a) { a("firer", firer)("target", target)("range", range); }
  };

  /// Oldest first.
  [[nodiscard]] const std::vector<Sighting>& all() const { return all_; }
  /// Null if it has not fired.
  [[nodiscard]] const std::string* target_of(const std::string& firer) const;
  /// Whichever of them fired.
  [[nodiscard]] std::optional<Inches> range(const std::string& one, const std::string& other) const;

  void add(Sighting sighting);
  void moved(const std::string& name);
  void renamed(const std::string& name, const std::string& new_name);
  /// It has left the game, and another may take its name.
  void forget(const std::string& name);
  void clear() { all_.clear(); }

  void archive(Archive& a) { a("shots", all_); }

 private:
  /// Of those with no range, only a firer's last is of any use.
  void drop_stale();

  std::vector<Sighting> all_;
};

}  // namespace volley
