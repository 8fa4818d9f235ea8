#include "solo/foresight.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "volley/dice/roller.hpp"
#include "volley/solo/opponent.hpp"

namespace volley {
namespace {

// Effort is counted and not timed, so that a seed gives the same game on every machine.

/// For one choice of stance, in units' choices within play-outs.
constexpr std::int64_t stance_effort = 90'000;
constexpr int most_play_outs = 64;
constexpr int turns_ahead = 16;
/// After so many turns, a side does not wait for an enemy who is still out of reach.
constexpr int patient_turns = 10;
/// For one target, in units copied.
constexpr int blow_effort = 1'000;
constexpr int most_samples = 40;
constexpr int fewest_samples = 4;
/// A win is worth this much, beside a difference in strength of up to 1.
constexpr double victory = 0.5;

struct Mean {
  double sum = 0;
  double squares = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    squares += value * value;
    ++count;
  }
  [[nodiscard]] double value() const { return sum / count; }
  [[nodiscard]] double error() const {
    return std::sqrt(std::max(0.0, (squares / count) - (value() * value())) / count);
  }
};

}  // namespace

/// A copy of the game, with all that is needed to play on in it.
class Foresight::Trial {
 public:
  Trial(const Tactician& tactician, const Game& start, const Briefing& briefing, std::uint64_t seed)
      : game_(start.copy()),
        generator_(Generator::seeded(seed)),
        opponent_(tactician, {*game_, dice_, minutes_, briefing}) {}

  [[nodiscard]] const Game& game() const { return *game_; }
  Opponent& opponent() { return opponent_; }
  [[nodiscard]] Staff& staff() const { return opponent_.staff(); }

  [[nodiscard]] double lead(SideId side) const {
    const double margin = staff().strength(side) - staff().strength(opponent_of(side));
    const std::optional<SideId> winner = staff().winner();
    if (!winner) {
      return margin;
    }
    return winner == side ? margin + victory : margin - victory;
  }

 private:
  std::unique_ptr<Game> game_;
  Generator generator_;
  Roller dice_{generator_};
  Minutes minutes_{dice_};
  Opponent opponent_;
};

Foresight::Foresight(const Tactician& tactician, const Sitting& sitting, SideId side, int units, std::int64_t count)
    : tactician_(&tactician),
      sitting_(sitting),
      side_(side),
      units_(units),
      seed_(static_cast<std::uint64_t>(count) << 16U) {}

bool Foresight::is_quick_enough(int units) { return units * fewest_samples <= blow_effort; }

void Foresight::look_ahead() {
  for (const SideId each : {first_side, second_side}) {
    both_.orders[index_of(each)].words = sitting_.briefing.of(each).words;
  }
  const Trial trial(*tactician_, sitting_.game, both_, seed_);
  trial.staff().forget_secrets(side_);
  seen_ = trial.game().copy();
  seen_->sightings.clear();
}

bool Foresight::waits_in_vain() const {
  constexpr int turns = 3;
  Briefing standing = both_;
  for (SideOrders& orders : standing.orders) {
    orders.stance = Stance::hold;
  }
  Trial trial(*tactician_, *seen_, standing, seed_);
  if (trial.staff().turn() <= patient_turns) {
    return false;
  }
  const auto strengths = [&] {
    return std::pair(trial.staff().strength(first_side), trial.staff().strength(second_side));
  };
  const std::pair before = strengths();
  trial.opponent().play_turns(turns, stance_effort);
  const std::pair after = strengths();
  return after.first >= before.first && after.second >= before.second;
}

Stance Foresight::best_stance() {
  struct Candidate {
    Stance stance;
    Mean lead{};
  };
  look_ahead();
  std::vector<Candidate> left = {
      {Stance::usual}, {Stance::hold}, {Stance::bombard}, {Stance::advance}, {Stance::charge}};
  if (waits_in_vain()) {
    left = {{Stance::advance}, {Stance::charge}};
  }
  const int stages = static_cast<int>(left.size()) - 1;
  std::int64_t effort = 0;
  int round = 0;
  // All meet the same dice, and after each stage the worst drops out.
  for (int stage = 1; stage <= stages; ++stage) {
    for (; effort < stance_effort * stage / stages && round < most_play_outs * stage / stages; ++round) {
      for (Candidate& each : left) {
        both_.orders[index_of(side_)].stance = each.stance;
        Trial trial(*tactician_, *seen_, both_, seed_ + round);
        const int turns = std::min(turns_ahead, trial.staff().most_turns());
        trial.opponent().play_turns(turns, stance_effort / (stages + 1));
        effort += trial.opponent().choices();
        each.lead.add(trial.lead(side_));
      }
    }
    std::ranges::stable_sort(left, std::greater(), [](const Candidate& each) { return each.lead.value(); });
    left.pop_back();
  }
  return left[0].stance;
}

std::optional<Intent> Foresight::best_blow(UnitId unit, std::span<const UnitId> shots,
                                           std::span<const UnitId> charges) {
  if (shots.size() < 2 && charges.empty()) {
    return std::nullopt;
  }
  look_ahead();
  const Trial before(*tactician_, *seen_, both_, seed_);
  const double lead = before.lead(side_);
  const int samples = std::min(most_samples, blow_effort / units_);
  std::optional<Intent> best;
  double most = 0;
  const auto weigh = [&](const Intent& intent) {
    Mean gain;
    for (int sample = 0; sample < samples; ++sample) {
      const Trial trial(*tactician_, *seen_, both_, seed_ + sample);
      if (trial.staff().pursue(unit, intent) != Done::acted) {
        return;
      }
      if (intent.aim == Intent::Aim::charge) {
        trial.staff().follow_through(unit);
      }
      gain.add(trial.lead(side_) - lead);
    }
    const double worth = gain.value() - (intent.aim == Intent::Aim::charge ? gain.error() : 0);
    if (worth > most) {
      most = worth;
      best = intent;
    }
  };
  for (const UnitId foe : shots) {
    weigh({Intent::Aim::fire, foe});
  }
  for (const UnitId foe : charges) {
    weigh({Intent::Aim::charge, foe});
  }
  return best;
}

}  // namespace volley
