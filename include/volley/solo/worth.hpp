#pragma once

#include <string>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// What a `sharp` side takes each kind of small harm to cost, for `Staff::strength`. The values are ours.
template <Named Setback>
class Worth {
 public:
  static Worth read(const Reader& tactics) {
    Worth worth;
    worth.percents_ = tactics["worth"].each<Setback>([](const Reader& percent) { return percent.number(0, 100); });
    return worth;
  }

  /// From 0 to 1.
  double operator[](Setback setback) const { return percents_[setback] / 100.0; }

  void print(Document& page) const {
    std::vector<std::string> all;
    all.reserve(count_of<Setback>);
    for (const Setback setback : all_of<Setback>) {
      all.push_back(formatted("{} {}%", name_of(setback), percents_[setback]));
    }
    page.paragraph(formatted("Worth, to a sharp side: {}.", join(all)));
  }

 private:
  EnumMap<Setback, int> percents_{};
};

}  // namespace volley
