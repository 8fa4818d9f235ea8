// Keeping the highest k dice. Let t be the face of the last die kept. Fewer than k dice beat t, and if j do, the rest
// of those kept all show t. With G(t, j) the polynomial of the sum of the dice that beat t when exactly j do, and t'
// the next face above t, taking away the throws in which the last die kept is not as high as t leaves
//
//   the sum over t, and over j < k, of  G(t, j) (x^((k-j) t) - x^((k-j) t')),
//
// with no second part for the highest face. No throw is ever listed.

#include <algorithm>

#include "odds/notation/arithmetic.hpp"
#include "odds/notation/cost.hpp"
#include "odds/notation/pool.hpp"

namespace volley {
namespace {

/// For faces 0 to s-1, G(t, j) = C(n, j) (t+1)^(n-j) (x^(t+1) - x^s)^j / (1 - x)^j. The numerator has only j+1 terms,
/// and to divide by 1 - x is to take running sums, which Horner's rule shares among all t: k k s steps in all.
std::vector<mpz_class> highest_of_fair(int dice, int sides, int kept) {
  std::vector<mpz_class> ways((kept * (sides - 1)) + 1);
  const auto size = static_cast<int>(ways.size());
  mpz_class choices;
  mpz_class term;
  for (int beat = kept - 1; beat >= 0; --beat) {
    for (int pips = 1; pips < size; ++pips) {
      ways[pips] += ways[pips - 1];
    }
    mpz_bin_uiui(choices.get_mpz_t(), dice, beat);
    for (int face = 0; face < (beat == 0 ? sides : sides - 1); ++face) {
      mpz_ui_pow_ui(term.get_mpz_t(), face + 1, dice - beat);
      term *= choices;
      int pips = (kept * face) + beat;
      for (int index = 0; index <= beat && pips < size; ++index, pips += sides - face - 1) {
        ways[pips] += term;
        if (pips + kept - beat < size) {
          ways[pips + kept - beat] -= term;
        }
        term *= index - beat;
        mpz_divexact_ui(term.get_mpz_t(), term.get_mpz_t(), index + 1);
      }
    }
  }
  return ways;
}

/// For dice of any kinds, and for counting with `each`, where a face's score takes its place in the powers of x.
class Keeper {
 public:
  Keeper(std::span<const Alike> dice, int kept, const std::optional<FaceTest>& each, Budget& budget)
      : dice_(dice), kept_(kept), each_(each), budget_(budget) {}

  Distribution solve(double words) {
    const std::vector<std::int64_t> faces = thresholds();
    const std::int64_t lowest = each_ ? 0 : faces.front() * kept_;
    const std::int64_t length = (each_ ? kept_ : (faces.back() * kept_) - lowest) + 1;
    cost::make_room(budget_, static_cast<double>(length), words);
    std::vector<mpz_class> ways(length);
    for (std::size_t index = 0; index < faces.size(); ++index) {
      const std::vector<Distribution> sums = beating(faces[index]);
      for (std::int64_t beat = 0; beat < std::ssize(sums); ++beat) {
        budget_.spend(static_cast<double>(sums[beat].entries.size()) * cost::product(1, words));
        for (const auto& [sum, weight] : sums[beat].entries) {
          ways[sum + ((kept_ - beat) * score(faces[index])) - lowest] += weight;
          if (index + 1 < faces.size()) {
            ways[sum + ((kept_ - beat) * score(faces[index + 1])) - lowest] -= weight;
          }
        }
      }
    }
    return from_weights(lowest, std::move(ways));
  }

 private:
  [[nodiscard]] std::int64_t score(std::int64_t face) const {
    if (!each_) {
      return face;
    }
    return each_->met_by(face) ? 1 : 0;
  }

  /// Every face in rising order; of neighbours that score alike, only the highest.
  std::vector<std::int64_t> thresholds() {
    std::vector<std::int64_t> faces;
    for (const Alike& alike : dice_) {
      budget_.spend(100 * static_cast<double>(alike.die.entries.size()));
      for (const Distribution::Entry& entry : alike.die.entries) {
        faces.push_back(entry.value);
      }
    }
    std::ranges::sort(faces, std::greater{});
    const auto alike = [&](std::int64_t one, std::int64_t other) { return score(one) == score(other); };
    faces.erase(std::unique(faces.begin(), faces.end(), alike), faces.end());
    std::ranges::reverse(faces);
    return faces;
  }

  /// G(face, j) for each j.
  std::vector<Distribution> beating(std::int64_t face) {
    std::vector<Distribution> sums = beating(face, dice_.front());
    for (const Alike& alike : dice_.subspan(1)) {
      const std::vector<Distribution> more = beating(face, alike);
      std::vector<Distribution> both(std::min<std::size_t>(kept_, sums.size() + more.size() - 1));
      budget_.spend(20 * static_cast<double>(both.size() * more.size()));
      for (std::size_t one = 0; one < sums.size(); ++one) {
        for (std::size_t other = 0; other < more.size() && one + other < both.size(); ++other) {
          add_to(both[one + other], sum_of(sums[one], more[other], budget_));
        }
      }
      sums = std::move(both);
    }
    return sums;
  }

  std::vector<Distribution> beating(std::int64_t face, const Alike& alike) {
    const Distribution above = scores_above(face, alike.die);
    const mpz_class others = alike.die.total - above.total;
    const double words = cost::words(cost::bits(alike.die.total) * alike.count);
    const int most = above.entries.empty() ? 0 : std::min(alike.count, kept_ - 1);
    cost::make_room(budget_, (most + 1) * (1 + (most == 0 ? 0 : most * (extent(above) - 1) / 2)), words);
    std::vector<Distribution> sums(most + 1);
    Distribution power = certain(0);
    mpz_class choices = 1;
    mpz_class factor;
    for (int beat = 0; beat <= most; ++beat) {
      budget_.spend(500 + (2 * cost::product(words / 2, words / 2)));
      mpz_pow_ui(factor.get_mpz_t(), others.get_mpz_t(), alike.count - beat);
      if (factor != 0) {
        factor *= choices;
        sums[beat] = sum_of(power, {{{0, factor}}, factor}, budget_);
      }
      if (beat < most) {
        power = sum_of(power, above, budget_);
        choices = choices * (alike.count - beat) / (beat + 1);
      }
    }
    return sums;
  }

  Distribution scores_above(std::int64_t face, const Distribution& die) {
    cost::make_room(budget_, extent(die), cost::words(die.total));
    const std::int64_t lowest = each_ ? 0 : die.entries.front().value;
    std::vector<mpz_class> weights(each_ ? 2 : die.entries.back().value - lowest + 1);
    for (const auto& [value, weight] : die.entries) {
      if (value > face) {
        weights[score(value) - lowest] += weight;
      }
    }
    return from_weights(lowest, std::move(weights));
  }

  /// Joins two cases that exclude one another.
  void add_to(Distribution& cases, Distribution more) {
    if (more.entries.empty()) {
      return;
    }
    if (cases.entries.empty()) {
      cases = std::move(more);
      return;
    }
    const std::int64_t lowest = std::min(cases.entries.front().value, more.entries.front().value);
    const std::int64_t length = std::max(cases.entries.back().value, more.entries.back().value) - lowest + 1;
    cost::make_room(budget_, static_cast<double>(length), cost::words(cases.total));
    std::vector<mpz_class> weights(length);
    for (const Distribution* part : {&cases, &more}) {
      for (const auto& [value, weight] : part->entries) {
        weights[value - lowest] += weight;
      }
    }
    cases = from_weights(lowest, std::move(weights));
  }

  std::span<const Alike> dice_;
  int kept_;
  std::optional<FaceTest> each_;
  Budget& budget_;
};

}  // namespace

Distribution highest_of(std::span<const Alike> dice, int kept, const std::optional<FaceTest>& each, Budget& budget) {
  double bits = 0;
  for (const Alike& alike : dice) {
    bits += cost::bits(alike.die.total) * alike.count;
  }
  const auto& [die, count] = dice.front();
  if (dice.size() > 1 || each || !is_fair(die)) {
    return Keeper(dice, kept, each, budget).solve(cost::words(bits));
  }
  const double words = cost::words(bits + (2 * kept));
  const double length = extent(die) * kept;
  cost::make_room(budget, length, words);
  budget.spend(length * ((kept * 2 * cost::product(1, words)) + cost::product(words / 2, words / 2)));
  return from_weights(die.entries.front().value * kept,
                      highest_of_fair(count, static_cast<int>(die.entries.size()), kept));
}

}  // namespace volley
