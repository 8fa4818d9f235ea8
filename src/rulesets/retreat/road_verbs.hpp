// The words and results of cards, orders, searches and moves on their own, with no saved game.
#pragma once

#include <string>

#include "rulesets/retreat/cards.hpp"
#include "rulesets/retreat/search.hpp"
#include "volley/referee/rule_set.hpp"

namespace volley::retreat {

extern const Verb event_verb;
extern const Verb orders_verb;
extern const Verb search_verb;
extern const Verb brawl_verb;
extern const Verb move_verb;
extern const Verb surprise_verb;

void card_word(const Rulebook& book, Vocabulary& words);
void event_fields(const Event& event, Record& record);
Action with_event_stakes(Action asked);

void order_fields(const int& order, Record& record);

void search_words(const Rulebook& book, Vocabulary& words);
void search_fields(const SearchResult& result, Record& record);
Action with_search_stakes(Action asked);

void move_fields(const int& inches, Record& record);

}  // namespace volley::retreat
