#include "volley/solo/doctrine.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

template <Named E>
void print_flags(Document& page, std::string_view title, const EnumMap<E, std::optional<bool>>& flags) {
  std::vector<std::string> all;
  for (const E key : all_of<E>) {
    if (const std::optional<bool> flag = flags[key]) {
      all.push_back(formatted("{} {}", name_of(key), *flag ? "yes" : "no"));
    }
  }
  if (!all.empty()) {
    page.paragraph(formatted("{}: {}.", title, join(all)));
  }
}

}  // namespace

Doctrine Doctrine::read(const Reader& tactics, std::initializer_list<Practice> practices,
                        std::initializer_list<Avoided> avoided) {
  Doctrine doctrine;
  for (const Practice practice : practices) {
    doctrine.practices[practice] = tactics["practices"][name_of(practice)].flag();
  }
  for (const Avoided kind : avoided) {
    doctrine.avoided[kind] = tactics["avoids"][name_of(kind)].flag();
  }
  return doctrine;
}

void Doctrine::print(Document& page) const {
  print_flags(page, "Practices", practices);
  print_flags(page, "Avoids", avoided);
}

int Doctrine::share_lost(const Toll& toll) const {
  const int fled = std::min(toll.fled, toll.lost * fled_count / 100);
  return 100 * (toll.lost + fled) / std::max(1, toll.all);
}

int Doctrine::share_of_dice(int dice, int foes, bool has_fought) const {
  if (follows(Practice::share_dice)) {
    return dice / foes;
  }
  return has_fought ? 0 : dice;
}

bool Doctrine::falls_back(const Tie& tie, Stance stance) const {
  return stance == Stance::withdraw || (tie.figures < tie.enemy_figures && follows(Practice::leave_stronger_foe)) ||
         (tie.against_last_stand && follows(Practice::leave_last_stand));
}

bool Doctrine::brings_on_reserves(Stance stance) const {
  return stance != Stance::withdraw && follows(Practice::reserves);
}

}  // namespace volley
