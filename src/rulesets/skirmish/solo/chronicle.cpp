#include "rulesets/skirmish/solo/chronicle.hpp"

namespace volley::skirmish {
namespace {

std::string words_for(const Nerve& nerve) {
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

void Script::action(UnitId man, Drill action) { commands_->push_back(formatted("{} {}", name_of(action), name(man))); }

void Script::melee(Pair pair, const MeleeResult& /*result*/) {
  commands_->push_back(formatted("melee {} {}", name(pair.attacker), name(pair.defender)));
}

void Script::witnesses(const std::vector<UnitId>& men) {
  std::string& command = commands_->emplace_back(men.empty() ? "witness nobody" : "witness");
  for (const UnitId man : men) {
    command.append(" ").append(name(man));
  }
}

void Script::withdrawal(const std::vector<GroupId>& squads) {
  std::string& command = commands_->emplace_back("withdraw");
  for (const GroupId squad : squads) {
    command.append(" ").append(game_->groups[squad].typed());
  }
}

std::string ShortAccount::dated(std::string sentence) {
  if (last_turn_told_ == game_->turn) {
    return sentence;
  }
  last_turn_told_ = game_->turn;
  told_.line();
  return formatted("Turn {}: {}", game_->turn, sentence);
}

void ShortAccount::blow(UnitId by, UnitId man, Harm harm, const std::string& how) {
  if (harm < Harm::wounded) {
    return;
  }
  const std::string_view does = harm == Harm::killed ? "kills" : "wounds";
  tell_harm(harm, dated(formatted("{} {} {} {}.", game_->units[by].name, does, game_->units[man].name, how)), told_);
  if (shakes_squad(*game_, man)) {
    told_.decisive("{}'s squad falls back.", game_->units[man].name);
  }
}

void ShortAccount::shot(const Aim& aim, const Shot& shot, const Nerve& /*nerve*/, const FireResult& result) {
  blow(aim.firer, aim.target, result.harm, formatted("at {}\"", shot.range));
}

void ShortAccount::melee(Pair pair, const MeleeResult& result) {
  const UnitId loser = pair.beaten(result.loser);
  blow(pair.other_than(loser), loser, result.harm, "hand to hand");
}

void ShortAccount::witnesses(const std::vector<UnitId>& men) {
  if (!men.empty()) {
    told_.decisive("{}",
                   dated(formatted("The officer's death drives back {}.", counted(std::ssize(men), "man", "men"))));
  }
}

void ShortAccount::withdrawal(const std::vector<GroupId>& squads) {
  told_.decisive("{}", dated(tell_withdrawal(*game_, squads)));
}

void Instructions::shot(const Aim& aim, const Shot& /*shot*/, const Nerve& /*nerve*/, const FireResult& result) {
  const std::string& firer = game_->units[aim.firer].name;
  const std::string& target = game_->units[aim.target].name;
  if (!result.hit()) {
    told_.fact("{} misses {}{}.", firer, target, result.cowers ? ", who cowers next turn" : "");
    return;
  }
  tell_harm(result.harm, formatted("{} hits {}, who {}.", firer, target, harm_phrases[result.harm]), told_);
  tell_nco_death(*game_, aim.target, told_);
}

void Instructions::move(const Move& move) {
  const Man& man = game_->units[move.man];
  if (!move.passed) {
    tell_failure(man, moves_);
  } else if (move.enemy) {
    const std::string whom = game_->units[*move.enemy].name + (move.running ? " at a run" : "");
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
