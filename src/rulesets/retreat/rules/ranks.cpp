#include "rulesets/retreat/rules/ranks.hpp"

#include <stdexcept>
#include <type_traits>

namespace volley::retreat {
namespace {

/// Men who are alike, as a saved game holds those who are not simply fit and on foot.
struct Alike {
  int count = 0;
  Man man{};

  void archive(Archive& a) {
    a("count", count)("wounded", man.wounded)("footing", man.footing)("mounted", man.mounted);
    a("horse_wounds", man.horse_wounds)("bouts", man.bouts);
  }
};

// Men are compared and hashed by their bytes.
static_assert(std::has_unique_object_representations_v<Man> && sizeof(Man) >= sizeof(std::uint32_t));

/// As a count of bouts, it sorts a man last.
constexpr std::uint8_t excused = UINT8_MAX;

}  // namespace

void Ranks::recount() {
  Tally tally;
  for (const Man& man : all()) {
    tally.add(man, 1);
  }
  tally_ = tally;
}

void Ranks::add(Man man, int times) {
  if (times < 0 || size() + times > most) {
    throw std::length_error("a unit has too many men");
  }
  const std::uint64_t rank = man.rank();
  int place = size_;
  for (; place > 0 && men_[place - 1].rank() > rank; --place) {
    men_[place - 1 + times] = men_[place - 1];
  }
  std::fill_n(men_.begin() + place, times, man);
  size_ = static_cast<std::uint8_t>(size_ + times);
  tally_.add(man, times);
}

Man Ranks::take(std::size_t place) {
  const Man man = men_[place];
  std::move(men_.begin() + place + 1, men_.begin() + size_, men_.begin() + place);
  --size_;
  tally_.add(man, -1);
  return man;
}

std::optional<Man> Ranks::take_any(std::string_view label, Which which, Dice& dice) {
  std::array<std::uint8_t, most> places{};
  int among = 0;
  for (std::uint8_t place = 0; place < size_; ++place) {
    if (which(men_[place])) {
      places[among++] = place;
    }
  }
  if (among == 0) {
    return std::nullopt;
  }
  if (men_[places[0]] == men_[places[among - 1]]) {
    return take(places[0]);
  }
  const auto first_alike = [&](int drawn) {
    return static_cast<int>(std::ranges::find(men_, men_[places[drawn]]) - men_.begin());
  };
  const Man man = take(places[dice.draw(label, among, first_alike)]);
  dice.reads("{} {}{}", man.wounded ? "a wounded" : "an unhurt", man.mounted ? "rider" : "man",
             man.horse_wounds > 0 ? ", horse hurt" : "");
  return man;
}

int Ranks::count_just_hit() {
  const int hit = count(&Man::just_hit);
  if (hit > 0) {
    // It is the last thing that they sort by, and no part of the tally.
    std::for_each_n(men_.begin(), size_, [](Man& man) { man.just_hit = false; });
  }
  return hit;
}

void Ranks::rest() {
  if (tally_.to_rest > 0) {
    change_each([](Man& man) {
      man.bouts = 0;
      man.footing = Footing::up;
    });
  }
}

void Ranks::excuse_all_but(int bouts) {
  int waiting = bouts;
  while (waiting < size_ && men_[waiting].bouts != excused) {
    ++waiting;
  }
  for (int first = waiting - 1; first >= bouts; --first) {
    Man man = men_[first];
    tally_.add(man, -1);
    man.bouts = excused;
    man.footing = Footing::up;
    tally_.add(man, 1);
    int place = first;
    for (; place + 1 < size_ && men_[place + 1] < man; ++place) {
      men_[place] = men_[place + 1];
    }
    men_[place] = man;
  }
}

std::uint64_t Ranks::hash() const {
  std::uint64_t sum = size_;
  for (const Man& man : all()) {
    // The rest of him seldom differs.
    std::uint32_t first_bytes = 0;
    std::memcpy(&first_bytes, &man, sizeof(first_bytes));
    sum = (sum * 1'000'003) + first_bytes;
  }
  return sum;
}

std::strong_ordering Ranks::operator<=>(const Ranks& other) const {
  return std::lexicographical_compare_three_way(all().begin(), all().end(), other.all().begin(), other.all().end());
}

void Ranks::archive(Archive& a) {
  int plain = 0;
  std::vector<Alike> others;
  for (const Man& man : all()) {
    if (man == Man{}) {
      ++plain;
    } else if (others.empty() || others.back().man != man) {
      others.push_back({1, man});
    } else {
      ++others.back().count;
    }
  }
  a("plain", plain)("others", others);
  *this = {};
  add({}, plain);
  for (const Alike& alike : others) {
    add(alike.man, alike.count);
  }
}

}  // namespace volley::retreat
