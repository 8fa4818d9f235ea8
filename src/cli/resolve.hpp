#pragma once

#include "cli/session.hpp"
#include "volley/dice/typed_faces.hpp"

namespace volley {

/// Calls `attempt` until it has all the dice that it needs. When the player's own run out, a terminal is asked for
/// more and the attempt starts over, so no rule ever waits for input and no game stays locked meanwhile.
void with_players_dice(Session& session, const Command& command, FunctionRef<void(DiceCup&)> attempt);

/// Refuses options that do not go together.
void check_combination(const Command& command);

/// The places in `blank` of the fields that `--only` names.
std::vector<std::size_t> only_fields(const Command& command, const Record& blank);

void print_result(Session& session, const Origin& origin, const Result& result, std::span<const std::size_t> only,
                  const Style& style);

/// Runs a command in the game, and prints its result once that is on the disk.
void resolve_in_game(Session& session, const Command& command, const Context& context);

void print_odds(Session& session, const Command& command, const Context& context, const Verb& verb, const Game* game);
void print_repeats(Session& session, const Command& command, const Context& context, const Verb& verb,
                   const Game* game);

inline constexpr SetOf<Format> result_formats = {Format::text, Format::line, Format::md, Format::json, Format::csv};

}  // namespace volley
