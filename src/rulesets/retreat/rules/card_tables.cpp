#include <algorithm>

#include "rulesets/retreat/rules/cards.hpp"

namespace volley::retreat {
namespace {

using Rolled = EnumMap<Quantity, bool>;

std::vector<Happening::Roll> read_rolls(const Reader& table, Rolled& rolled) {
  std::vector<Happening::Roll> rolls;
  for (const auto& [key, dice] : table.entries()) {
    const std::optional<Quantity> quantity = from_name<Quantity>(key);
    if (!quantity) {
      dice.reject(formatted("a card can roll only for {}.", listed(names_of<Quantity>, "or")));
    }
    if (rolled[*quantity]) {
      dice.reject("this card has rolled for that already.");
    }
    rolled[*quantity] = true;
    rolls.push_back({*quantity, dice.dice(0, most_enemy)});
  }
  return rolls;
}

std::string read_text(const Reader& written, const Rolled& rolled) {
  std::string text = written.text();
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const std::string_view name = std::string_view(text).substr(open + 1, text.find('}', open) - open - 1);
    const std::optional<Quantity> quantity = from_name<Quantity>(name);
    if (!quantity || !rolled[*quantity] || text.find('}', open) == std::string::npos) {
      written.reject(formatted("the text has {{{}}}, which is not under this card's \"roll\".", name));
    }
  }
  return text;
}

Happening read_way(const Reader& table, Rolled& rolled) {
  Happening made = {.effect = table.choice_or("does", Effect::nothing),
                    .morale = table.number_or("morale", 0, -100, 100),
                    .reward = table.number_or("reward", 0, -100, 100)};
  if (const std::optional<Reader> rolls = table.find("roll")) {
    made.rolls = read_rolls(*rolls, rolled);
  }
  made.text = read_text(table["text"], rolled);
  return made;
}

/// A house file that gives a card another text, and says nothing of this key, does not mean to keep the old card's.
std::string read_title(const Reader& card, std::string_view key) {
  const std::optional<Reader> written = card.find(key);
  if (!written) {
    return "";
  }
  const std::string title = written->text();
  const bool left_over = card["text"].beneath() && !written->beneath() && card.beneath()->find(key);
  return left_over ? "" : title;
}

Happening read_card(const Reader& table) {
  Rolled rolled;
  Happening card = read_way(table, rolled);
  card.title = read_title(table, "title");
  card.done = read_title(table, "done");
  card.search = table.flag_or("search", false);
  if (const std::optional<Reader> enemy = table.find("enemy")) {
    card.enemy = Encounter::read(*enemy);
  }
  const auto add_way = [&](const Reader& way) {
    // The enemy and their distance are the card's own to roll.
    Rolled so_far = rolled;
    card.ways.push_back(read_way(way, so_far));
    if (std::ranges::any_of(card.ways.back().rolls, [](const auto& roll) { return roll.quantity > Quantity::side; })) {
      way.reject("roll for the enemy on the card itself, not here.");
    }
    return card.ways.size() - 1;
  };
  if (table.find("rows")) {
    card.table = table.roll_table("", add_way);
  } else if (table.find("odd") || table.find("even") || card.effect == Effect::village) {
    const std::optional<Reader> dice = table.find("dice");
    card.table.dice = dice ? dice->dice(0) : Expression("d6");
    add_way(table["even"]);
    add_way(table["odd"]);
  }
  return card;
}

/// The text with its dice in the place of its numbers.
std::string describe(const Happening& happening, const Happening& card) {
  std::string text = happening.text;
  for (const Happening* part : {&happening, &card}) {
    for (const Happening::Roll& roll : part->rolls) {
      const std::string gap = formatted("{{{}}}", name_of(roll.quantity));
      if (const std::size_t place = text.find(gap); place != std::string::npos) {
        text.replace(place, gap.size(), roll.quantity == Quantity::side ? "right (odd) or left" : roll.dice.text());
      }
    }
  }
  text += happening.morale != 0 ? formatted(" Morale {:+}.", happening.morale) : "";
  text += happening.reward != 0 ? formatted(" Morale {:+} by choice.", happening.reward) : "";
  text += happening.enemy && happening.enemy->surprise ? " Throw for surprise." : "";
  for (std::size_t way = 0; way < happening.ways.size(); ++way) {
    const std::string parity = way == 0 ? "even" : "odd";
    const std::string when = card.table.rows.empty() ? parity : card.table.rows[way].span.text();
    text += formatted(" {} {}: {}", card.table.dice.text(), when, describe(happening.ways[way], card));
  }
  return text;
}

}  // namespace

Encounter Encounter::read(const Reader& table) {
  return {.from = table.choice_or("from", Bearing::front),
          .attacks = table.flag_or("attacks", false),
          .surprise = table.flag_or("surprise", false),
          .on_foot = table.number_or("on-foot", 0, 0, 100),
          .muskets = table.number_or("muskets", 0, 0, 100),
          .run_at = table.number_or("run-at", 100, 1, 100),
          .turn_out = table.number_or("turn-out", 0, 0, 100)};
}

SuitTables SuitTables::read(const Reader& file, Suit suit) {
  const Reader cards = file[name_of(suit)];
  if (suit == Suit::jokers) {
    return {.happenings = {read_card(cards)}};
  }
  SuitTables tables;
  for (const auto& [key, card] : cards.entries()) {
    const std::vector<std::string_view> ends = split(key, '-');
    const std::optional<int> from = Card::parse_rank(ends.front());
    const std::optional<int> to = Card::parse_rank(ends.back());
    if (ends.size() > 2 || !from || !to || *from > *to) {
      card.reject("a card's key must be its rank or ranks, lowest first and aces high: 7, Q or 9-Q.");
    }
    std::fill(tables.places.begin() + *from, tables.places.begin() + *to + 1, tables.happenings.size());
    tables.happenings.push_back(read_card(card));
  }
  return tables;
}

void SuitTables::print(Document& page, Detail detail, Suit suit) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading(capitalised(name_of(suit)));
  const int first = static_cast<int>(suit) * Card::ranks;
  for (int rank = 0; rank < Card::ranks; ++rank) {
    const int from = rank;
    while (rank + 1 < Card::ranks && places[rank + 1] == places[from]) {
      ++rank;
    }
    const Happening& card = happenings[places[from]];
    const std::string last = rank == from || suit == Suit::jokers ? "" : " to " + Card{first + rank}.code();
    page.paragraph(formatted("{}{}. {}", Card{first + from}.code(), last, describe(card, card)));
  }
}

}  // namespace volley::retreat
