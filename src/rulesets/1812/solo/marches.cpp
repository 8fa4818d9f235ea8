#include "rulesets/1812/solo/marches.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "rulesets/1812/game/move.hpp"

namespace volley::war1812 {
namespace {

using Party = std::span<March>;

bool is_charge(Errand kind) { return kind == Errand::charge || kind == Errand::quick_charge; }

bool can_share(const Post& post, const March& first, const March& other) {
  if (first.kind != other.kind || first.kind == Errand::crew) {
    return false;
  }
  const bool same_way = (first.inches < 0) == (other.inches < 0);
  return first.kind == Errand::arrive || (same_way && post.touch(post.line.depth(first.id), post.line.depth(other.id)));
}

Move move_of(Party party) {
  const Errand kind = party[0].kind;
  Move move = {.quick = kind == Errand::quick_charge, .contact = is_charge(kind)};
  if (kind == Errand::limber || kind == Errand::unlimber) {
    move.limbered = kind == Errand::limber;
    move.halves = 1;
    move.drill = true;
    if (std::ranges::any_of(party, [](const March& each) { return each.inches != 0; })) {
      move.cover = Cover::open;
    }
  }
  move.stands.reserve(party.size());
  for (const March& each : party) {
    move.stands.push_back(each.id);
  }
  return move;
}

std::string command_of(const Post& post, const Move& move) {
  std::string line = "move " + post.names(move.stands);
  line += move.quick ? " quick" : "";
  line += move.contact ? " contact" : "";
  if (move.limbered) {
    line += *move.limbered ? " limber" : " unlimber";
  }
  const auto has_cover = [&](UnitId id) { return post.battle.units[id].cover != Cover::open; };
  return move.cover && std::ranges::any_of(move.stands, has_cover) ? line + " no-cover" : line;
}

void close_up(Post& post, Party party, Narrative& told) {
  for (const March& each : party) {
    post.line.set_gap(each.id, each.foe, 0);
    post.battle.units[each.id].turn.against = each.foe;
    told.routine("Move {} up against {}.", post.battle.units[each.id].handle(), post.battle.units[each.foe].handle());
  }
}

/// Reserves come on where their army was drawn up, or level with its front if that has been driven farther back.
void come_on(Post& post, Party party, Inches from, Narrative& told) {
  const std::optional<UnitId> enemy = post.fronts.facing(party[0].id, [](UnitId /*id*/) { return true; });
  const Inches depth = enemy ? std::max(from, post.line.enemy_front(*enemy)) : from;
  for (const March& each : party) {
    post.line.place(each.id, depth);
  }
  told.routine("Stand {} {}\" from the enemy's front.", party.size() == 1 ? "it" : "them",
               post.line.gap_to_front(party[0].id));
}

/// One sentence for each distance, since a group may be large.
void tell_distances(const Post& post, Party party, std::span<const Inches> from, Narrative& told) {
  std::map<Inches, std::vector<std::string>> by_distance;
  for (std::size_t place = 0; place < party.size(); ++place) {
    const UnitId id = party[place].id;
    by_distance[DistanceLine::rounded(from[place] - post.line.depth(id))].push_back(post.battle.units[id].handle());
  }
  for (const auto& [inches, names] : by_distance) {
    const bool are_all = names.size() > 1 && names.size() == party.size();
    if (inches != 0) {
      told.routine("Move {} {}\" {}.", are_all ? "them" : listed(names), std::abs(inches),
                   inches > 0 ? "forward" : "back");
    }
  }
}

void walk(Post& post, Party party, std::span<const Inches> from, Narrative& told) {
  Narrative untold = Narrative::mute();
  for (std::size_t place = 0; place < party.size(); ++place) {
    finish_move(post.line, party[place].id, from[place], party[place].inches, "", untold);
  }
  if (!told.is_mute()) {
    tell_distances(post, party, from, told);
  }
}

void march_together(Post& post, Party party) {
  const Errand kind = party[0].kind;
  if (kind == Errand::crew) {
    const UnitId id = party[0].id;
    go_to_gun(post.battle, id, id, post.dice, post.minutes.type([&] { return "crew " + post.name(id); }));
    return;
  }
  std::ranges::sort(party, {}, &March::id);
  std::vector<Inches> from;
  from.reserve(party.size());
  for (const March& each : party) {
    from.push_back(post.line.depth(each.id));
  }
  const Move move = move_of(party);
  Narrative& told = post.minutes.type([&] { return command_of(post, move); });
  make_move(post.battle, move, post.dice, told);
  if (is_charge(kind)) {
    close_up(post, party, told);
  } else if (kind == Errand::arrive) {
    come_on(post, party, from[0], told);
  } else {
    walk(post, party, from, told);
  }
}

}  // namespace

void make_marches(Post& post, std::span<March> marches) {
  std::ranges::sort(marches, {}, [&](const March& each) {
    return std::tuple(each.kind, each.inches < 0, post.line.depth(each.id), each.id);
  });
  std::vector<Party> parties;
  for (auto first = marches.begin(); first != marches.end();) {
    const auto end =
        std::find_if(first + 1, marches.end(), [&](const March& other) { return !can_share(post, *first, other); });
    parties.emplace_back(first, end);
    first = end;
  }
  std::ranges::sort(parties, {}, [&](Party each) {
    return std::tuple(post.tactics.precedence[each[0].kind], -std::ssize(each), each[0].id);
  });
  for (const Party party : parties) {
    if (post.battle.actions > 0) {
      march_together(post, party);
    }
  }
}

}  // namespace volley::war1812
