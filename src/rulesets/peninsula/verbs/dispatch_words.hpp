// Reading a dispatch as it is typed: the sender, the addressee, the route and the message.
#pragma once

#include <span>
#include <string>

#include "rulesets/peninsula/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::peninsula {

namespace word {
inline constexpr Text via = {"via", "the tables on its route, first to last: via=leon,madrid"};
inline constexpr Text text = {"text", "the message, in quotes if it has spaces"};
}  // namespace word

/// The message begins at the first word after the two names that is no value and no modifier.
std::size_t start_of_message(const Game& game, std::span<const std::string> words);

Dispatch read_dispatch(const Campaign& campaign, Arguments& args);

}  // namespace volley::peninsula
