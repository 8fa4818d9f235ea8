#include "rulesets/skirmish/solo/chronicle.hpp"

#include "rulesets/skirmish/game/tale.hpp"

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

void Retelling::shot(const Aim& aim, const Shot& shot, const Nerve& /*nerve*/, const FireResult& result) {
  if (kept_) {
    retell_shot(*game_, aim, shot.range, result, tale_);
  }
}

void Retelling::move(const Move& move) {
  if (kept_ && move.passed && move.enemy) {
    retell_charge(*game_, {move.man}, *move.enemy, tale_);
  }
}

void Retelling::melee(Pair pair, const MeleeResult& result) {
  if (kept_) {
    retell_melee(*game_, pair, result, tale_);
  }
}

void Retelling::witnesses(const std::vector<UnitId>& men) {
  if (kept_) {
    retell_witnesses(*game_, men, tale_);
  }
}

void Retelling::withdrawal(const std::vector<GroupId>& squads) {
  if (kept_) {
    retell_withdrawal(*game_, squads, tale_);
  }
}

void Retelling::next_turn() {
  if (kept_) {
    tale_.end_turn(game_->overview().progress());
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
  told_.routine("{}", dated(formatted("{} {} {} {}.", game_->units[by].name, does, game_->units[man].name, how)));
  if (shakes_squad(*game_, man)) {
    told_.routine("{}'s squad falls back.", game_->units[man].name);
  }
}

void ShortAccount::shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) {
  Retelling::shot(aim, shot, nerve, result);
  blow(aim.firer, aim.target, result.harm, formatted("at {}\"", shot.range));
}

void ShortAccount::melee(Pair pair, const MeleeResult& result) {
  Retelling::melee(pair, result);
  const UnitId loser = pair.beaten(result.loser);
  blow(pair.other_than(loser), loser, result.harm, "hand to hand");
}

void ShortAccount::witnesses(const std::vector<UnitId>& men) {
  Retelling::witnesses(men);
  if (!men.empty()) {
    told_.routine("{}",
                  dated(formatted("The officer's death drives back {}.", counted(std::ssize(men), "man", "men"))));
  }
}

void ShortAccount::withdrawal(const std::vector<GroupId>& squads) {
  Retelling::withdrawal(squads);
  told_.routine("{}", dated(tell_withdrawal(*game_, squads)));
}

void Instructions::shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) {
  Retelling::shot(aim, shot, nerve, result);
  const std::string& firer = game_->units[aim.firer].name;
  const std::string& target = game_->units[aim.target].name;
  if (!result.hit()) {
    told_.routine("{} misses {}{}.", firer, target, result.cowers ? ", who cowers next turn" : "");
    return;
  }
  told_.routine("{} hits {}, who {}.", firer, target, harm_phrases[result.harm]);
  tell_nco_death(*game_, aim.target, told_);
}

void Instructions::move(const Move& move) {
  Retelling::move(move);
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

void Instructions::withdrawal(const std::vector<GroupId>& squads) {
  Retelling::withdrawal(squads);
  told_.routine("{}", tell_withdrawal(*game_, squads));
}

Narrative Instructions::narrative() const {
  Narrative told = told_;
  told.routine("{}", moves_.text()).routine("{}", actions_.text());
  return told;
}

}  // namespace volley::skirmish
