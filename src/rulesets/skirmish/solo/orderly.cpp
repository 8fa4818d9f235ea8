#include "rulesets/skirmish/solo/orderly.hpp"

#include <algorithm>
#include <tuple>

#include "volley/game/story.hpp"

namespace volley::skirmish {
namespace {

std::string_view word_for(const Nerve& nerve) {
  if (nerve.exempt == Exempt::led) {
    return " led";
  }
  return nerve.tags.has(ResponseTag::bugle) ? " bugle" : "";
}

std::string words_for(const ModifierRows& table, const TagCounts& counts) {
  std::string words;
  for (std::size_t place = 0; place < table.rows().size(); ++place) {
    const ModifierRows::Row& row = table.rows()[place];
    if (counts[place] > 0) {
      words += row.most > 0 ? formatted(" {}={}", row.word, counts[place]) : ' ' + row.word;
    }
  }
  return words;
}

}  // namespace

void Orderly::initiative() {
  do_initiative(*game_, *dice_, minutes_->type([] { return "initiative"; }));
}

void Orderly::fire(const Aim& aim, const Shot& shot, const Nerve& nerve) {
  Narrative& told = minutes_->type([&] {
    return formatted("fire {} {} {}{}{}", typed(aim.firer), typed(aim.target), shot.range,
                     words_for(game_->book().get<FireTables>().target, shot.cover.counts), word_for(nerve));
  });
  do_fire(*game_, aim, shot, nerve, *dice_, told);
}

void Orderly::charge(const Mover& man, const Stride& stride) {
  Narrative& told = minutes_->type([&] {
    return formatted("charge {} {}{}{} vs {}", typed(man.id), *stride.inches, stride.running ? " running" : "",
                     word_for(man.nerve), typed(*stride.enemy));
  });
  do_move(*game_, {&man, 1}, stride, *dice_, told);
}

void Orderly::melee(Pair pair) {
  Narrative& told =
      minutes_->type([&] { return formatted("melee {} {}", typed(pair.attacker), typed(pair.defender)); });
  do_melee(*game_, pair, *dice_, told);
}

void Orderly::witness(const std::vector<UnitId>& men) {
  Narrative& told = minutes_->type([&] { return men.empty() ? "witness nobody" : command_for("witness", men); });
  do_witness(*game_, men, *dice_, told);
}

void Orderly::next() {
  do_next(*game_, *dice_, minutes_->type([] { return "next"; }));
}

void Orderly::send() {
  send_walkers();
  for (const Drill action : all_of<Drill>) {
    if (std::vector<UnitId>& men = drills_[action]; !men.empty()) {
      do_drill(*game_, men, action, minutes_->type([&] { return command_for(name_of(action), men); }));
      men.clear();
    }
  }
  if (!leavers_.empty()) {
    Narrative& told = minutes_->type([&] {
      std::string line = "withdraw";
      for (const GroupId squad : leavers_) {
        line += ' ' + game_->groups[squad].typed();
      }
      return line;
    });
    do_withdraw(*game_, leavers_, *dice_, told);
    leavers_.clear();
  }
}

void Orderly::send_walkers() {
  // Leaders go with the led, since neither test.
  const auto kind = [](const Walker& each) {
    return std::tuple(each.inches, each.man.nerve.exempt == Exempt::no, each.man.nerve.tags.has(ResponseTag::bugle));
  };
  std::ranges::sort(walkers_, {}, [&](const Walker& each) { return std::pair(kind(each), each.man.id); });
  for (std::size_t place = 0; place < walkers_.size(); ++place) {
    party_.push_back(walkers_[place].man);
    if (place + 1 == walkers_.size() || kind(walkers_[place + 1]) != kind(walkers_[place])) {
      walk(party_, walkers_[place].inches);
      party_.clear();
    }
  }
  walkers_.clear();
}

void Orderly::walk(std::span<const Mover> men, Inches inches) {
  Narrative& told = minutes_->type([&] {
    std::string line = "move";
    std::string_view word;
    for (const Mover& man : men) {
      line += ' ' + typed(man.id);
      word = word.empty() ? word_for(man.nerve) : word;
    }
    return formatted("{} {}{}", line, inches, word);
  });
  do_move(*game_, men, {inches}, *dice_, told);
  if (told.is_mute()) {
    return;
  }
  std::vector<std::string> moved;
  for (const Mover& man : men) {
    if (game_->units[man.id].doings.activity == Activity::moved) {
      moved.push_back(game_->units[man.id].handle());
    }
  }
  if (!moved.empty()) {
    told.routine("Move {} {}\" forward.", listed(in_runs(moved)), inches);
  }
}

std::string Orderly::command_for(std::string_view verb, std::span<const UnitId> men) const {
  std::string line(verb);
  for (const UnitId id : men) {
    line += ' ' + typed(id);
  }
  return line;
}

}  // namespace volley::skirmish
