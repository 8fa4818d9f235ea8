#include "rulesets/skirmish/game/state.hpp"

#include <algorithm>
#include <charconv>

#include "volley/core/refusal.hpp"

namespace volley::skirmish {

Tags<TargetTag> tags_of(Cover cover, const FireTables& tables, std::span<const std::string> words) {
  Tags<TargetTag> tags;
  tags.set(TargetTag::soft_cover, cover == Cover::soft).set(TargetTag::hard_cover, cover == Cover::hard);
  const std::vector<ModifierRows::Row>& rows = tables.target.rows();
  for (const std::string& word : words) {
    const std::vector<std::string_view> parts = split(word, '=');
    const auto row = std::ranges::find(rows, parts.empty() ? "" : parts[0], &ModifierRows::Row::word);
    if (row == rows.end()) {
      continue;
    }
    for (std::size_t rival = 0; rival < rows.size(); ++rival) {
      if (!row->one_of.empty() && rows[rival].one_of == row->one_of) {
        tags.counts[rival] = 0;
      }
    }
    int count = 1;
    if (parts.size() > 1) {
      std::from_chars(parts[1].data(), parts[1].data() + parts[1].size(), count);
    }
    tags.counts[row - rows.begin()] = static_cast<std::int16_t>(count);
  }
  return tags;
}

void Man::give(Trait given) {
  trait = given;
  trait_given = true;
  body.set_ox(given == Trait::ox);
}

void Man::cower() { lost_next = std::max(lost_next, Lost::cowering); }

Shot Man::shot(Inches range) const {
  Shot made = {.weapon = weapon(), .range = range};
  made.firer.set(FirerTag::crack_shot, trait == Trait::crack_shot).set(FirerTag::bayonet, bayonet);
  made.firer.set_count(FirerTag::wounds, body.wounds).set(FirerTag::exhausted, body.exhausted());
  return made;
}

Nerve Man::nerve(bool to_attack) const {
  if (rank != Rank::soldier) {
    return {body.endurance, rank == Rank::officer ? Exempt::officer : Exempt::nco};
  }
  return {body.endurance, to_attack && trait == Trait::killer ? Exempt::killer : Exempt::no};
}

Tags<MoveTag> Man::pace() const {
  return Tags<MoveTag>{}.set(MoveTag::fox, trait == Trait::fox).set(MoveTag::wounded, body.wounds > 0);
}

Fighter Man::fighter(bool to_finish) const {
  Tags<MeleeTag> tags;
  tags.set(MeleeTag::sword, sword).set(MeleeTag::bayonet, bayonet && !sword);
  tags.set(MeleeTag::killer, trait == Trait::killer);
  const std::optional<Wear> opening = to_finish ? std::nullopt : doings.opening;
  return {.name = name, .body = body, .tags = worn(tags, opening.value_or(body.wear())), .opening = opening};
}

bool has_pair(const std::vector<Pair>& pairs, Pair wanted) {
  return std::ranges::any_of(pairs, [&](Pair pair) { return pair.has(wanted.attacker) && pair.has(wanted.defender); });
}

UnitId man_named(const Directory& names, std::string_view typed) {
  const Name* name = names.find(typed);
  if (name == nullptr || !name->unit) {
    refuse(R"(No man is called "{}". "status" lists their short names.)", typed);
  }
  return *name->unit;
}

std::vector<UnitId> Skirmish::men_left(GroupId squad) const {
  return units_where([&](UnitId man) { return units[man].group == squad && on_table(man); });
}

Tags<TargetTag> Skirmish::cover_against_shot(UnitId man) const {
  std::span<const std::string> words;
  if (is_referees(side_of(man)) && !units[man].cover) {
    words = handover->orders.words;
  }
  return tags_of(cover_of(man), book().get<FireTables>(), words);
}

int Skirmish::reload_turns(const Man& man) const {
  return man.armed() ? book().get<FireTables>().weapons[man.weapon()].reload_turns : 0;
}

bool Skirmish::in_contact(UnitId man) const {
  return std::ranges::any_of(contacts, [&](Pair pair) { return pair.has(man); });
}

std::vector<UnitId> Skirmish::touching(UnitId man) const {
  std::vector<UnitId> men;
  for (const Pair pair : contacts) {
    if (pair.has(man)) {
      men.push_back(pair.other_than(man));
    }
  }
  std::ranges::sort(men);
  return men;
}

void Skirmish::make_contact(Pair pair) {
  if (on_table(pair.attacker) && on_table(pair.defender) && !has_pair(contacts, pair)) {
    contacts.push_back(pair);
  }
}

void Skirmish::break_contact(UnitId man) {
  std::erase_if(contacts, [&](Pair pair) { return pair.has(man); });
}

void Skirmish::clear_contacts() {
  std::erase_if(contacts, [&](Pair pair) { return !on_table(pair.attacker) || !on_table(pair.defender); });
}

int Skirmish::left(SideId side) const {
  const auto is_left = [&](UnitId man) { return side_of(man) == side && on_table(man); };
  return static_cast<int>(std::ranges::count_if(units.ids(), is_left));
}

int Skirmish::dead(SideId side) const {
  const auto is_dead = [&](UnitId man) { return side_of(man) == side && units[man].body.dead; };
  return static_cast<int>(std::ranges::count_if(units.ids(), is_dead));
}

std::optional<SideId> Skirmish::winner() const {
  const bool first_stands = left(first_side) > 0;
  if (first_stands == (left(second_side) > 0)) {
    return std::nullopt;
  }
  return first_stands ? first_side : second_side;
}

std::string Skirmish::ending() const {
  if (const std::optional<SideId> won = winner()) {
    return formatted("The skirmish is over: victory to {}, with {} dead against {}.", sides[*won], dead(*won),
                     dead(opponent_of(*won)));
  }
  return over() ? "The skirmish is over, and neither side holds the field." : "";
}

}  // namespace volley::skirmish
