#include "rulesets/brigade/rules/act.hpp"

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

}  // namespace volley::brigade
