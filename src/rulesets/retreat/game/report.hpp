// What the battle report says where the screen's words would not do. Typed commands and `auto` both come here.
#pragma once

#include <span>
#include <string_view>

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/close_combat.hpp"

namespace volley::retreat {

void report_card(const Scene& scene, const Happening& happening, Card card);
void report_work_done(const Scene& scene, const Errand& errand);
void report_search(const Scene& scene, const SearchResult& result);

void report_start_of_fight(const Scene& scene);
/// As each later turn of a fight begins.
void report_round(const Scene& scene);
/// These two come before the units suffer. A shot or a round that changes nothing is left out.
void report_shot(const Scene& scene, const Unit& firer, const Unit& target, const Shot& shot, const FireResult& result);
void report_melee(const Scene& scene, const Unit& attacker, const Unit& defender, const Charge& charge,
                  const Combat& combat);
/// Before they go. The screen gets the same.
void report_flight(const Scene& scene, std::span<Unit* const> units);
/// While the Russians are still there.
void report_end_of_fight(const Scene& scene);

std::string_view ending_headline(Ending ending);

}  // namespace volley::retreat
