#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/text.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// Where a range band begins and ends.
struct Reach {
  Inches from = 0;
  Inches to = std::numeric_limits<Inches>::infinity();
  /// The edge itself belongs to the next band.
  bool under = false;

  [[nodiscard]] bool covers(Inches range) const { return under ? range < to : range <= to; }
  /// `6-10"`, `under 6"`, `over 24"`.
  [[nodiscard]] std::string text() const;
};

/// Reads `to = 6` or `under = 6` from each row, nearest first. The last may have neither, and then has no end.
std::vector<Reach> read_reaches(const Reader& list);

[[noreturn]] void forbid_range(Inches range, std::string_view weapon, const Reach& farthest);

/// A weapon's range bands.
template <class Row>
struct Bands {
  struct Band {
    Reach reach;
    Row row;
  };

  std::vector<Band> bands;

  template <class Read>
  static Bands read(const Reader& list, const Read& read_row) {
    Bands made;
    const std::vector<Reach> reaches = read_reaches(list);
    for (const Reader& row : list.list()) {
      made.bands.push_back({reaches[made.bands.size()], read_row(row)});
    }
    return made;
  }

  [[nodiscard]] bool reaches(Inches range) const { return bands.back().reach.covers(range); }

  /// Forbids a range past the last band.
  [[nodiscard]] const Band& at(Inches range, std::string_view weapon) const {
    for (const Band& band : bands) {
      if (band.reach.covers(range)) {
        return band;
      }
    }
    forbid_range(range, weapon, bands.back().reach);
  }
};

}  // namespace volley
