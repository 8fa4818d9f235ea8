#include "volley/odds/enumerator.hpp"

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "odds/notation/cost.hpp"
#include "odds/stops.hpp"
#include "volley/odds/absorbing_chain.hpp"
#include "volley/odds/weights.hpp"

namespace volley {
namespace {

/// What a `Dice::Memo` holds: the states that a step has begun from, and how it goes from each.
struct Recalled {
  std::unique_ptr<StateSet> starts;
  std::vector<Brancher::Made> branches{};
};

}  // namespace

/// The stops between two steps, with the chance of each.
struct Enumerator::Layer {
  Layer(StateRef state, TypedFaces& typed, Budget& budget) : stops(state, typed, budget) {}

  void count_here(const Chance& chance, Budget& budget) {
    const std::size_t stop = stops.here();
    if (stop == weights.parts.size()) {
      budget.hold(100 + (10 * cost::words(chance.whole)));
    }
    weights.add(stop, chance.part, chance.whole);
  }

  Stops stops;
  Weights weights;
};

void Enumerator::Trail::weigh_last() {
  Fork& fork = forks[length - 1];
  const mpz_class& weight = fork.branches->weights[fork.taken];
  if (fork.branches->from_start) {
    fork.chance.part = weight;
  } else {
    fork.chance.part = chance_after(length - 1).part * weight;
  }
}

bool Enumerator::Trail::take_next_branch() {
  while (length > 0 && ++forks[length - 1].taken == forks[length - 1].branches->weights.size()) {
    forks[--length].branches.reset();
  }
  at = 0;
  fresh = length;
  if (length > 0) {
    weigh_last();
  }
  return length > 0;
}

Enumerator::Enumerator(TypedFaces& typed, Budget& budget, Settler settler)
    : Dice(true), typed_(&typed), budget_(&budget), settler_(settler), brancher_(typed, budget) {}

void Enumerator::explore(const Chance& start, FunctionRef<void()> run, FunctionRef<void(const Chance&)> end) {
  Trail trail;
  follow(trail, start, run, end);
}

void Enumerator::follow(Trail& trail, const Chance& start, FunctionRef<void()> run,
                        FunctionRef<void(const Chance&)> end) {
  trail.start = &start;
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
  if (trail.at == trail.length) {
    budget_->spend(250);
    Brancher::Made made = make();
    if (trail.length++ == trail.forks.size()) {
      trail.forks.emplace_back();
    }
    Fork& added = trail.forks[trail.at];
    if (made->from_start) {
      added.chance.whole = made->total;
    } else {
      added.chance.whole = trail.chance_after(trail.at).whole * made->total;
    }
    // Every fork of a long trail keeps its own chance, each longer than the last.
    budget_->check_room(static_cast<double>(trail.at * (400 + (8 * mpz_size(added.chance.whole.get_mpz_t())))));
    added.branches = std::move(made);
    added.taken = 0;
    added.typed_used = typed_->position();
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
  const Chance* chance = trail_->at >= trail_->fresh ? &trail_->chance_after(trail_->at) : nullptr;
  if (detours_ == 0 && value != settled && settler_(field, value, chance)) {
    budget_->spend(40);
    value = settled;
  }
}

void Enumerator::choose_state(StateRef state, FunctionRef<Brancher::Made()> make) {
  const auto stop = choose(make);
  trail_->forks[trail_->at - 1].branches->states->restore(stop[0], state.state);
  typed_->seek(stop[1]);
}

void Enumerator::merge(StateRef state, std::span<const FunctionRef<int()>> steps) {
  choose_state(state, [&] { return after_steps(state, steps); });
}

void Enumerator::loop(StateRef state, FunctionRef<bool()> step) {
  choose_state(state, [&] { return after_loop(state, step); });
}

void Enumerator::look_back(Memo& memo, StateRef state, FunctionRef<void()> step) {
  if (has_typed_faces()) {
    step();
    return;
  }
  choose_state(state, [&] {
    if (!memo.known) {
      memo.known = std::make_shared<Recalled>(Recalled{state.make_set()});
    }
    Recalled& known = *static_cast<Recalled*>(memo.known.get());
    const std::size_t start = known.starts->keep(state.state);
    if (start == known.branches.size()) {
      known.branches.push_back(after_one_step(state, step));
    }
    return known.branches[start];
  });
}

Brancher::Made Enumerator::after_one_step(StateRef state, FunctionRef<void()> step) {
  Stops start(state, *typed_, *budget_);
  start.here();
  Layer ends(state, *typed_, *budget_);
  const auto run = [&] {
    start.go_to(0);
    step();
  };
  ++detours_;
  explore({}, run, [&](const Chance& chance) { ends.count_here(chance, *budget_); });
  --detours_;
  return std::move(ends.stops).branches(std::move(ends.weights));
}

Brancher::Made Enumerator::after_steps(StateRef state, std::span<const FunctionRef<int()>> steps) {
  Layer layer(state, *typed_, *budget_);
  const Chance& so_far = trail_->chance_after(trail_->at);
  layer.weights.add(layer.stops.here(), so_far.part, so_far.whole);
  for (const FunctionRef<int()>& step : steps) {
    layer = after_step(std::move(layer), state, step);
  }
  const auto made = std::move(layer.stops).branches(std::move(layer.weights));
  made->from_start = true;
  return made;
}

// Those with most steps to go are taken first, so that every way into a state is added up before it is left.
Enumerator::Layer Enumerator::after_step(Layer from, StateRef state, FunctionRef<int()> step) {
  std::map<int, Layer, std::greater<>> waiting;
  Trail trail;
  Chance start;
  for (int to_go = 1; to_go > 0;) {
    start.whole = from.weights.total;
    for (std::size_t stop = 0; stop < from.stops.all().size(); ++stop) {
      const auto run = [&] {
        from.stops.go_to(stop);
        to_go = step();
      };
      const auto count = [&](const Chance& chance) {
        waiting.try_emplace(to_go, state, *typed_, *budget_).first->second.count_here(chance, *budget_);
      };
      start.part.swap(from.weights.parts[stop]);
      follow(trail, start, run, count);
    }
    auto next = waiting.extract(waiting.begin());
    to_go = next.key();
    from = std::move(next.mapped());
  }
  return from;
}

Brancher::Made Enumerator::after_loop(StateRef state, FunctionRef<bool()> step) {
  Stops stops(state, *typed_, *budget_);
  stops.here();
  std::vector<Moves> moves;
  ++detours_;
  for (std::size_t from = 0; from < stops.all().size(); ++from) {
    Moves& onward = moves.emplace_back();
    bool ended = stops.all()[from].ended;
    if (ended) {
      continue;
    }
    std::map<std::size_t, std::size_t> places;
    Weights weights;
    const auto run = [&] {
      stops.go_to(from);
      ended = step();
    };
    explore({}, run, [&](const Chance& chance) {
      budget_->spend(200);
      weights.add(places.try_emplace(stops.here(ended), places.size()).first->second, chance.part, chance.whole);
    });
    budget_->hold(200 * static_cast<double>(places.size()));
    for (const auto& [to, place] : places) {
      onward.push_back({to, std::move(weights.parts[place])});
    }
  }
  --detours_;
  return std::move(stops).branches(chances_of_ends(moves, *budget_));
}

}  // namespace volley
