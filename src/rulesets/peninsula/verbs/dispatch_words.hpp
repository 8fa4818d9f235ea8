// Reading a dispatch as it is typed: the sender, the addressees, the route and the message.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rulesets/peninsula/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::peninsula {

namespace word {
inline constexpr Text via = {
    "via", "the tables on its route, first to last: via=leon,madrid; or one for each copy: via=leon/madrid"};
inline constexpr Text text = {"text", "the message, in quotes if it has spaces"};
}  // namespace word

/// The message begins at the first word after the two names that is no value and no modifier.
std::size_t start_of_message(const Game& game, std::span<const std::string> words);
/// The same for `forward`, whose first name is that of a dispatch.
std::size_t start_of_covering_message(const Game& game, std::span<const std::string> words);

// Each gives a copy for every addressee.

std::vector<Dispatch> read_dispatch(const Campaign& campaign, Arguments& args);
std::vector<Dispatch> read_forwarding(const Campaign& campaign, Arguments& args);

}  // namespace volley::peninsula
