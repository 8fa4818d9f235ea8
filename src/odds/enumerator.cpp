#include "volley/odds/enumerator.hpp"

#include <compare>
#include <map>
#include <memory>
#include <utility>

#include "odds/notation/cost.hpp"
#include "volley/odds/absorbing_chain.hpp"
#include "volley/odds/weights.hpp"

namespace volley {
namespace {

/// Numbers the places where a step can stop: a state of the rule's, with so many typed dice used.
class Stops {
 public:
  struct Stop {
    std::size_t state;
    std::size_t typed_used;
    bool ended;
  };

  Stops(StateRef state, TypedFaces& typed, Budget& budget)
      : state_(state), states_(state.make_set()), typed_(&typed), budget_(&budget) {}

  std::size_t here(bool ended = false) {
    const Stop stop = {states_->keep(state_.state), typed_->position(), ended};
    by_state_.resize(std::max(by_state_.size(), stop.state + 1));
    std::vector<std::size_t>& alike = by_state_[stop.state];
    for (const std::size_t number : alike) {
      if (stops_[number].typed_used == stop.typed_used && stops_[number].ended == ended) {
        return number;
      }
    }
    budget_->spend(400);
    budget_->hold(static_cast<double>(state_.bytes) + 400);
    stops_.push_back(stop);
    return alike.emplace_back(stops_.size() - 1);
  }

  void go_to(std::size_t number) const {
    states_->restore(stops_[number].state, state_.state);
    typed_->seek(stops_[number].typed_used);
  }

  [[nodiscard]] const std::vector<Stop>& all() const { return stops_; }

  /// A branch for each stop that has any weight.
  std::shared_ptr<Branches> branches(Weights weights) && {
    auto made = std::make_shared<Branches>();
    made->total = std::move(weights.total);
    made->states = std::move(states_);
    for (std::size_t number = 0; number < weights.parts.size(); ++number) {
      if (weights.parts[number] != 0) {
        made->weights.push_back(std::move(weights.parts[number]));
        made->values.push_back(static_cast<std::int64_t>(stops_[number].state));
        made->values.push_back(static_cast<std::int64_t>(stops_[number].typed_used));
      }
    }
    return made;
  }

 private:
  StateRef state_;
  std::unique_ptr<StateSet> states_;
  TypedFaces* typed_;
  Budget* budget_;
  std::vector<Stop> stops_;
  std::vector<std::vector<std::size_t>> by_state_;
};

}  // namespace

void Enumerator::Trail::weigh_last() {
  Fork& fork = forks.back();
  const mpz_class& weight = fork.branches->weights[fork.taken];
  if (fork.branches->from_start) {
    fork.chance.part = weight;
  } else {
    fork.chance.part = chance_after(forks.size() - 1).part * weight;
  }
}

bool Enumerator::Trail::take_next_branch() {
  while (!forks.empty() && ++forks.back().taken == forks.back().branches->weights.size()) {
    forks.pop_back();
  }
  at = 0;
  fresh = forks.size();
  if (!forks.empty()) {
    weigh_last();
  }
  return !forks.empty();
}

Enumerator::Enumerator(TypedFaces& typed, Budget& budget, Settler settler)
    : Dice(true), typed_(&typed), budget_(&budget), settler_(settler), brancher_(typed, budget) {}

void Enumerator::explore(const Chance& start, FunctionRef<void()> run, FunctionRef<void(const Chance&)> end) {
  Trail trail = {.start = &start};
  Trail* const outer = std::exchange(trail_, &trail);
  const std::size_t typed_used = typed_->position();
  do {
    typed_->seek(typed_used);
    run();
    const Chance& chance = trail.chance_after(trail.at);
    budget_->spend(static_cast<double>(100 + (15 * trail.at) + (8 * mpz_size(chance.whole.get_mpz_t()))));
    end(chance);
    ++paths_;
  } while (trail.take_next_branch());
  trail_ = outer;
}

std::span<const std::int64_t> Enumerator::choose(FunctionRef<Brancher::Made()> make) {
  Trail& trail = *trail_;
  if (trail.at == trail.forks.size()) {
    budget_->spend(250);
    Brancher::Made made = make();
    mpz_class whole = made->from_start ? made->total : mpz_class(trail.chance_after(trail.at).whole * made->total);
    // Every fork of a long trail keeps its own chance, each longer than the last.
    budget_->check_room(static_cast<double>(trail.at * (400 + (8 * mpz_size(whole.get_mpz_t())))));
    trail.forks.push_back({std::move(made), 0, typed_->position(), {0, std::move(whole)}});
    trail.weigh_last();
  }
  const Fork& fork = trail.forks[trail.at++];
  typed_->seek(fork.typed_used);
  const std::size_t each = fork.branches->values.size() / fork.branches->weights.size();
  return std::span(fork.branches->values).subspan(fork.taken * each, each);
}

std::int64_t Enumerator::total(std::string_view /*label*/, const Expression& dice, const Modifiers& modifiers,
                               Sorter sorter) {
  return choose([&] { return brancher_.total(dice, modifiers.total(), sorter); })[0];
}

Dice::Totals Enumerator::contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> judge) {
  const auto totals = choose([&] { return brancher_.contest(first, second, judge); });
  return {static_cast<int>(totals[0]), static_cast<int>(totals[1])};
}

int Enumerator::draw(std::string_view /*label*/, int among, Sorter sorter) {
  return static_cast<int>(choose([&] { return brancher_.draw(among, sorter); })[0]);
}

void Enumerator::handful(std::string_view /*label*/, int throws, const Expression& dice, const Need* /*need*/,
                         Sorter sorter, std::span<int> counts) {
  const auto more = choose([&] { return brancher_.handful(throws, dice, sorter, counts.size()); });
  for (std::size_t place = 0; place < counts.size(); ++place) {
    counts[place] += static_cast<int>(more[place]);
  }
}

int Enumerator::throw_aside(std::string_view /*label*/, const Expression& dice, int throws) {
  if (typed_->left() > 0) {
    choose([&] { return brancher_.aside(throws, dice); });
  }
  return throws * static_cast<int>(dice.lowest());
}

void Enumerator::take_field(std::string_view field, int& value) {
  // Inside a loop the chance of getting here is not known until the loop is solved.
  const Chance* chance = trail_->at >= trail_->fresh ? &trail_->chance_after(trail_->at) : nullptr;
  if (loops_ == 0 && value != settled && settler_(field, value, chance)) {
    budget_->spend(40);
    value = settled;
  }
}

void Enumerator::choose_state(StateRef state, FunctionRef<Brancher::Made()> make) {
  const auto stop = choose(make);
  trail_->forks[trail_->at - 1].branches->states->restore(stop[0], state.state);
  typed_->seek(stop[1]);
}

void Enumerator::merge(StateRef state, std::span<const FunctionRef<void()>> steps) {
  choose_state(state, [&] { return after_steps(state, steps); });
}

void Enumerator::loop(StateRef state, FunctionRef<bool()> step) {
  choose_state(state, [&] { return after_loop(state, step); });
}

Brancher::Made Enumerator::after_steps(StateRef state, std::span<const FunctionRef<void()>> steps) {
  Stops stops(state, *typed_, *budget_);
  Weights weights;
  const Chance& so_far = trail_->chance_after(trail_->at);
  weights.add(stops.here(), so_far.part, so_far.whole);
  for (const FunctionRef<void()>& step : steps) {
    Stops next(state, *typed_, *budget_);
    Weights next_weights;
    for (std::size_t from = 0; from < stops.all().size(); ++from) {
      const auto run = [&] {
        stops.go_to(from);
        step();
      };
      const auto count = [&](const Chance& chance) {
        const std::size_t stop = next.here();
        if (stop == next_weights.parts.size()) {
          budget_->hold(100 + (10 * cost::words(chance.whole)));
        }
        next_weights.add(stop, chance.part, chance.whole);
      };
      explore({weights.parts[from], weights.total}, run, count);
    }
    stops = std::move(next);
    weights = std::move(next_weights);
  }
  const auto made = std::move(stops).branches(std::move(weights));
  made->from_start = true;
  return made;
}

Brancher::Made Enumerator::after_loop(StateRef state, FunctionRef<bool()> step) {
  Stops stops(state, *typed_, *budget_);
  stops.here();
  std::vector<Moves> moves;
  ++loops_;
  for (std::size_t from = 0; from < stops.all().size(); ++from) {
    Moves& onward = moves.emplace_back();
    bool ended = stops.all()[from].ended;
    const auto run = [&] {
      stops.go_to(from);
      ended = step();
    };
    const auto count = [&](const Chance& chance) {
      budget_->spend(500);
      mpq_class reduced(chance.part, chance.whole);
      reduced.canonicalize();
      onward[stops.here(ended)] += reduced;
    };
    if (!ended) {
      explore({}, run, count);
      budget_->hold(200 * static_cast<double>(onward.size()));
    }
  }
  --loops_;
  Weights weights;
  for (const auto& [end, chance] : chances_of_ends(std::move(moves), *budget_)) {
    weights.add(end, chance.get_num(), chance.get_den());
  }
  return std::move(stops).branches(std::move(weights));
}

}  // namespace volley
