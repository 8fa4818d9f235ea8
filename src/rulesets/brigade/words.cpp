#include "rulesets/brigade/words.hpp"

#include <cmath>

#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

std::string spoken(const Act& act) {
  switch (act.kind) {
    case Act::Kind::order:
      return formatted("{} order", name_of(act.order));
    case Act::Kind::fire:
      return formatted("{} fire", name_of(act.formation));
    case Act::Kind::melee:
      return formatted("{} attack in melee", name_of(act.formation));
    case Act::Kind::save:
      return "saving throw";
    case Act::Kind::rally:
      break;
  }
  return "rally";
}

}  // namespace

Score Act::score(const Tables& tables, Stage stage) const {
  const StageTable& table = tables.stages[stage];
  switch (kind) {
    case Kind::order:
      return table.orders[order];
    case Kind::fire:
      return table.fire[formation];
    case Kind::melee:
      return table.melee[formation];
    case Kind::save:
      return table.save;
    case Kind::rally:
      break;
  }
  return table.rally;
}

std::string Act::dash(const Tables& tables, Stage stage) const {
  std::vector<std::string_view> allowed;
  for (const Stage each : all_of<Stage>) {
    if (score(tables, each)) {
      allowed.push_back(name_of(each));
    }
  }
  return formatted("There is no {} when {}{}.", spoken(*this), name_of(stage),
                   allowed.empty() ? ", or in any other stage" : ", only when " + listed(allowed, "or"));
}

Stage Act::nearest(const Tables& tables, Stage stage) const {
  const int stages = static_cast<int>(count_of<Stage>);
  for (int apart = 0; apart < stages; ++apart) {
    for (const int index : {static_cast<int>(stage) - apart, static_cast<int>(stage) + apart}) {
      if (index >= 0 && index < stages && score(tables, static_cast<Stage>(index))) {
        return static_cast<Stage>(index);
      }
    }
  }
  forbid("{}", dash(tables, stage));
}

std::string described(const Troops& troops) {
  return formatted("{} {}", name_of(troops.stage), name_of(troops.formation));
}

std::string out_of_range(const Tables& tables, Formation firer, std::optional<Inches> range) {
  if (!range || *range <= tables.range(firer)) {
    return {};
  }
  return formatted("{}\" is out of range: {} reach {}\".", *range, firer == Formation::artillery ? "guns" : "muskets",
                   tables.range(firer));
}

void fire_modifier_words(const Tables& tables, Vocabulary& words) {
  words.other().add(tables.target_modifiers).umpire("the target's morale check");
  words.own().add(tables.firer_modifiers).umpire("the shot");
  words.range(
      formatted("inches, if you want it checked: muskets reach {}, guns {}", tables.musket_range, tables.gun_range));
}

void melee_modifier_words(const Tables& tables, Vocabulary& words) {
  words.both().add(tables.melee_modifiers).umpire("its blow, or its check if it cannot strike").own();
}

void move_words(Vocabulary& words) { words.add(from_word).add(to_word).umpire("the inches; with to=, the checks"); }

Modifiers shot_modifiers(const Tables& tables, Arguments& args) {
  return tables.firer_modifiers.apply(args.own.tags(tables.firer_modifiers))
      .add(tables.target_modifiers.apply(args.other.tags(tables.target_modifiers)))
      .umpire(args.own.umpire());
}

Modifiers blow_modifiers(const Tables& tables, Words& words) {
  return tables.melee_modifiers.apply(words.tags(tables.melee_modifiers)).umpire(words.umpire());
}

Order required_order(Words& words) {
  const std::optional<Order> order = words.choice<Order>();
  if (!order) {
    refuse("Say which order: {}.", listed(names_of<Order>, "or"));
  }
  return *order;
}

Move read_move(Words& words) { return {.from = words.distance(from_word), .to = words.distance(to_word)}; }

void require_start(const Move& how) {
  if (how.to && !how.from) {
    refuse("to={0} needs the distance before the move too, such as: from={1} to={0}", *how.to, rounded(*how.to + 5));
  }
}

Modifiers move_modifiers(const Tables& tables, Stage stage, const Move& how, Words& words) {
  return !how.to || is_critical(tables, stage, *how.from, *how.to) ? Modifiers().umpire(words.umpire()) : Modifiers();
}

void passed_fields(bool passed, Record& record) { record.add("passed", passed); }

void stage_fields(Stage stage, Record& record) { record.add("stage", stage); }

void fire_fields(const FireResult& result, Record& record) {
  record.add("hit", result.hit);
  record.add("morale", result.morale);
}

void melee_fields(const MeleeResult& result, Record& record) {
  record.add("attacker_scores", result.attacker_scores);
  record.add("defender_scores", result.defender_scores);
  record.add("attacker_morale", result.attacker_morale);
  record.add("defender_morale", result.defender_morale);
}

void move_fields(const MoveResult& result, bool measured, Record& record) {
  record.add("inches", result.inches);
  if (measured) {
    record.add("halted", result.halted);
    record.add("distance", result.distance.value_or(0));
  }
}

std::vector<Stake> fire_stakes(bool checks) {
  std::vector<Stake> stakes = {{"hit", "of a hit"}};
  if (checks) {
    stakes.push_back({"morale", "that the target fails its check", {Check::failed}});
  }
  return stakes;
}

std::vector<Stake> melee_stakes() {
  return {{"defender_morale", "that the defender fails a check", {Check::failed}},
          {"attacker_morale", "that the attacker fails one", {Check::failed}}};
}

std::vector<Stake> move_stakes(const Move& how) {
  std::vector<Stake> stakes;
  if (how.from && how.order == Order::enter_combat) {
    stakes.push_back({"distance", "of reaching contact", {0}});
  }
  if (how.from) {
    stakes.push_back({"halted", "of halting at a critical distance"});
  }
  return stakes;
}

std::vector<Stake> shift_stakes(Stage stage) {
  return {{"stage", formatted("of staying {}", name_of(stage)), {stage}}};
}

std::string tell_move(const MoveResult& result) {
  if (!result.distance) {
    return formatted("{}\"", result.inches);
  }
  if (*result.distance == 0) {
    return formatted("{}\" into contact", result.inches);
  }
  return formatted("{}\" {} {}\" from the enemy", result.inches, result.halted ? "and halted" : "to", *result.distance);
}

}  // namespace volley::brigade
