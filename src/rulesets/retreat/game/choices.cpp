#include "rulesets/retreat/game/choices.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {
namespace {

using Reason = Halt::Reason;

void search(const Scene& scene) {
  const auto& tables = scene.tables<SearchTables>();
  take_finds(scene, throw_search(tables, tables.modifiers.apply(search_tags(scene.game)), scene.dice));
}

void attack_village(const Scene& scene, Card card) {
  const Happening& happening = happening_of(scene.game.book(), card);
  if (happening.ways.empty()) {
    return;
  }
  Event event = {.card = card};
  throw_way(happening, event, scene.dice);
  if (scene.telling()) {
    scene.story("You let them attack the village.");
    scene.fact("{}", fill_in(happening.ways[*event.way].text, event));
  }
  scene.change_morale(event.morale);
}

void execute(const Scene& scene) {
  const int morale = scene.dice.look_up("execution", scene.tables<OrderTables>().execution);
  scene.game.ledger.shoot_prisoners(scene.game.prisoners);
  scene.headline(Weight::fair, "The prisoners are shot");
  scene.fact("Prisoners shot: {}.", std::exchange(scene.game.prisoners, 0));
  ++scene.game.executions;
  scene.change_morale(morale);
}

void detach(const Scene& scene, int men, int wounded, std::span<const UnitId> named) {
  const int sent = lose_wounded(scene.game, wounded, Fate::detached);
  if (sent > 0) {
    scene.fact("A wounded man goes.");
  }
  if (named.empty()) {
    lose_men(scene, Among::rank_and_file, last_man, men - sent, Fate::detached);
  } else {
    take_named(scene, named, men - sent, Fate::detached);
    tidy(scene);
  }
}

void agree(const Scene& scene, Ask ask, const Errand& errand, std::span<const UnitId> named) {
  Campaign& game = scene.game;
  switch (ask) {
    case Ask::card:
      return;
    case Ask::search:
      return search(scene);
    case Ask::coin:
      add_stores(game, Store::coin, 1);
      return scene.fact("You carry the coin.");
    case Ask::shelter:
      return scene.fact("Wounded left in their care: {}.", lose_wounded(game, errand.men, Fate::left_behind));
    case Ask::cart:
      scene.fact("The men set to work on it.");
      return halt_for(scene, Reason::cart, errand);
    case Ask::wait:
      scene.story("The column halts to wait for them.");
      return halt_for(scene, Reason::waiting, errand);
    case Ask::village:
      return attack_village(scene, errand.card);
    case Ask::stragglers:
      add_wounded(game, errand.men);
      game.stragglers += errand.men;
      return scene.fact("They join the wounded{}.",
                        stragglers_walk(game) ? ", and slow the column until they ride" : "");
    case Ask::exhausted:
      game.half_moves += errand.turns;
      return scene.fact("You help them along. Half moves to come: {}.", game.half_moves);
    case Ask::wheel:
      scene.story("The crew set to work on the wheel.");
      return halt_for(scene, Reason::wheel, {});
    case Ask::detach:
      return detach(scene, errand.men, 1, named);
    case Ask::execute:
      return execute(scene);
  }
}

std::string_view tell_refusal(Ask ask) {
  switch (ask) {
    case Ask::shelter:
      return "Your wounded stay with you.";
    case Ask::village:
      return "The village is spared.";
    case Ask::wait:
      return "You do not wait.";
    default:
      return "You leave it where it lies.";
  }
}

void decline(const Scene& scene, Ask ask, const Errand& errand, std::span<const UnitId> named) {
  Campaign& game = scene.game;
  if (ask == Ask::stragglers) {
    add_wounded(game, errand.men);
    game.stragglers += errand.men;
    abandon_wounded(scene, errand.men);
  } else if (ask == Ask::exhausted) {
    scene.story("You leave them there.");
    lose_men(scene, Among::fit_on_foot, random_man(scene, Among::fit_on_foot), errand.men, Fate::left_behind);
    scene.change_morale(errand.morale);
  } else if (ask == Ask::wheel && gun_of(game)) {
    abandon_gun(scene, *gun_of(game));
  } else if (ask == Ask::detach) {
    detach(scene, errand.men, 0, named);
  } else if (ask == Ask::execute) {
    scene.story("You refuse.");
    scene.fact("The prisoners live.");
  } else if (ask == Ask::search) {
    scene.routine("You do not search.");
  } else {
    scene.fact("{}", tell_refusal(ask));
  }
}

std::string wheel_question(const Campaign& game) {
  const std::string_view mend = game.keep_up > 0 ? "The column may not halt. Have the crew mend the wheel as it goes on"
                                                 : "Halt to mend the wheel";
  return formatted("{} ({}+ each turn), or leave the gun at {:+} morale?", mend, game.tables<MarchTables>().wheel_need,
                   game.gun_lost ? 0 : game.tables<FightTables>().gun_lost);
}

}  // namespace

std::array<std::string_view, 2> answers_to(Ask ask) {
  static constexpr EnumMap<Ask, std::array<std::string_view, 2>> answers = {
      {named("", ""), named("search", "pass"), named("carry", "leave"), named("leave", "keep"), named("mend", "leave"),
       named("wait", "march"), named("allow", "forbid"), named("take", "abandon"), named("help", "leave"),
       named("mend", "leave"), named("wounded", "fit"), named("obey", "refuse")}};
  return answers[ask];
}

std::vector<std::string> open_answers(const Campaign& game) {
  const Ask ask = game.pending.front().ask;
  std::vector<std::string> answers;
  if (ask == Ask::card) {
    std::ranges::transform(game.deck.cards(), std::back_inserter(answers), &Card::code);
    return answers;
  }
  if (can_agree(game, ask)) {
    answers.emplace_back(answers_to(ask)[0]);
  }
  answers.emplace_back(answers_to(ask)[1]);
  return answers;
}

std::string question_of(const Campaign& game) {
  if (game.pending.empty()) {
    return "";
  }
  const Pending& pending = game.pending.front();
  const Errand& errand = pending.errand;
  const auto& march = game.tables<MarchTables>();
  switch (pending.ask) {
    case Ask::card:
      return "A card is due. Which did you draw?";
    case Ask::search:
      return "Stop and search?";
    case Ask::coin:
      return formatted("Carry the coin, at {:+}\" a turn?", march.coin_pace);
    case Ask::shelter:
      return formatted("Leave {} wounded with them, at no cost?", std::min(errand.men, game.wounded));
    case Ask::cart:
      return formatted("Halt {} to mend the cart, for {:+} morale?", counted(errand.turns, "turn"), errand.morale);
    case Ask::wait:
      return formatted("Wait for them to come {}\", for {:+} morale?", errand.inches, errand.morale);
    case Ask::village:
      return "Allow the attack on the village?";
    case Ask::stragglers:
      return formatted("Take them along, or abandon them at -1 morale for every {}?", march.abandoned_a_point);
    case Ask::exhausted:
      return formatted("Help them, or leave them at {:+} morale?", errand.morale);
    case Ask::wheel:
      return wheel_question(game);
    case Ask::detach:
      if (!can_agree(game, pending.ask)) {
        return formatted("You have no wounded. Which {} go?", counted(errand.men, "fit man", "fit men"));
      }
      return formatted("Is one of the {} to be a wounded man, or are all fit?", errand.men);
    case Ask::execute:
      break;
  }
  return formatted("Obey, and shoot {}?", counted(game.prisoners, "prisoner"));
}

bool can_agree(const Campaign& game, Ask ask) { return ask != Ask::detach || game.wounded > 0; }

void answer(const Scene& scene, bool yes, std::span<const UnitId> named) {
  const Pending asked = scene.game.pending.front();
  scene.game.drop_question();
  if (yes) {
    agree(scene, asked.ask, asked.errand, named);
  } else {
    decline(scene, asked.ask, asked.errand, named);
  }
}

}  // namespace volley::retreat
