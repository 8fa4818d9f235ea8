#include "volley/dice/expression.hpp"

#include <algorithm>
#include <array>
#include <memory_resource>
#include <numeric>

#include "dice/bounds.hpp"

namespace volley {
namespace {

constexpr int small_handful = 64;

/// A pool on the table, which remembers the faces behind each die so that the working can mark them.
class Handful {
 public:
  Handful(const Pool& pool, FaceSource& source) : pool_(pool), source_(source) {}

  std::int64_t resolve() {
    throw_all();
    if (pool_.reroll) {
      reroll();
    }
    if (pool_.explodes) {
      explode();
    }
    if (pool_.kept < pool_.count) {
      drop();
    }
    return add_up();
  }

 private:
  struct Lying {
    int value = 0;
    Mark mark = Mark::plain;
  };
  struct Shown {
    std::size_t place;
    int die;
  };

  void throw_all() {
    dice_.resize(pool_.count);
    faces_.resize(dice_.size() * pool_.digits);
    shown_.reserve(faces_.size());
    const std::size_t first = source_.throw_dice(pool_.die, faces_);
    for (int face = 0; face < std::ssize(faces_); ++face) {
      const int die = face / pool_.digits;
      dice_[die].value = (dice_[die].value * 10) + faces_[face];
      shown_.push_back({first + face, die});
    }
  }

  template <class Wanted>
  void pick(const Wanted& wanted) {
    picked_.clear();
    picked_.reserve(dice_.size());
    for (int die = 0; die < pool_.count; ++die) {
      if (wanted(dice_[die].value)) {
        picked_.push_back(die);
      }
    }
  }

  std::size_t throw_picked() {
    faces_.resize(picked_.size());
    return picked_.empty() ? 0 : source_.throw_dice(pool_.die, faces_);
  }

  void reroll() {
    pick([&](int value) { return pool_.reroll->met_by(value); });
    const std::size_t first = throw_picked();
    for (std::size_t index = 0; index < picked_.size(); ++index) {
      const int die = picked_[index];
      source_.mark(shown_[die].place, Mark::dropped);
      shown_[die].place = first + index;
      dice_[die].value = faces_[index];
    }
  }

  void explode() {
    const int top = pool_.die.highest();
    pick([&](int value) { return value == top; });
    for (int round = 0; round < limits::explosions && !picked_.empty(); ++round) {
      const std::size_t first = throw_picked();
      std::size_t again = 0;
      for (std::size_t index = 0; index < picked_.size(); ++index) {
        const int die = picked_[index];
        dice_[die].value += faces_[index];
        shown_.push_back({first + index, die});
        if (faces_[index] == top) {
          picked_[again++] = die;
        }
      }
      picked_.resize(again);
    }
  }

  /// Of equal dice the earlier is kept, so that every platform marks the same ones.
  void drop() {
    pick([](int /*value*/) { return true; });
    const auto first_dropped = picked_.begin() + pool_.kept;
    std::nth_element(picked_.begin(), first_dropped, picked_.end(), [&](int one, int other) {
      const int lead = dice_[one].value - dice_[other].value;
      return lead == 0 ? one < other : (lead > 0) == pool_.keeps_highest;
    });
    std::for_each(first_dropped, picked_.end(), [&](int die) { dice_[die].mark = Mark::dropped; });
  }

  std::int64_t add_up() {
    std::int64_t total = 0;
    for (Lying& die : dice_) {
      if (die.mark == Mark::dropped) {
        continue;
      }
      if (!pool_.each) {
        total += die.value;
      } else if (pool_.each->met_by(die.value)) {
        die.mark = Mark::scores;
        ++total;
      }
    }
    for (const Shown& face : shown_) {
      if (dice_[face.die].mark != Mark::plain) {
        source_.mark(face.place, dice_[face.die].mark);
      }
    }
    return total;
  }

  const Pool& pool_;
  FaceSource& source_;
  std::array<std::byte, std::size_t{small_handful} * 40> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size()};
  std::pmr::vector<Lying> dice_{&memory_};
  std::pmr::vector<Shown> shown_{&memory_};
  std::pmr::vector<int> faces_{&memory_};
  std::pmr::vector<int> picked_{&memory_};
};

}  // namespace

std::int64_t FaceSource::throw_pool(const Pool& pool, bool /*again*/) {
  if (!pool.plain() || pool.count > small_handful) {
    return Handful(pool, *this).resolve();
  }
  std::array<int, small_handful> faces;
  throw_dice(pool.die, std::span(faces).first(pool.count));
  return std::accumulate(faces.begin(), faces.begin() + pool.count, 0);
}

Expression Expression::of_symbols(std::vector<std::string> symbols) {
  Expression die('d' + std::to_string(symbols.size()));
  die.terms_[0].pool.die.symbols = std::make_shared<const std::vector<std::string>>(std::move(symbols));
  return die;
}

const Pool* Expression::plain_pool() const {
  if (in_stages_ || std::ranges::count(terms_, Term::Kind::pool, &Term::kind) != 1) {
    return nullptr;
  }
  const Pool& pool = std::ranges::find(terms_, Term::Kind::pool, &Term::kind)->pool;
  return pool.plain() ? &pool : nullptr;
}

void Expression::classify() {
  const auto adds_faces = [](const Term& term) { return term.throws_dice() && !term.in_a_count && !term.pool.each; };
  counts_dice_ = dice_ > 0 && std::ranges::none_of(terms_, adds_faces);
  if (terms_[0].kind != Term::Kind::pool || !terms_[0].pool.plain()) {
    return;
  }
  if (terms_.size() == 1) {
    plain_addition_ = 0;
  } else if (terms_.size() == 3 && terms_[1].kind == Term::Kind::number && terms_[2].kind == Term::Kind::add) {
    plain_addition_ = terms_[1].number;
  }
}

Expression Expression::easier_by(const Modifiers& modifiers) const {
  Expression eased = *this;
  eased.is_eased_ = true;
  bool has_then = false;
  for (Term& term : eased.terms_) {
    has_then = has_then || (term.kind == Term::Kind::then && !term.in_a_count);
    std::optional<FaceTest>& each = term.pool.each;
    if (each && !term.in_a_count && term.kind != Term::Kind::then) {
      const bool wants_low = each->relation == Relation::at_most || each->relation == Relation::under;
      each->number += wants_low ? modifiers.total() : -modifiers.total();
    }
  }
  eased.text_ += ", " + modifiers.text() + (has_then ? " on each die of the first throw" : " on each die");
  const Bounds bounds = bounds_of(eased.terms());
  eased.lowest_ = bounds.lowest;
  eased.highest_ = bounds.highest;
  return eased;
}

std::int64_t Expression::evaluate(FaceSource& source) const {
  // Each level of brackets can leave a choice, a comparison, a sum and a product waiting.
  std::array<std::int64_t, std::size_t{4} * (limits::depth + 2)> waiting;
  std::size_t height = 0;
  std::int64_t value = 0;
  for (const Term& term : terms_) {
    if (term.kind == Term::Kind::pool || term.kind == Term::Kind::number) {
      waiting[height++] = value;
      value = term.kind == Term::Kind::pool ? source.throw_pool(term.pool, false) : term.number;
    } else if (term.takes_count()) {
      value = source.throw_pool(term.pool.with_count(static_cast<int>(value)), term.kind == Term::Kind::then);
    } else {
      value = term.kind == Term::Kind::negate ? -value : term.apply(waiting[--height], value);
    }
  }
  return value;
}

}  // namespace volley
