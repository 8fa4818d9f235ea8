#include "rulesets/retreat/rules/search.hpp"

#include <algorithm>
#include <vector>

namespace volley::retreat {
namespace {

using Then = SearchTables::Then;

SearchTables::Find read_find(const Reader& row) {
  SearchTables::Find find = {.text = row["text"].text(),
                             .turns = row["turns"].dice(-100, 100),
                             .morale = row.number_or("morale", 0, -100, 100),
                             .then = row.choice_or("then", Then::stop)};
  for (const Store store : all_of<Store>) {
    find.stores[store] = row.number_or(name_of(store), 0, 0);
  }
  return find;
}

SearchTables::Brawl read_brawl(const Reader& row) {
  const std::optional<Reader> again = row.find("again");
  return {.text = row["text"].text(),
          .morale = row.number_or("morale", 0, -100, 100),
          .killed = row.number_or("killed", 0, 0, limits::figures),
          .wounded = row.number_or("wounded", 0, 0, limits::figures),
          .goods = row.choice_or("goods", Goods::kept),
          .again = again ? std::optional(again->number()) : std::nullopt};
}

std::string with_morale(const std::string& text, int morale) {
  return morale == 0 ? text : formatted("{} ({:+})", text, morale);
}

struct Looking {
  int row = 0;
  int turns = 0;

  auto operator<=>(const Looking&) const = default;
};

/// Throws until a row does not say "again". Turns add up.
Looking look(const SearchTables& tables, std::string_view label, const Modifiers& modifiers, Dice& dice) {
  const Span ends = {tables.finds.rows.front().span.from, tables.finds.rows.back().span.to};
  Looking looking;
  dice.repeat(looking, [&](Looking& now) {
    const int row = std::clamp(dice.roll(label, tables.finds.dice, modifiers), ends.from, ends.to);
    const SearchTables::Find& find = tables.finds.at(row);
    dice.reads("row {}: {}", row, find.text);
    const bool fixed = find.turns.dice() == 0;
    const int turns = std::max(0, fixed ? static_cast<int>(find.turns.lowest()) : dice.aside("turns", find.turns));
    if (!fixed) {
      dice.reads("{}", turns);
    }
    now = {find.then == Then::again ? 0 : row, now.turns + turns};
    dice.forget(now.turns);
    return find.then != Then::again;
  });
  return looking;
}

void take_find(const SearchTables& tables, const Looking& looking, SearchResult& result, Dice& dice) {
  const SearchTables::Find& find = tables.finds.at(looking.row);
  result.turns += looking.turns;
  result.morale += find.morale;
  if (dice.recording()) {
    result.story += (result.story.empty() ? "Found: " : " In the frenzy: ") + find.text + '.';
  }
  if (find.then == Then::brawl) {
    const SearchTables::Brawl& brawl = throw_brawl(tables, dice);
    result.morale += brawl.morale;
    result.killed += brawl.killed;
    result.wounded += brawl.wounded;
    if (dice.recording()) {
      result.story += " A brawl: " + brawl.text + '.';
    }
    if (brawl.goods != Goods::kept) {
      return;
    }
  }
  for (const Store store : all_of<Store>) {
    result.stores[store] += find.stores[store];
  }
}

}  // namespace

SearchTables SearchTables::read(const Reader& file) {
  const Reader search = file["search"];
  return {.finds = search.roll_table("search", read_find),
          .modifiers = ModifierTable<SearchTag>(search["modifiers"]),
          .frenzy = search["frenzy"].number(),
          .brawls = file["brawl"].roll_table("brawl", read_brawl)};
}

void SearchTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Search");
  page.paragraph(formatted("{}. A frenzy throws once more, at {:+}.", capitalised(modifiers.text()), frenzy));
  page.table({finds.dice.text(), "Found", "Turns", "Morale", "Then"});
  for (const auto& [span, find] : finds.rows) {
    page.row({span.text(), find.text, find.turns.text(), find.morale == 0 ? "" : formatted("{:+}", find.morale),
              find.then == Then::stop ? "" : std::string(name_of(find.then))});
  }
  std::vector<std::string> parts;
  parts.reserve(brawls.rows.size());
  for (const auto& [span, brawl] : brawls.rows) {
    parts.push_back(formatted("{}: {}{}", span.text(), with_morale(brawl.text, brawl.morale),
                              brawl.again ? formatted(", again at {:+}", *brawl.again) : ""));
  }
  page.paragraph(formatted("Brawl, {}. {}.", brawls.dice.text(), join(parts, "; ")));
}

const SearchTables::Brawl& throw_brawl(const SearchTables& tables, Dice& dice) {
  struct Brawling {
    int added = 0;
    std::size_t row = 0;

    auto operator<=>(const Brawling&) const = default;
  };
  Brawling brawling;
  dice.repeat(brawling, [&](Brawling& now) {
    const std::size_t row =
        tables.brawls.row_of(dice.roll("brawl", tables.brawls.dice, Modifiers().add("spreading", now.added)));
    const SearchTables::Brawl& brawl = tables.brawls.rows[row].result;
    dice.reads("{}", brawl.text);
    if (brawl.again) {
      dice.ruling("brawl");
    }
    now = {brawl.again.value_or(0), row};
    return !brawl.again;
  });
  return tables.brawls.rows[brawling.row].result;
}

SearchResult throw_search(const SearchTables& tables, const Modifiers& modifiers, Dice& dice) {
  dice.ruling("search");
  const Looking first = look(tables, "search", modifiers, dice);
  SearchResult result = {.row = first.row};
  take_find(tables, first, result, dice);
  if (tables.finds.at(first.row).then == Then::frenzy) {
    take_find(tables, look(tables, "frenzy", Modifiers(modifiers).add("frenzy", tables.frenzy), dice), result, dice);
  }
  return result;
}

}  // namespace volley::retreat
