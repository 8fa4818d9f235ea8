// Fire and melee between the men of a saved game.

#include <algorithm>
#include <map>

#include "rulesets/skirmish/rules/limits.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr Text bystander = {"bystander", "a man within an inch of the target, as bystander=f3; else the man he fights"};

struct Aimed {
  int firer = 0;
  int target = 0;
  /// The first of these who still lives is the bystander.
  std::vector<int> near;
  Shot shot;
  Nerve nerve;
};

/// The shots of one command.
struct Volley {
  std::vector<Aimed> shots;
  /// For each man who may be hit, the place of the last shot that could do it.
  std::map<int, std::size_t> last_at;
  /// Of officers, before the first shot.
  std::size_t fallen = 0;
};

/// Of all the shots of one command.
struct Toll {
  Harm worst = Harm::none;
  Stray stray = Stray::none;
  bool cowers = false;
  int hits = 0;
  int killed = 0;
  /// The men who have been hit, while more shots are to come their way.
  std::map<int, Body> hurt{};

  auto operator<=>(const Toll&) const = default;
};

void toll_fields(const Toll& toll, Record& record) {
  record.add("hit", toll.hits > 0);
  record.add("harm", toll.worst);
  record.add("bystander", toll.stray);
  record.add("cowers", toll.cowers);
  record.add("hits", toll.hits);
  record.add("killed", toll.killed);
}

void fire_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  words.unit("the man or squad that shoots").range().choice<Weapon>("his weapon, which the game knows");
  words.add(wounds_word(book)).add(tables.firer).umpire("the shot");
  surroundings_words(book, words.other().unit("the man or squad shot at").add(tables.target).add(bystander));
}

std::optional<int> read_bystander(const Skirmish& game, Arguments& args, const Party& firers, const Party& targets) {
  const std::optional<std::string> typed = args.other.text(bystander);
  if (!typed) {
    return std::nullopt;
  }
  const int id = game.man_named(*typed);
  if (firers.men.size() > 1 || targets.men.size() > 1) {
    refuse("A bystander goes with one man's shot at one man. Enter that shot by itself.");
  }
  if (id == firers.men[0] || id == targets.men[0]) {
    refuse("The bystander must be a third man, not {}.", game.men[id].name);
  }
  check_man(game, args, id, absent(game, id));
  return id;
}

Aimed read_shot(const Skirmish& game, Arguments& args, const Aim& aim) {
  const auto& tables = game.book().get<FireTables>();
  const Man& firer = game.men[aim.firer];
  if (aim.firer == aim.target) {
    refuse("{} is named on both sides. Name an enemy after \"vs\".", firer.name);
  }
  check_enemies(game, args, aim.firer, aim.target);
  Shot shot = shot_by(firer, args.own.required_range());
  if (args.own.choice<Weapon>().value_or(shot.weapon) != shot.weapon) {
    refuse(R"({} has a {}. Leave the weapon out, or correct him with "set {}".)", firer.name, name_of(shot.weapon),
           firer.short_name);
  }
  shot.firer = read_tags(args.own, tables.firer, firer, shot.firer,
                         {FirerTag::crack_shot, FirerTag::bayonet, FirerTag::wounds, FirerTag::exhausted});
  shot.cover = args.other.tags(tables.target, tags_of(game.cover_of(aim.target)));
  shot.umpire = args.own.umpire();
  need_to_hit(tables, shot);
  std::vector<int> near = aim.bystander ? std::vector{*aim.bystander} : touching(game, aim.target);
  std::erase(near, aim.firer);
  return {aim.firer, aim.target, std::move(near), shot, read_nerve(game, args, args.other, aim.target)};
}

/// A shot by itself, once the books have it.
void tell_lone_shot(const Skirmish& game, const Aim& aim, const FireResult& result, Narrative& told) {
  const Harm worst = std::max(result.harm, result.bystander_harm.value_or(Harm::none));
  const std::string near = aim.bystander ? game.men[*aim.bystander].name : "";
  told.add(kind_of(worst), Narrative::Audience::all, tell_shot(result, game.men[aim.target].name, near));
  if (worst == Harm::wounded) {
    told.fact("He loses his next turn.");
  }
}

/// One shot among several, of which only the effects are told.
void tell_effects(const Skirmish& game, const Aim& aim, const FireResult& result, bool was_cowed, Narrative& told) {
  const std::string& target = game.men[aim.target].name;
  if (result.hit()) {
    told.add(kind_of(result.harm), Narrative::Audience::all, formatted("{} {}.", target, tell(result.harm)));
  } else if (result.cowers && !was_cowed) {
    told.fact("{} cowers next turn.", target);
  }
  if (const Harm harm = result.bystander_harm.value_or(Harm::none); harm != Harm::none && aim.bystander) {
    told.add(kind_of(harm), Narrative::Audience::all,
             formatted("A ball meant for {} hits {}, who {}.", target, game.men[*aim.bystander].name, tell(harm)));
  }
}

void enter_shot(Skirmish& game, const Aim& aim, const FireResult& result, bool alone, Dice& dice, Narrative& told) {
  const bool was_cowed = game.men[aim.target].lost_next != Lost::no;
  if (game.cover_of(aim.target) != Cover::none) {
    dice.ruling("cover");
  }
  record_shot(game, aim, result, dice);
  if (alone) {
    tell_lone_shot(game, aim, result, told);
  } else {
    tell_effects(game, aim, result, was_cowed, told);
  }
  if (result.harm == Harm::killed) {
    tell_nco_death(game, aim.target, told);
  } else if (result.bystander_harm == Harm::killed && aim.bystander) {
    tell_nco_death(game, *aim.bystander, told);
  }
}

void count_shot(Toll& toll, const Aim& aim, const FireResult& result) {
  toll.worst = std::max(toll.worst, result.harm);
  toll.stray = std::max(toll.stray, result.stray());
  toll.cowers = toll.cowers || result.cowers;
  toll.killed += result.harm == Harm::killed ? 1 : 0;
  if (result.hit()) {
    ++toll.hits;
    toll.hurt[aim.target] = result.target;
  } else if (result.bystander_harm > Harm::none && aim.bystander) {
    toll.hurt[*aim.bystander] = result.bystander;
  }
}

void take_shot(Skirmish& game, const Volley& volley, Toll& toll, std::size_t place, Dice& dice, Narrative* told) {
  const Aimed& aimed = volley.shots[place];
  const bool alone = volley.shots.size() == 1;
  if (!alone) {
    dice.section("{} at {}", game.men[aimed.firer].name, game.men[aimed.target].name);
  }
  const auto body_of = [&](int id) { return toll.hurt.contains(id) ? toll.hurt.at(id) : game.men[id].body; };
  const auto is_down = [&](int id) { return toll.hurt.contains(id) && toll.hurt.at(id).dead; };
  if (is_down(aimed.target)) {
    dice.note("His man is down, so he keeps his shot.");
    dice.ruling("shot-order");
  } else {
    Aim aim = {aimed.firer, aimed.target};
    Target target = {body_of(aim.target), aimed.nerve};
    if (const auto near = std::ranges::find_if_not(aimed.near, is_down); near != aimed.near.end()) {
      aim.bystander = *near;
      target.bystander = body_of(*near);
    }
    const FireResult result = fire(game.book(), aimed.shot, target, dice);
    count_shot(toll, aim, result);
    if (told != nullptr) {
      enter_shot(game, aim, result, alone, dice, *told);
    }
  }
  std::erase_if(toll.hurt, [&](const auto& man) { return volley.last_at.at(man.first) <= place; });
}

void close_volley(const Skirmish& game, const Volley& volley, const Toll& toll, Narrative& told) {
  if (volley.shots.size() > 1) {
    const std::string_view whom = toll.stray > Stray::missed ? " on the men aimed at" : "";
    told.fact("{}", toll.hits == 0 ? formatted("No hits{}.", whom)
                                   : formatted("{} in all{}.", counted(toll.hits, "hit"), whom));
  }
  if (game.fallen.size() > volley.fallen) {
    tell_awaited(witnesses_awaited(game), told);
  }
}

Volley volley_of(const Skirmish& game, std::vector<Aimed> shots) {
  const Rulebook& book = game.book();
  Volley volley = {.shots = std::move(shots), .fallen = game.fallen.size()};
  const std::int64_t count = std::ssize(volley.shots);
  check_dice(count, book.get<MenTables>().wound_die);
  check_dice(count, book.get<MoraleTables>().die);
  for (std::size_t place = 0; place < volley.shots.size(); ++place) {
    const Aimed& aimed = volley.shots[place];
    check_dice(2 * count, book.get<FireTables>().weapons[aimed.shot.weapon].die);
    volley.last_at[aimed.target] = place;
    for (const int id : aimed.near) {
      volley.last_at[id] = place;
    }
  }
  return volley;
}

/// A squad's muskets hold their fire at a range that only its rifles reach.
void excuse_out_of_range(const Skirmish& game, Arguments& args, Party& firers) {
  const std::vector<int> named = args.own.units();
  const std::optional<Inches> range = args.own.range();
  const auto falls_short = [&](int id) {
    const Weapon weapon = shot_by(game.men[id], 0).weapon;
    return range && std::ranges::count(named, id) == 0 &&
           !game.book().get<FireTables>().weapons[weapon].needs.reaches(*range);
  };
  if (std::ranges::all_of(firers.men, falls_short)) {
    return;
  }
  for (const int id : firers.men) {
    if (falls_short(id)) {
      firers.excused.push_back(formatted("{} is out of range.", game.men[id].name));
    }
  }
  std::erase_if(firers.men, falls_short);
}

Party read_firers(const Skirmish& game, Arguments& args) {
  const std::vector<int> named = args.own.units();
  Party firers = read_party(game, args, args.own, "who shoots", [&](int id) {
    // A player weighs next turn's shot while the man is still loading.
    const bool weighed =
        args.odds && game.on_table(id) && game.men[id].arm != Arm::none && std::ranges::count(named, id) > 0;
    return weighed ? Hindrance() : cannot_shoot(game, id);
  });
  excuse_out_of_range(game, args, firers);
  return firers;
}

Action play_fire(Skirmish& game, Arguments& args) {
  check_phase(game, args, args.odds ? game.phase : Phase::shooting);
  const Party firers = read_firers(game, args);
  const Party targets = read_party(game, args, args.other, "the target", [&](int id) { return absent(game, id); });
  const std::optional<int> near = read_bystander(game, args, firers, targets);
  // The firers share out the targets in order. If they are too few, they pass over a squad's first men, its leaders.
  const std::size_t aimed_at = std::min(firers.men.size(), targets.men.size());
  if (aimed_at < targets.men.size() && args.other.units().size() > aimed_at) {
    refuse("More targets are named than men can shoot. Name at most {}.", aimed_at);
  }
  std::vector<Aimed> shots;
  for (const int firer : firers.men) {
    const std::size_t place = targets.men.size() - aimed_at + (shots.size() * aimed_at / firers.men.size());
    shots.push_back(read_shot(game, args, {firer, targets.men[place], near}));
  }
  const Shot& first = shots[0].shot;
  const std::string heading = shots.size() > 1
                                  ? formatted("{} at {}, {}\"", firers.names, targets.names, first.range)
                                  : formatted("{} at {}, {} at {}\"", game.men[firers.men[0]].name,
                                              game.men[shots[0].target].name, name_of(first.weapon), first.range);
  const auto step = [&game, volley = volley_of(game, std::move(shots))](Toll& toll, std::size_t place, Dice& dice,
                                                                        Telling* telling) {
    take_shot(game, volley, toll, place, dice, telling != nullptr ? &telling->narrative : nullptr);
    if (telling != nullptr && place + 1 == volley.shots.size()) {
      close_volley(game, volley, toll, telling->narrative);
    }
  };
  return in_turn<Toll>(heading, firers, step, toll_fields).at_stake("hit", "of a hit").at_stake("killed", "of a kill");
}

void melee_words(const Rulebook& book, Vocabulary& words) {
  words.unit("the man who attacks").other().unit("the man he fights, unless he is in contact with just one");
  words.both().add(wounds_word(book)).add(book.get<MeleeTables>().modifiers).umpire("his throw");
}

Fighter read_fighter(const Skirmish& game, Words& words, int id, bool to_finish) {
  Fighter fighter = fighter_of(game.men[id], to_finish);
  fighter.tags =
      read_tags(words, game.book().get<MeleeTables>().modifiers, game.men[id], fighter.tags,
                {MeleeTag::sword, MeleeTag::bayonet, MeleeTag::killer, MeleeTag::exhausted, MeleeTag::wounds});
  fighter.umpire = words.umpire();
  return fighter;
}

/// Those in contact with this man whom he has not fought this turn.
std::vector<int> still_to_fight(const Skirmish& game, int id) {
  std::vector<int> men = touching(game, id);
  std::erase_if(men, [&](int other) { return has_pair(game.fought, id, other); });
  return men;
}

/// The man named, or else the only one in contact with the attacker whom he has still to fight.
int read_defender(const Skirmish& game, Words& words, int attacker) {
  const std::vector<int> waiting = still_to_fight(game, attacker);
  return waiting.size() == 1 && words.units().empty() ? waiting[0] : read_man(game, words, "the man he fights");
}

/// Why the first man cannot attack the second now. Empty if he can.
std::string bar_to_attack(const Skirmish& game, Pair pair) {
  const std::string& attacker = game.men[pair.attacker].name;
  const std::string& defender = game.men[pair.defender].name;
  if (const Hindrance hindrance = cannot_attack(game, pair.attacker); !hindrance.empty()) {
    return formatted("{} {}, and can only defend himself.", attacker, hindrance);
  }
  if (has_pair(game.contacts, pair.attacker, pair.defender)) {
    return {};
  }
  if (const Hindrance hindrance = cannot_start_fight(game, pair.attacker); !hindrance.empty()) {
    return formatted("{} {}, and is not in contact with {}.", attacker, hindrance, defender);
  }
  if (const std::vector<int> waiting = still_to_fight(game, pair.attacker); !waiting.empty()) {
    return formatted("{} is in contact with {}, not with {}.", attacker, game.men[waiting[0]].name, defender);
  }
  return {};
}

void check_attack(const Skirmish& game, Arguments& args, Pair pair) {
  const Man& attacker = game.men[pair.attacker];
  const Man& defender = game.men[pair.defender];
  if (has_pair(game.fought, pair.attacker, pair.defender)) {
    args.forbid_unless_forced(
        {formatted("{} and {} have fought this turn.", attacker.name, defender.name), std::string(wait_for_next_turn)});
    return;
  }
  Objection objection = {bar_to_attack(game, pair)};
  if (objection && bar_to_attack(game, {pair.defender, pair.attacker}).empty()) {
    objection.cure =
        formatted(R"(If {} attacks him, type "melee {} {}".)", defender.name, defender.short_name, attacker.short_name);
  }
  args.forbid_unless_forced(objection);
}

Narrative enter_melee(Skirmish& game, Pair pair, const MeleeResult& result, Dice& dice) {
  const Man& attacker = game.men[pair.attacker];
  const Man& defender = game.men[pair.defender];
  if (attacker.opening || defender.opening || defender.lost != Lost::no) {
    dice.ruling("contact");
  }
  if (!has_pair(game.contacts, pair.attacker, pair.defender)) {
    dice.ruling("starting-a-fight");
  }
  const std::size_t fallen = game.fallen.size();
  record_melee(game, pair, result, dice);
  Narrative told;
  told.add(kind_of(result.harm), Narrative::Audience::all, tell_melee(result, attacker.name, defender.name));
  if (has_pair(game.contacts, pair.attacker, pair.defender)) {
    told.fact("They stay in contact.");
  }
  if (result.harm == Harm::killed) {
    tell_nco_death(game, result.loser == Loser::attacker ? pair.attacker : pair.defender, told);
  }
  if (game.fallen.size() > fallen) {
    tell_awaited(witnesses_awaited(game), told);
  }
  return told;
}

Action play_melee(Skirmish& game, Arguments& args) {
  check_phase(game, args, Phase::melee);
  const int first = read_man(game, args.own, "the man who attacks");
  const Pair pair = {first, read_defender(game, args.other, first)};
  const Fighter attacker = read_fighter(game, args.own, pair.attacker, args.finish);
  const Fighter defender = read_fighter(game, args.other, pair.defender, args.finish);
  check_enemies(game, args, pair.attacker, pair.defender);
  check_man(game, args, pair.attacker, absent(game, pair.attacker));
  check_man(game, args, pair.defender, absent(game, pair.defender));
  if (!args.odds && game.on_table(pair.attacker)) {
    check_attack(game, args, pair);
  }
  const auto fight = args.finish ? fight_to_finish : fight_round;
  return tracked(
             formatted("{} against {}, hand to hand{}", attacker.name, defender.name,
                       args.finish ? " to the finish" : ""),
             [&game, fight, attacker, defender](Dice& dice) { return fight(game.book(), attacker, defender, dice); },
             melee_fields,
             [&game, pair](const MeleeResult& result, Dice& dice) { return enter_melee(game, pair, result, dice); })
      .at_stake("loser", formatted("that {} wins", attacker.name), {Loser::defender})
      .at_stake("loser", formatted("that {} wins", defender.name), {Loser::attacker});
}

}  // namespace

constexpr Verb play_fire_verb = {
    .name = "fire",
    .about = "a man shoots, or every man of a squad who can",
    .examples = "fire b3 f4 12\nfire b3 f4 12 soft-cover bystander=f5\nfire british french 8",
    .words = fire_words,
    .play = on<Skirmish, play_fire>};

constexpr Verb play_melee_verb = {.name = "melee",
                                  .about = "two men fight hand to hand",
                                  .examples = "melee f3 b4\nmelee f3",
                                  .words = melee_words,
                                  .play = on<Skirmish, play_melee>,
                                  .finishes = true};

}  // namespace volley::skirmish
