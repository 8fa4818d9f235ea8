// A saved game as its players see it.

#include <algorithm>
#include <functional>

#include "rulesets/1812/game_verbs.hpp"

namespace volley::war1812 {
namespace {

bool is_shown(const Stand& stand, const View& view) { return !view.players || !stand.unseen(); }

std::optional<int> shown_crew(const Battle& battle, const Gun& gun, const View& view) {
  return gun.crew && is_shown(battle.stands.at(*gun.crew), view) ? gun.crew : std::nullopt;
}

std::optional<Party> winner(const Battle& battle) {
  const bool first_holds = !battle.morale(Party::first).broken();
  const bool second_holds = !battle.morale(Party::second).broken();
  return !battle.ended || first_holds == second_holds ? std::nullopt
                                                      : std::optional(first_holds ? Party::first : Party::second);
}

std::string ending(const Battle& battle) {
  const std::optional<Party> won = winner(battle);
  if (!won) {
    return "A draw: both armies are broken.";
  }
  return formatted("Victory for {}: the enemy breaks with {}.", battle.armies[*won].name,
                   counted(battle.morale(enemy_of(*won)).losses, "loss", "losses"));
}

std::string locked_pairs(const Battle& battle) {
  std::vector<std::string> pairs;
  for (const Stand& stand : battle.stands) {
    if (stand.foe > battle.number_of(stand)) {
      pairs.push_back(formatted("{} with {} ({})", stand.short_name, battle.stands.at(*stand.foe).short_name,
                                counted(stand.ties, "tie")));
    }
  }
  return pairs.empty() ? "" : " Locked: " + join(pairs) + '.';
}

Due due_in_moves(const Battle& battle) {
  const std::string& army = battle.armies[battle.acting()].name;
  if (!battle.actions) {
    return {army + " to move.", R"(Throw for their actions with "orders".)"};
  }
  if (battle.actions == 0) {
    return {army + ": no actions left.", R"(Type "next".)"};
  }
  return {formatted("{} to move, with {}.", army, counted(*battle.actions, "action")),
          R"(Type "move NAME", then "next".)"};
}

Due due_in_melee(const Battle& battle) {
  if (battle.any_broken()) {
    return {"Hand to hand is simultaneous, so the step is fought out." + locked_pairs(battle),
            R"(Fight any that is left, then "next" ends the game.)"};
  }
  return {"Hand to hand." + locked_pairs(battle), R"(Type "melee NAME ENEMY", then "next".)"};
}

std::string brief_step(const Battle& battle) {
  const std::string& army = battle.armies[battle.acting()].name;
  if (battle.first_in(Plight::cornered) != nullptr) {
    return "choose";
  }
  if (battle.first_in(Plight::last_stand) != nullptr) {
    return "last stand";
  }
  if (battle.moving()) {
    return army + ", " + (battle.actions ? counted(*battle.actions, "action") : "orders");
  }
  return battle.shooting() ? army + " fire" : "melee";
}

std::string brief(const Battle& battle) {
  if (battle.ended || battle.phase == Phase::setup) {
    return battle.ended ? "game over" : "setting up";
  }
  return formatted("turn {}, {}", battle.turn, brief_step(battle));
}

std::string describe(const Battle& battle, const Stand& stand) {
  if (!stand.fighting()) {
    return std::string(name_of(stand.fate));
  }
  const std::optional<int> served = battle.gun_served_by(stand);
  const Arms arms = served ? battle.stands[*served].weapon : stand.weapon;
  const std::string kind =
      stand.type == Troops::regulars || stand.type == Troops::artillery ? "" : std::string(name_of(stand.type)) + ' ';
  return std::string(trim(formatted("{} {}{}", battle.figures(stand), kind,
                                    stand.gun && !served ? "no gun"
                                    : arms == Arms::none ? ""
                                                         : name_of(arms))));
}

/// The armies side by side, so that two dozen stands fit one screen.
void list_stands(const Battle& battle, const View& view, Document& page) {
  page.table({"", battle.armies[Party::first].name, "", "", battle.armies[Party::second].name, ""});
  EnumMap<Party, std::vector<const Stand*>> shown;
  for (const Stand& stand : battle.stands) {
    if (is_shown(stand, view)) {
      shown[stand.army].push_back(&stand);
    }
  }
  for (std::size_t line = 0; line < std::max(shown[Party::first].size(), shown[Party::second].size()); ++line) {
    Document::Row row;
    for (const std::vector<const Stand*>& army : shown.values) {
      if (line < army.size()) {
        row.insert(row.end(), {army[line]->short_name, army[line]->name, describe(battle, *army[line])});
      } else {
        row.resize(row.size() + 3);
      }
    }
    page.row(std::move(row));
  }
}

/// " Moved: a1-a5, a9." for the stands that `mark` gives a count above 0, those of one count together.
template <class Mark>
std::string marked(const Battle& battle, const View& view, std::string_view label, const Mark& mark) {
  const auto count = [&](const Stand& stand) {
    return stand.fighting() && is_shown(stand, view) ? static_cast<int>(std::invoke(mark, stand)) : 0;
  };
  std::vector<std::string> runs;
  for (auto from = battle.stands.begin(); from != battle.stands.end();) {
    const auto past = std::find_if(from, battle.stands.end(), [&](const Stand& each) {
      return each.army != from->army || count(each) != count(*from);
    });
    if (count(*from) > 0) {
      runs.push_back(from->short_name + (past - from > 1 ? '-' + (past - 1)->short_name : "") +
                     (count(*from) > 1 ? formatted(" x{}", count(*from)) : ""));
    }
    from = past;
  }
  return runs.empty() ? "" : formatted(" {}: {}.", label, join(runs));
}

std::string tell_gun(const Battle& battle, const Stand& owner, const View& view) {
  Gun gun = *owner.gun;
  gun.crew = shown_crew(battle, gun, view);
  std::vector<std::string> facts;
  if (gun.holder != owner.army || !gun.crew) {
    facts.emplace_back(gun.holder != owner.army ? "captured" : "abandoned");
  }
  if (gun.crew && gun.crew != battle.number_of(owner)) {
    facts.push_back("served by " + battle.stands.at(*gun.crew).short_name);
  }
  if (gun.limbered) {
    facts.emplace_back("limbered");
  }
  return facts.empty() ? "" : formatted(" Gun of {}: {}.", owner.short_name, join(facts));
}

std::string conditions(const Battle& battle, const View& view) {
  std::string text;
  const auto add = [&](std::string_view label, const auto& mark) { text += marked(battle, view, label, mark); };
  add("Hidden", [](const Stand& each) { return each.place == Place::hidden; });
  add("In reserve", [](const Stand& each) { return each.place == Place::reserve; });
  add("Soft cover", [](const Stand& each) { return each.cover == Cover::soft; });
  add("Hard cover", [](const Stand& each) { return each.cover == Cover::hard; });
  add("Famous", &Stand::famous);
  add("Shaman", &Stand::shaman);
  add("Dismounted", &Stand::dismounted);
  add("Quick move used", &Stand::quick_used);
  add("Ambushed before", &Stand::ambushed);
  add("Bombarded", &Stand::bombarded);
  add("Rocketed", &Stand::rocketed);
  add("Saw canister losses", &Stand::canister_losses);
  add("Saw a general fall", &Stand::saw_general_fall);
  for (const Stand& stand : battle.stands) {
    text += stand.gun && is_shown(stand, view) ? tell_gun(battle, stand, view) : "";
  }
  text += battle.phase == Phase::melee ? "" : locked_pairs(battle);
  add("Moved", [](const Stand& each) { return each.turn.moved; });
  add("Rushing", [](const Stand& each) { return each.turn.rushing; });
  add("In contact", [](const Stand& each) { return each.turn.contact; });
  add("Fired", [](const Stand& each) { return each.turn.fired; });
  add("Fought", [](const Stand& each) { return each.turn.fought; });
  add("May break through", [](const Stand& each) { return each.turn.may_break_through; });
  return std::string(trim(text));
}

std::optional<std::string> army_name(const Battle& battle, std::optional<Party> army) {
  return army ? std::optional(battle.armies[*army].name) : std::nullopt;
}

std::optional<std::string> stand_name(const Battle& battle, std::optional<int> number) {
  return number ? std::optional(battle.stands.at(*number).name) : std::nullopt;
}

/// A stand for scripts, with names where the saved game has numbers.
struct StandState {
  const Battle* battle = nullptr;
  View view{};
  Stand stand{};

  void archive(Archive& a) {
    std::string army = battle->armies[stand.army].name;
    std::optional<std::string> foe = stand_name(*battle, stand.foe);
    Tree gun;
    if (stand.gun) {
      Archive::put(gun, "holder", army_name(*battle, stand.gun->holder));
      Archive::put(gun, "crew", stand_name(*battle, shown_crew(*battle, *stand.gun, view)));
      Archive::put(gun, "limbered", stand.gun->limbered);
    }
    stand.archive_own(a);
    a("army", army)("locked_with", foe)("gun", gun);
  }
};

Tree army_state(const Battle& battle, Party party, const View& view) {
  Army army = battle.armies[party];
  const Strength strength = view.players ? battle.known_strength(party) : battle.strength(party);
  Morale morale = morale_of(battle.tables(), strength);
  // The players have the least break point that fits what they have seen.
  if (!battle.morale(party).broken()) {
    morale.breaks_at = std::max(morale.breaks_at, morale.losses + 1);
  }
  Tree tree = Archive::save(army);
  Archive::put(tree, "stands", strength.stands);
  Archive::put(tree, "lost", strength.lost);
  Archive::put(tree, "captured", strength.captured);
  Archive::put(tree, "losses", morale.losses);
  Archive::put(tree, "breaks_at", morale.breaks_at);
  Archive::put(tree, "broken", morale.broken());
  return tree;
}

}  // namespace

std::string Battle::tell_losses(Party army, const View& view) const {
  const Morale now = morale(army);
  const std::string losses = formatted("{}: {}", armies[army].name, counted(now.losses, "loss", "losses"));
  if (now.broken()) {
    return losses + ", broken.";
  }
  return view.players ? losses + '.' : formatted("{}, breaking at {}.", losses, now.breaks_at);
}

Due Battle::due() const {
  if (ended) {
    return {ending(*this)};
  }
  if (const Stand* stand = first_in(Plight::cornered)) {
    return {stand->name + " cannot recoil.", R"(Type "choose" and destroyed, last-stand or surrender.)"};
  }
  if (const Stand* stand = first_in(Plight::last_stand)) {
    return {stand->name + " is making a last stand.",
            formatted(R"(Fight it: "melee {} {}".)", stand->short_name,
                      stand->foe ? stands.at(*stand->foe).short_name : "ENEMY")};
  }
  if (phase == Phase::setup) {
    return {formatted("{} to attack; {} to defend.", armies[attacker.value()].name, armies[enemy_of(*attacker)].name),
            R"(The defender may "hide" stands. Deploy, then type "next".)"};
  }
  if (phase == Phase::melee) {
    return due_in_melee(*this);
  }
  if (moving()) {
    return due_in_moves(*this);
  }
  return {
      formatted("{} to shoot{}.", armies[acting()].name, visibility() ? formatted(", within {}\"", *visibility()) : ""),
      R"(Type "fire NAME TARGET RANGE", then "next".)"};
}

Overview Battle::overview() const {
  Overview now = {.turn = turn,
                  .brief = brief(*this),
                  .ending = ended ? ending(*this) : "",
                  .along = {"turn", static_cast<double>(turn)}};
  if (first_in(Plight::cornered) != nullptr) {
    now.answers.assign(names_of<Choice>.begin(), names_of<Choice>.end());
  }
  for (const Party army : all_of<Party>) {
    now.lines.push_back({armies[army].name + ", losses", static_cast<double>(morale(army).losses)});
  }
  return now;
}

Document Battle::status(const View& view) const {
  Document page = {.title = turn == 0 ? "1812, setting up" : formatted("1812, turn {}", turn)};
  page.paragraph(formatted("{} {} {}", tell_losses(Party::first, view), tell_losses(Party::second, view),
                           tell_sky(sky_of(tables(), weather.value()))));
  list_stands(*this, view, page);
  if (std::string text = conditions(*this, view); !text.empty()) {
    page.paragraph(std::move(text));
  }
  const Due awaited = due();
  page.paragraph(awaited.fact);
  if (!awaited.hint.empty()) {
    page.hint(awaited.hint);
  }
  return page;
}

Tree Battle::state(const View& view) const {
  std::vector<StandState> shown;
  for (const Stand& stand : stands) {
    if (is_shown(stand, view)) {
      shown.push_back({this, view, stand});
    }
  }
  Tree tree;
  Archive::put(tree, "turn", turn);
  Archive::put(tree, "phase", phase);
  Archive::put(tree, "weather", weather);
  Archive::put(tree, "visibility", visibility());
  Archive::put(tree, "attacker", army_name(*this, attacker));
  Archive::put(tree, "acting", army_name(*this, moving() || shooting() ? std::optional(acting()) : std::nullopt));
  Archive::put(tree, "actions", actions);
  Archive::put(tree, "over", ended);
  Archive::put(tree, "winner", army_name(*this, winner(*this)));
  Archive::put(tree, "armies",
               std::vector{army_state(*this, Party::first, view), army_state(*this, Party::second, view)});
  Archive::put(tree, "stands", std::move(shown));
  return tree;
}

}  // namespace volley::war1812
