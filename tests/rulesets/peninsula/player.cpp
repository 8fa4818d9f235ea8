// Random play at the umpire's desk. The clock stays paused, so that a game does not hang on when it is played.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {
namespace {

class Whims {
 public:
  Whims(const Campaign& campaign, Generator& generator) : campaign_(&campaign), generator_(&generator) {}

  /// Fills each `$x` of a pattern with a name or a number.
  std::string fill(std::string_view pattern) {
    std::string line;
    for (std::size_t place = 0; place < pattern.size(); ++place) {
      line += pattern[place] == '$' ? word(pattern[++place]) : std::string(1, pattern[place]);
    }
    return line;
  }

  const auto& any(const auto& list) { return test::one_of(*generator_, list); }

 private:
  template <class Item>
  std::string name_among(const std::vector<Item>& items) {
    return items.empty() ? short_name(Label{Item::kind, 1}) : short_name(any(items));
  }

  std::string word(char letter) {
    switch (letter) {
      case 't':
        return name_among(campaign_->tables);
      case 'm':
        return name_among(campaign_->dispatches);
      case 'a':
        return name_among(campaign_->ambushes);
      case 'w':
        return name_among(campaign_->waits);
      case 'v':
        return name_among(campaign_->voyages);
      case 'k':
        return name_among(campaign_->tokens);
      case 'c':
        return any(campaign_->commands).name;
      case 'h':
        return std::string(any(named("corunna", "cadiz", "oporto", "lisbon")));
      case 'N':
        return std::string(any(names_of<Nation>));
      default:
        return std::to_string(1 + generator_->below(4));
    }
  }

  const Campaign* campaign_;
  Generator* generator_;
};

std::string random_command(const Game& game, Generator& generator) {
  static constexpr auto patterns =
      named("dispatch $c $c via=$t,$t Come at once", "dispatch $c $c", "deliver", "deliver $m", "dispatches $c", "due",
            "clock +$n", "clock +12", "next", "next $t", "hide $t woods", "hide $t hills guerrillas=$n", "ambush $a",
            "ambush $t", "recall $a", "recall $k", "occupy $t", "vacate $t", "send $t $t guerrillas=$n",
            "send $t guerrillas=1", "send $t $t gendarmes=1", "token $t $N units=$n", "token $t $N cavalry zone=B",
            "mountains $c", "mountains $t guerrillas=1", "return", "return $t", "return $w $t guerrillas=1",
            "return $c", "sail $h $h stands=$n minutes=15", "land", "land $v", "divert $v $h minutes=5", "lost $N",
            "lost $N militia=$n", "lost $k", "lost $t guerrillas=$n", "lost $t gendarmes=1", "set $m due=+5",
            "set $w due=0", "morale $N line", "dispatch $c $c,$c via=$t Hold on", "forward $m $c via=$t", "slip $m");
  Whims whims(static_cast<const Campaign&>(game), generator);
  if (generator.below(250) == 0) {
    return std::string(whims.any(named("fall madrid", "fall lisbon", "end")));
  }
  const std::string line = whims.fill(whims.any(patterns));
  return generator.below(15) == 0 ? line + " --force" : line;
}

std::array<std::string, 2> secret_pair(const Game& game, Generator& generator) {
  using Pair = std::array<std::string_view, 2>;
  static constexpr auto pairs = std::to_array<Pair>({
      {"dispatch soult ney via=$t Attack --dice 1 --roll-rest", "dispatch victor joseph via=$t Retire --dice 99,3"},
      {"dispatch cuesta wellesley Come at once", ""},
      {"dispatch guerrillas=$n", ""},
      {"dispatch soult all via=$t Attack", ""},
      {"forward $m $c via=$t --force", ""},
      {"deliver $m --force", ""},
      {"hide $t woods site=ford --force", ""},
      {"ambush $a", ""},
      {"ambush gendarmes=$n", ""},
      {"recall $a", ""},
      {"recall $k", ""},
      {"occupy $t --force", ""},
      {"vacate $t --force", ""},
      {"send $t $t gendarmes=1 --force", ""},
      {"send $t $t guerrillas=1 --force", ""},
      {"token $t french zone=B --force", "token $t british cavalry hold --force"},
      {"token $t $N --force", ""},
      {"next $t", "next"},
      {"next $t", ""},
      {"mountains cuesta --force", ""},
      {"mountains $t guerrillas=$n --force", ""},
      {"return $w $t --force", ""},
      {"sail $h $h stands=$n minutes=15 --force", ""},
      {"land --force", ""},
      {"divert $v $h minutes=5 --force", ""},
      {"lost $t french", "lost french"},
      {"lost $t british militia=1", "lost spanish militia=1"},
      {"lost $t gendarmes=1 --force", "lost $t gendarmes=1 --force"},
      {"lost $t guerrillas=2 --force", "lost $t guerrillas=2 --force"},
      {"set $t french=yes gendarmes=$n guerrillas=$n", ""},
      {"set $t french=no", ""},
      {"set ships=$n off-table=$n", ""},
      {"set $m captured=yes", ""},
      {"set $w due=+5", ""},
      {"set $v stands=$n", ""},
      {"set $k zone=C", ""},
  });
  Whims whims(static_cast<const Campaign&>(game), generator);
  const Pair& pair = whims.any(pairs);
  return {whims.fill(pair[0]), whims.fill(pair[1])};
}

std::string message_line(const Game& game, Generator& generator) {
  static constexpr auto patterns =
      named("dispatch $c $c via=$t", "dispatch from $c to $c delay=$n via=$t", "dispatch la romana wellesley",
            "dispatch soult latour maubourg via=$t -$n", "dispatch cuesta $c", "dispatch cuesta wellesley,la romana",
            "forward $m $c via=$t");
  Whims whims(static_cast<const Campaign&>(game), generator);
  return whims.fill(whims.any(patterns));
}

/// Every guerrilla stand, wherever it is.
int guerrillas_of(const Campaign& campaign) {
  int stands = campaign.off_table;
  for (const Table& table : campaign.tables) {
    stands += table.guerrillas + campaign.in_ambush(table);
  }
  for (const Wait& wait : campaign.waits) {
    stands += wait.guerrillas;
  }
  return stands;
}

void audit_dispatches(const Campaign& before, const Campaign& after) {
  REQUIRE_GE(after.dispatches.size(), before.dispatches.size());
  for (std::size_t index = 0; index < before.dispatches.size(); ++index) {
    CHECK((!before.dispatches[index].delivered || after.dispatches[index].delivered));
    CHECK_EQ(before.dispatches[index].captured, after.dispatches[index].captured);
  }
  if (!after.dispatches.empty() && after.dispatches.back().captured) {
    CHECK(after.command(after.dispatches.back().from).nation == Nation::french);
  }
}

void audit(const Game& earlier, const Game& later) {
  const auto& before = static_cast<const Campaign&>(earlier);
  const auto& after = static_cast<const Campaign&>(later);
  // Guerrillas always come back. A forced command may bring more than there were.
  CHECK_GE(guerrillas_of(after), guerrillas_of(before));
  CHECK_GE(after.clock.last(), before.clock.last());
  CHECK_GE(after.points(Side::allies), before.points(Side::allies));
  CHECK_GE(after.points(Side::french), before.points(Side::french));
  CHECK((after.off_table >= 0 && after.ships_free() <= after.ships));
  CHECK(std::ranges::all_of(after.tables, [](const Table& table) {
    return table.gendarmes >= 0 && table.stalled >= 0 && table.stalled <= table.guerrillas;
  }));
  CHECK(std::ranges::all_of(after.tokens, [](const TokenForce& force) { return force.units > 0; }));
  CHECK(std::ranges::all_of(after.waits, [&](const Wait& wait) {
    return (wait.guerrillas > 0) == (wait.command == after.guerrilla_leader);
  }));
  CHECK(std::ranges::all_of(after.ambushes, [](const Ambush& ambush) { return ambush.guerrillas > 0; }));
  audit_dispatches(before, after);
}

const bool entered = test::enter({"peninsula", random_command, audit, secret_pair, message_line});

}  // namespace
}  // namespace volley::peninsula
