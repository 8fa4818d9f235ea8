// Fire and melee between the men of a saved game.

#include <algorithm>

#include "rulesets/skirmish/play.hpp"

namespace volley::skirmish {
namespace {

constexpr Text bystander = {"bystander", "the man within an inch of the target, as bystander=f3"};

struct Aimed {
  Aim aim;
  Shot shot;
  Nerve nerve;
};

/// Of all the shots of one command.
struct Toll {
  Harm worst = Harm::none;
  Stray stray = Stray::none;
  bool cowers = false;
  int hits = 0;
  int killed = 0;
  /// The target of the last shot, while more are to come at him.
  std::optional<Body> target{};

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

std::optional<int> read_bystander(const Skirmish& game, Said& said, const Party& firers, const Party& targets) {
  const std::optional<std::string> typed = said.other.text(bystander);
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
  check_man(game, said, id, absent(game, id));
  return id;
}

Aimed read_shot(const Skirmish& game, Said& said, const Aim& aim) {
  const auto& tables = game.book().get<FireTables>();
  const Man& firer = game.men[aim.firer];
  if (aim.firer == aim.target) {
    refuse("{} is named on both sides. Name an enemy after \"vs\".", firer.name);
  }
  check_enemies(game, said, aim.firer, aim.target);
  Shot shot = shot_by(firer, said.own.required_range());
  if (said.own.choice<Weapon>().value_or(shot.weapon) != shot.weapon) {
    refuse(R"({} has a {}. Leave the weapon out, or correct him with "set {}".)", firer.name, name_of(shot.weapon),
           firer.short_name);
  }
  shot.firer = read_tags(said.own, tables.firer, firer, shot.firer,
                         {FirerTag::crack_shot, FirerTag::bayonet, FirerTag::wounds, FirerTag::exhausted});
  shot.cover = said.other.tags(tables.target);
  shot.umpire = said.own.umpire();
  need_to_hit(tables, shot);
  return {aim, shot, read_nerve(game, said, said.other, aim.target)};
}

std::string tell_aimed(const Skirmish& game, const Aim& aim, const FireResult& result, bool alone) {
  const std::string near = aim.bystander ? game.men[*aim.bystander].name : "";
  const std::string& target = game.men[aim.target].name;
  std::string text = alone          ? tell_shot(result, target, near)
                     : result.hit() ? fmt::format("{} {}.", target, tell(result.harm))
                                    : fmt::format("{} cowers next turn.", target);
  if (alone && (result.harm == Harm::wounded || result.bystander_harm == Harm::wounded)) {
    text += " He loses his next turn.";
  }
  if (result.harm == Harm::killed || result.bystander_harm == Harm::killed) {
    text += tell_death(game, result.hit() ? aim.target : *aim.bystander);
  }
  return text;
}

void take_shot(Skirmish& game, const std::vector<Aimed>& shots, Toll& toll, std::size_t place, Dice& dice,
               Story* story) {
  const auto& [aim, shot, nerve] = shots[place];
  const bool alone = shots.size() == 1;
  if (!alone) {
    dice.section("{} at {}", game.men[aim.firer].name, game.men[aim.target].name);
  }
  if (toll.target && toll.target->dead) {
    dice.note("His man is down, so he keeps his shot.");
    dice.ruling("shot-order");
  } else {
    const Target target = {toll.target.value_or(game.men[aim.target].body), nerve,
                           aim.bystander ? std::optional(game.men[*aim.bystander].body) : std::nullopt};
    const FireResult result = fire(game.book(), shot, target, dice);
    toll = {std::max(toll.worst, result.harm),
            result.stray(),
            toll.cowers || result.cowers,
            toll.hits + (result.hit() ? 1 : 0),
            toll.killed + (result.harm == Harm::killed ? 1 : 0),
            result.target};
    if (story != nullptr) {
      const bool news = result.hit() || (result.cowers && game.men[aim.target].lost_next == Lost::no);
      record_shot(game, aim, result, dice);
      if (alone || news) {
        story->add(tell_aimed(game, aim, result, alone));
      }
    }
  }
  const bool last = place + 1 == shots.size();
  if (last || shots[place + 1].aim.target != aim.target) {
    toll.target.reset();
  }
  if (last && !alone && story != nullptr) {
    story->add(toll.hits == 0 ? "No hits." : counted(toll.hits, "hit") + " in all.");
  }
}

Party read_firers(const Skirmish& game, Said& said) {
  const std::vector<int> named = said.own.units();
  return read_party(game, said, said.own, "who shoots", [&](int id) {
    // A player weighs next turn's shot while the man is still loading.
    const bool weighed =
        said.odds && game.on_table(id) && game.men[id].arm != Arm::none && std::ranges::count(named, id) > 0;
    return weighed ? Hindrance() : cannot_shoot(game, id);
  });
}

Question play_fire(Skirmish& game, Said& said) {
  check_phase(game, said, said.odds ? game.phase : Phase::shooting);
  const Party firers = read_firers(game, said);
  const Party targets = read_party(game, said, said.other, "the target", [&](int id) { return absent(game, id); });
  const std::optional<int> near = read_bystander(game, said, firers, targets);
  // The firers share out the targets in order. If they are too few, they pass over a squad's first men, its leaders.
  const std::size_t aimed_at = std::min(firers.men.size(), targets.men.size());
  if (aimed_at < targets.men.size() && said.other.units().size() > aimed_at) {
    refuse("More targets are named than men can shoot. Name at most {}.", aimed_at);
  }
  std::vector<Aimed> shots;
  for (const int firer : firers.men) {
    const std::size_t place = targets.men.size() - aimed_at + (shots.size() * aimed_at / firers.men.size());
    shots.push_back(read_shot(game, said, {firer, targets.men[place], near}));
  }
  const Shot& first = shots[0].shot;
  const std::string heading = shots.size() > 1
                                  ? fmt::format("{} at {}, {}\"", firers.names, targets.names, first.range)
                                  : fmt::format("{} at {}, {} at {}\"", game.men[firers.men[0]].name,
                                                game.men[shots[0].aim.target].name, name_of(first.weapon), first.range);
  const auto step = [&game, shots](Toll& toll, std::size_t place, Dice& dice, Story* story) {
    take_shot(game, shots, toll, place, dice, story);
  };
  return in_turn<Toll>(heading, firers, step, toll_fields).at_stake("hit", "of a hit").at_stake("killed", "of a kill");
}

void melee_words(const Rulebook& book, Vocabulary& words) {
  words.unit("the man who attacks").other().unit("the man he fights, unless he is in contact with just one");
  words.both().add(wounds_word(book)).add(book.get<MeleeTables>().modifiers).umpire("his throw");
}

Fighter read_fighter(const Skirmish& game, Words& words, int id) {
  Fighter fighter = fighter_of(game.men[id]);
  fighter.tags =
      read_tags(words, game.book().get<MeleeTables>().modifiers, game.men[id], fighter.tags,
                {MeleeTag::sword, MeleeTag::bayonet, MeleeTag::killer, MeleeTag::exhausted, MeleeTag::wounds});
  fighter.umpire = words.umpire();
  return fighter;
}

/// The man named, or else the only one in contact with the attacker whom he has still to fight.
int read_defender(const Skirmish& game, Words& words, int attacker) {
  std::vector<int> waiting;
  for (const Pair pair : game.contacts) {
    if (pair.has(attacker) && !has_pair(game.fought, pair.attacker, pair.defender)) {
      waiting.push_back(pair.attacker == attacker ? pair.defender : pair.attacker);
    }
  }
  return waiting.size() == 1 && words.units().empty() ? waiting[0] : read_man(game, words, "the man he fights");
}

Question play_melee(Skirmish& game, Said& said) {
  check_phase(game, said, Phase::melee);
  const int first = read_man(game, said.own, "the man who attacks");
  const Pair pair = {first, read_defender(game, said.other, first)};
  const Fighter attacker = read_fighter(game, said.own, pair.attacker);
  const Fighter defender = read_fighter(game, said.other, pair.defender);
  check_enemies(game, said, pair.attacker, pair.defender);
  check_man(game, said, pair.attacker, absent(game, pair.attacker));
  if (!said.odds && game.men[pair.attacker].lost != Lost::no) {
    said.object("{} {}, and can only defend himself. Name the attacker first.", attacker.name,
                cannot_attack(game, pair.attacker));
  }
  check_man(game, said, pair.defender, absent(game, pair.defender));
  if (!said.odds && has_pair(game.fought, pair.attacker, pair.defender)) {
    said.object("{} and {} have fought this turn. Type \"next\" for a new turn.", attacker.name, defender.name);
  }
  const auto fight = said.finish ? fight_to_finish : fight_round;
  return tracked(
             fmt::format("{} against {}, hand to hand{}", attacker.name, defender.name,
                         said.finish ? " to the finish" : ""),
             [&game, fight, attacker, defender](Dice& dice) { return fight(game.book(), attacker, defender, dice); },
             melee_fields,
             [&game, pair](const MeleeResult& result, Dice& dice) {
               if (game.men[pair.attacker].disturbed || game.men[pair.defender].lost != Lost::no) {
                 dice.ruling("contact");
               }
               record_melee(game, pair, result, dice);
               const int loser = result.loser == Loser::attacker ? pair.attacker : pair.defender;
               return tell_melee(result, game.men[pair.attacker].name, game.men[pair.defender].name) +
                      (result.harm == Harm::killed ? tell_death(game, loser) : "");
             })
      .at_stake("loser", fmt::format("that {} wins", attacker.name), {Loser::defender})
      .at_stake("loser", fmt::format("that {} wins", defender.name), {Loser::attacker});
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
