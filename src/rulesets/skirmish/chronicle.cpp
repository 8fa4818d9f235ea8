#include "rulesets/skirmish/chronicle.hpp"

namespace volley::skirmish {
namespace {

constexpr std::size_t account_columns = 68;

std::string words_for(const Nerve& nerve) {
  return nerve.exempt == Exempt::led ? " led" : nerve.tags.has(ResponseTag::bugle) ? " bugle" : "";
}

std::string words_for(const ModifierRows& table, const TagCounts& counts) {
  std::string words;
  for (std::size_t place = 0; place < table.rows().size(); ++place) {
    const ModifierRows::Row& row = table.rows()[place];
    if (counts[place] > 0) {
      words += row.most > 0 ? fmt::format(" {}={}", row.word, counts[place]) : ' ' + row.word;
    }
  }
  return words;
}

}  // namespace

void Script::shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& /*result*/) {
  commands_->push_back(fmt::format("fire {} {} vs {}{}{}", name(aim.firer), shot.range, name(aim.target),
                                   words_for(game_->book().get<FireTables>().target, shot.cover.counts),
                                   words_for(nerve)));
}

void Script::move(const Move& move) {
  commands_->push_back(fmt::format("{} {}{}{}{}", move.enemy ? "charge" : "move", name(move.man),
                                   move.running ? " running" : "", words_for(move.nerve),
                                   move.enemy ? " vs " + name(*move.enemy) : ""));
}

void Script::action(int man, Action action) { commands_->push_back(fmt::format("{} {}", name_of(action), name(man))); }

void Script::melee(Pair pair, const MeleeResult& /*result*/) {
  commands_->push_back(fmt::format("melee {} {}", name(pair.attacker), name(pair.defender)));
}

void Script::witnesses(const std::vector<int>& men) {
  std::string& command = commands_->emplace_back(men.empty() ? "witness nobody" : "witness");
  for (const int man : men) {
    command.append(" ").append(name(man));
  }
}

void Script::withdrawal(const std::vector<int>& squads) {
  std::string& command = commands_->emplace_back("withdraw");
  for (const int squad : squads) {
    command.append(" ").append(game_->squads[squad].name);
  }
}

void Account::add(const std::string& sentence) {
  if (turns_.empty() || turns_.back().first != game_->turn) {
    turns_.emplace_back(game_->turn, sentence);
  } else {
    turns_.back().second.append(" ").append(sentence);
  }
}

void Account::blow(int by, int man, Harm harm, const std::string& how) {
  if (harm < Harm::wounded) {
    return;
  }
  const Man& victim = game_->men[man];
  add(fmt::format("{} {} {} {}.{}", game_->men[by].name, harm == Harm::killed ? "kills" : "wounds", victim.name, how,
                  harm == Harm::killed && victim.rank == Rank::nco ? " His squad falls back." : ""));
}

void Account::shot(const Aim& aim, const Shot& shot, const Nerve& /*nerve*/, const FireResult& result) {
  blow(aim.firer, aim.target, result.harm, fmt::format("at {}\"", shot.range));
}

void Account::melee(Pair pair, const MeleeResult& result) {
  const bool won = result.loser == Loser::defender;
  blow(won ? pair.attacker : pair.defender, won ? pair.defender : pair.attacker, result.harm, "hand to hand");
}

void Account::witnesses(const std::vector<int>& men) {
  if (!men.empty()) {
    add(fmt::format("The officer's death drives back {}.", counted(std::ssize(men), "man", "men")));
  }
}

void Account::withdrawal(const std::vector<int>& squads) { add(tell_withdrawal(*game_, squads)); }

std::string Account::text() const {
  std::string lines;
  for (const auto& [turn, events] : turns_) {
    std::string margin = fmt::format("Turn {}", turn);
    for (const std::string& line : wrap(events, account_columns)) {
      lines += fmt::format("\n  {:8} {}", std::exchange(margin, ""), line);
    }
  }
  return lines;
}

void Instructions::shot(const Aim& aim, const Shot& /*shot*/, const Nerve& /*nerve*/, const FireResult& result) {
  const std::string& firer = game_->men[aim.firer].name;
  const std::string& target = game_->men[aim.target].name;
  story_.add(
      result.hit()
          ? fmt::format("{} hits {}, who {}.{}", firer, target, tell(result.harm), tell_death(*game_, aim.target))
          : fmt::format("{} misses {}{}.", firer, target, result.cowers ? ", who cowers next turn" : ""));
}

void Instructions::move(const Move& move) {
  const Man& man = game_->men[move.man];
  if (!move.passed) {
    tell_failure(man, story_);
  } else if (move.enemy) {
    const std::string whom = game_->men[*move.enemy].name + (move.running ? " at a run" : "");
    story_.add(man.name, "charges " + whom, "charge " + whom);
  } else {
    story_.add(man.name, fmt::format("advances {}\"", move.inches), fmt::format("advance {}\"", move.inches));
  }
}

}  // namespace volley::skirmish
