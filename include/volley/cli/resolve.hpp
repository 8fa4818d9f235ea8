#pragma once

#include "volley/cli/session.hpp"
#include "volley/dice/typed_faces.hpp"

namespace volley {

/// One command's result.
struct Resolved {
  Account account;
  Record record;
};

/// Resolves a question with the dice that the command calls for, leaving `generator` where they stopped.
using Throw = FunctionRef<Resolved(Hearing heard, Generator& generator)>;

/// Calls `attempt` until it has all the dice that it needs. When the player's own run out, a terminal is asked for
/// more and the attempt starts over, so no rule ever waits for input and no game stays locked meanwhile.
void with_players_dice(Session& session, const Command& command, FunctionRef<void(Throw)> attempt);

/// Refuses options that do not go together.
void check_combination(const Command& command);

TypedFaces typed_faces(const Command& command);

/// The places in `blank` of the fields that `--only` names.
std::vector<std::size_t> only_fields(const Command& command, const Record& blank);

Circumstances circumstances_of(const Session& session, const Command& command);

void print_result(Session& session, const Origin& origin, const Resolved& resolved, std::span<const std::size_t> only,
                  const Style& style);

/// A log entry for a result, given the game after it.
Entry entry_for(const Command& command, const Resolved& resolved, const Game& game);

/// Resolves what `hear` makes of the game, logs it, and then prints it.
void resolve_in_game(Session& session, const Command& command, const Desk& desk, FunctionRef<Hearing(Game&)> hear);

void print_odds(Session& session, const Command& command, const Desk& desk, const Verb& verb, Game* game);
void print_repeats(Session& session, const Command& command, const Desk& desk, const Verb& verb, Game* game);

inline constexpr SetOf<Format> result_formats = {Format::text, Format::line, Format::md, Format::json, Format::csv};

}  // namespace volley
