#include "rulesets/skirmish/verbs/words.hpp"

#include <algorithm>

namespace volley::skirmish {
namespace {

/// Adds what the table shows to what is known of a man. The exempt leave the rest unread.
Nerve read_surroundings(const Rulebook& book, Words& words, Nerve nerve) {
  if (nerve.exempt == Exempt::no && words.has(word::led)) {
    nerve.exempt = Exempt::led;
  }
  if (nerve.exempt == Exempt::no) {
    nerve.tags = words.tags(book.get<MoraleTables>().modifiers);
    nerve.umpire = words.umpire();
  }
  return nerve;
}

}  // namespace

Number word::wounds(const Rulebook& book) {
  return {"wounds", "the wounds he has already", 0, book.get<MenTables>().fatal_wounds - 1};
}

Number word::endurance(const Rulebook& book) {
  return {"endurance", "the points he has left", 0, book.get<MenTables>().full_endurance};
}

std::optional<int> read_endurance(const Rulebook& book, Words& words) {
  const std::optional<int> points = words.number(word::endurance(book));
  if (!words.has(word::exhausted)) {
    return points;
  }
  if (points > 0) {
    refuse(R"("exhausted" and "endurance={}" cannot both hold: an exhausted man has none. Give one of them.)", *points);
  }
  return 0;
}

Body read_body(const Rulebook& book, Words& words) {
  Body body = {.wounds = words.number(word::wounds(book)).value_or(0)};
  body.shrug = body.wounds == 0 && words.has(word::ox);
  return body;
}

void response_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<MoraleTables>();
  if (!words.in_game()) {
    words.add(word::endurance(book)).add(word::exhausted).add(word::officer).add(word::nco);
  }
  words.add(word::led, formatted("within {}\"", tables.led_within)).add(tables.modifiers).umpire("his response test");
}

Nerve read_nerve(const Rulebook& book, Words& words, Exempt exempt) {
  const int endurance = read_endurance(book, words).value_or(book.get<MenTables>().full_endurance);
  if (exempt == Exempt::no && words.has(word::officer)) {
    exempt = Exempt::officer;
  } else if (exempt == Exempt::no && words.has(word::nco)) {
    exempt = Exempt::nco;
  }
  const Nerve nerve = read_surroundings(book, words, {endurance, exempt});
  if (nerve.exempt != Exempt::no) {
    words.idle(word::endurance(book).name);
    words.idle(word::exhausted.name);
  }
  return nerve;
}

Nerve read_nerve(const Skirmish& game, Arguments& args, Words& words, UnitId id, bool to_attack) {
  const Man& man = game.units[id];
  const Nerve nerve = read_surroundings(game.book(), words, man.nerve(to_attack));
  const auto is_comrade = [&](UnitId other) { return !game.are_enemies(id, other) && game.on_table(other); };
  const auto leads = [&](UnitId other) { return is_comrade(other) && game.units[other].rank != Rank::soldier; };
  const auto has_bugle = [&](UnitId other) { return is_comrade(other) && game.units[other].bugle; };
  if (nerve.exempt == Exempt::led && std::ranges::none_of(game.units.ids(), leads)) {
    args.forbid_unless_forced("{} is not led: his side has no officer or NCO on the table.", man.name);
  }
  if (nerve.tags.has(ResponseTag::bugle) && std::ranges::none_of(game.units.ids(), has_bugle)) {
    args.forbid_unless_forced("{} hears no bugle: his side has no officer with one on the table.", man.name);
  }
  return nerve;
}

}  // namespace volley::skirmish
