#include "rulesets/1812/verbs/words.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/words/tokens.hpp"

namespace volley::war1812 {
namespace {

void check_one_army(const Battle& battle, const std::vector<UnitId>& stands) {
  for (const UnitId id : stands) {
    if (battle.are_enemies(stands[0], id)) {
      refuse("{} are in different armies, so they cannot act together. Leave one out.",
             battle.names_of_units({stands[0], id}));
    }
  }
}

bool is_outright(const Words& words, UnitId id) {
  return std::ranges::any_of(words.all, [&](const Words::Typed& typed) {
    return typed.name != nullptr && typed.name->unit == id && typed.outright;
  });
}

/// A counted group must read the same as if it had no unseen stand. A run cannot, since its words may name one.
void drop_from_counted_groups(const Battle& battle, Words& words, const std::vector<UnitId>& kept) {
  std::erase_if(words.all, [&](const Words::Typed& typed) {
    const std::optional<UnitId> id = typed.name != nullptr ? typed.name->unit : std::nullopt;
    return id && battle.units[*id].unseen() && std::ranges::count(kept, *id) == 0 &&
           without_accents(fold_name(typed.name->full)).starts_with(without_accents(fold_name(typed.text)));
  });
}

}  // namespace

void stand_words(const Rulebook& book, Vocabulary& words) {
  words.both();
  for (const Troops troops : all_of<Troops>) {
    words.add(
        Tag{name_of(troops), troops == Troops::regulars ? "the stand's type, by default" : "the stand's type", "type"},
        counted(book.get<StandTables>().figures[troops], "figure"));
  }
  words.add(word::figures).own();
}

int read_figures(const Rulebook& book, Words& words) {
  const std::optional<int> typed = words.number(word::figures);
  return typed ? *typed : book.get<StandTables>().figures[words.choice<Troops>().value_or(Troops::regulars)];
}

bool are_gunners(Words& words) { return words.has({name_of(Troops::artillery), {}}); }

std::optional<Cover> read_cover(Words& words) {
  if (words.has(word::soft_cover)) {
    return Cover::soft;
  }
  return words.has(word::hard_cover) ? std::optional(Cover::hard) : std::nullopt;
}

void check_no_army(Words& words, std::string_view what) {
  for (const Name* name : words.names()) {
    if (!name->unit) {
      refuse("\"{}\" is a whole army. Name {}.", name->full, what);
    }
  }
}

std::vector<UnitId> stands_named(const Battle& battle, const Arguments& args, Words& words, std::string_view what) {
  check_no_army(words, what);
  std::vector<UnitId> stands = units_named(args, words);
  std::erase_if(stands, [&](UnitId id) { return battle.units[id].unseen() && !is_outright(words, id); });
  if (stands.empty()) {
    refuse("Name {}. \"status\" lists the names.", what);
  }
  check_one_army(battle, stands);
  drop_from_counted_groups(battle, words, stands);
  return stands;
}

UnitId stand_named(const Arguments& args, Words& words, std::string_view what) {
  check_no_army(words, what);
  return unit_named(args, words, what);
}

std::vector<UnitId> select_stands(const Battle& battle, Arguments& args, std::string_view what, UnitTest unfit) {
  const std::vector<const Name*> named = args.own.names();
  const auto passed_over = [&](UnitId id) { return !is_outright(args.own, id) && unfit(id); };
  if (const std::vector<UnitId> all = units_named(args, args.own);
      !named.empty() && std::ranges::all_of(all, passed_over)) {
    const std::string none = named[0]->unit ? "None of those stands" : formatted("No stand of \"{}\"", named[0]->full);
    // An unseen stand's reason would be a secret.
    const auto seen = std::ranges::find_if(all, [&](UnitId id) { return battle.units[id].in_view(); });
    forbid("{} can do that now.{} Name {}.", none, seen == all.end() ? "" : ' ' + unfit(*seen).reason(), what);
  }
  // The players read the remark on those that are left out, so an unseen stand is dropped afterwards, in silence.
  const auto excuse = [&](UnitId id) { return battle.units[id].unseen() ? Objection() : unfit(id); };
  const auto no_objection = [](UnitId /*id*/) { return Objection(); };
  std::vector<UnitId> stands = select(args, what, no_objection, excuse);
  std::erase_if(stands, passed_over);
  check_one_army(battle, stands);
  drop_from_counted_groups(battle, args.own, stands);
  return stands;
}

void leave_out_army(Arguments& args, SideId army) {
  const auto is_across = [&](const Words::Typed& typed) {
    return typed.name != nullptr && args.directory().side_of(*typed.name) != army;
  };
  if (std::ranges::any_of(args.own.all, is_across)) {
    std::erase_if(args.own.all, [&](const Words::Typed& typed) { return !typed.outright && !is_across(typed); });
  }
}

std::optional<SideId> army_named(const Battle& battle, Words& words) {
  const std::vector<const Name*> named = names_apart(words);
  if (named.size() > 1) {
    refuse("Name an army, and only one. \"status\" lists the names.");
  }
  return named.empty() ? std::nullopt : std::optional(battle.groups[*named[0]->group].side);
}

bool is_about_another_army(const Arguments& args) {
  return std::ranges::any_of(args.own.all, [](const Words::Typed& typed) { return typed.name == nullptr; });
}

void name_unseen_outright(const Battle& battle, Words& words) {
  const auto is_seen = [&](const Words::Typed& typed) {
    return typed.name != nullptr && !(typed.name->unit && battle.units[*typed.name->unit].unseen());
  };
  if (std::ranges::none_of(words.all, is_seen)) {
    for (Words::Typed& typed : words.all) {
      typed.outright = true;
    }
  }
}

void pass_over_unseen(const Battle& battle, Words& words) {
  drop_from_counted_groups(battle, words, battle.units_where([&](UnitId id) { return is_outright(words, id); }));
}

Action discreetly(const Battle& battle, const Arguments& args, Action action) {
  std::vector<const Stand*> unseen;
  for (const Words* side : {&args.own, &args.other}) {
    for (const Words::Typed& typed : side->all) {
      if (typed.name != nullptr && typed.name->unit && battle.units[*typed.name->unit].unseen()) {
        unseen.push_back(&battle.units[*typed.name->unit]);
      }
    }
  }
  if (unseen.empty()) {
    return action;
  }
  action.resolve = [resolve = std::move(action.resolve), heading = action.heading, unseen, forced = args.force](
                       Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    if (std::ranges::any_of(unseen, &Stand::unseen)) {
      verdict.narrative.hide_working();
    } else if (forced) {
      // They are in view now, but what the umpire overruled says where they were.
      Narrative told;
      told.add(Narrative::Kind::routine, Narrative::Audience::players,
               formatted("Allowed by the umpire: {}.", heading));
      verdict.narrative = told.add(verdict.narrative);
    }
  };
  return action;
}

}  // namespace volley::war1812
