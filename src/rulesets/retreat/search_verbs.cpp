#include "rulesets/retreat/road_verbs.hpp"

namespace volley::retreat {
namespace {

std::string tell_morale(int change) { return change == 0 ? "" : formatted(" Morale {:+}.", change); }

Action ask_search(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<SearchTables>();
  const Modifiers modifiers = tables.modifiers.apply(args.own.tags(tables.modifiers)).umpire(args.own.umpire());
  return with_search_stakes(question(
      with_words("search", args), [&tables, modifiers](Dice& dice) { return throw_search(tables, modifiers, dice); },
      search_fields,
      [](const SearchResult& result) {
        return formatted("{} It takes {}.{}", result.story, counted(result.turns, "turn"), tell_morale(result.morale));
      }));
}

void brawl_fields(const SearchTables::Brawl& brawl, Record& record) {
  record.add("morale", brawl.morale);
  record.add("killed", brawl.killed);
  record.add("wounded", brawl.wounded);
  record.add("goods", brawl.goods);
}

Action ask_brawl(const Rulebook& book, Arguments& /*args*/) {
  const auto& tables = book.get<SearchTables>();
  return question(
             "brawl", [&tables](Dice& dice) { return throw_brawl(tables, dice); }, brawl_fields,
             [](const SearchTables::Brawl& brawl) { return capitalised(brawl.text) + '.' + tell_morale(brawl.morale); })
      .at_stake("killed", "of a death");
}

}  // namespace

void search_words(const Rulebook& book, Vocabulary& words) {
  words.add(book.get<SearchTables>().modifiers).umpire("each throw on the search table");
}

void search_fields(const SearchResult& result, Record& record) {
  record.add("row", result.row);
  record.add("morale", result.morale);
  record.add_without_odds("turns", result.turns);
  record.add("killed", result.killed);
  record.add("wounded", result.wounded);
}

Action with_search_stakes(Action asked) {
  return std::move(asked).at_stake("morale", "of a change to morale").at_stake("killed", "of a death");
}

constexpr Verb search_verb = {.name = "search",
                              .about = "search by the road, with any brawl over the find",
                              .examples = "search\nsearch no-officer",
                              .words = search_words,
                              .ask = ask_search};

constexpr Verb brawl_verb = {
    .name = "brawl", .about = "throw for a fight among the searchers", .examples = "brawl", .ask = ask_brawl};

}  // namespace volley::retreat
