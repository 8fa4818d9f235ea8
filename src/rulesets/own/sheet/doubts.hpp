// What a file may lawfully say, but seldom means.
#pragma once

#include <string>
#include <vector>

#include "rulesets/own/rules/definition.hpp"

namespace volley::own {

/// Each with its cure.
std::vector<std::string> doubts_about(const Definition& game);

}  // namespace volley::own
