// A game file as a reference sheet, from which it could be played by hand.
#pragma once

#include "rulesets/own/rules/definition.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::own {

void print_sheet(const Definition& game, Document& page, Detail detail);
/// A numbered paragraph for each step, and its table if it has one.
void print_steps(const Definition& game, const Procedure& verb, Document& page);

}  // namespace volley::own
