#include "rulesets/skirmish/solo/chronicle.hpp"

#include <utility>

namespace volley::skirmish {
namespace {

std::string words_for(const Nerve& nerve) {
  return nerve.exempt == Exempt::led ? " led" : nerve.tags.has(ResponseTag::bugle) ? " bugle" : "";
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

void Script::shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& /*result*/) {
  commands_->push_back(formatted("fire {} {} vs {}{}{}", name(aim.firer), shot.range, name(aim.target),
                                 words_for(game_->book().get<FireTables>().target, shot.cover.counts),
                                 words_for(nerve)));
}

void Script::move(const Move& move) {
  commands_->push_back(formatted("{} {}{}{}{}", move.enemy ? "charge" : "move", name(move.man),
                                 move.running ? " running" : "", words_for(move.nerve),
                                 move.enemy ? " vs " + name(*move.enemy) : ""));
}

void Script::action(int man, Drill action) { commands_->push_back(formatted("{} {}", name_of(action), name(man))); }

void Script::melee(Pair pair, const MeleeResult& /*result*/) {
  commands_->push_back(formatted("melee {} {}", name(pair.attacker), name(pair.defender)));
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

void Account::add(Narrative::Kind kind, std::string sentence) {
  if (std::exchange(last_turn_told_, game_->turn) != game_->turn) {
    told_.line();
    sentence = formatted("Turn {}: {}", game_->turn, sentence);
  }
  told_.add(kind, Narrative::Audience::all, std::move(sentence));
}

void Account::blow(int by, int man, Harm harm, const std::string& how) {
  if (harm < Harm::wounded) {
    return;
  }
  add(kind_of(harm), formatted("{} {} {} {}.", game_->men[by].name, harm == Harm::killed ? "kills" : "wounds",
                               game_->men[man].name, how));
  if (shakes_squad(*game_, man)) {
    told_.decisive("{}'s squad falls back.", game_->men[man].name);
  }
}

void Account::shot(const Aim& aim, const Shot& shot, const Nerve& /*nerve*/, const FireResult& result) {
  blow(aim.firer, aim.target, result.harm, formatted("at {}\"", shot.range));
}

void Account::melee(Pair pair, const MeleeResult& result) {
  const bool won = result.loser == Loser::defender;
  blow(won ? pair.attacker : pair.defender, won ? pair.defender : pair.attacker, result.harm, "hand to hand");
}

void Account::witnesses(const std::vector<int>& men) {
  if (!men.empty()) {
    add(Narrative::Kind::decisive,
        formatted("The officer's death drives back {}.", counted(std::ssize(men), "man", "men")));
  }
}

void Account::withdrawal(const std::vector<int>& squads) {
  add(Narrative::Kind::decisive, tell_withdrawal(*game_, squads));
}

void Instructions::shot(const Aim& aim, const Shot& /*shot*/, const Nerve& /*nerve*/, const FireResult& result) {
  const std::string& firer = game_->men[aim.firer].name;
  const std::string& target = game_->men[aim.target].name;
  if (!result.hit()) {
    told_.fact("{} misses {}{}.", firer, target, result.cowers ? ", who cowers next turn" : "");
    return;
  }
  told_.add(kind_of(result.harm), Narrative::Audience::all,
            formatted("{} hits {}, who {}.", firer, target, tell(result.harm)));
  tell_nco_death(*game_, aim.target, told_);
}

void Instructions::move(const Move& move) {
  const Man& man = game_->men[move.man];
  if (!move.passed) {
    tell_failure(man, moves_);
  } else if (move.enemy) {
    const std::string whom = game_->men[*move.enemy].name + (move.running ? " at a run" : "");
    moves_.add(man.name, "charges " + whom, "charge " + whom);
  } else {
    moves_.add(man.name, formatted("advances {}\"", move.inches), formatted("advance {}\"", move.inches));
  }
}

Narrative Instructions::narrative() const {
  Narrative told = told_;
  told.fact("{}", moves_.text()).routine("{}", actions_.text());
  return told;
}

}  // namespace volley::skirmish
