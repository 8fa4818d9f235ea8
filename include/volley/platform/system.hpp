// What the system knows. All text here is UTF-8, on Windows too.
#pragma once

#include <cstdint>
#include <string>

namespace volley {

/// A seed that nobody can foresee, under `seed_bound`.
std::uint64_t seed_from_system();

/// The day in the user's time zone, as "2026-03-14". `now` is seconds since 1970.
std::string local_date(std::int64_t now);

/// Empty if it is not set.
std::string environment(const char* name);

/// Does what a shell would with `~/` at the start of a word. With no home folder, the word stays as it is.
void expand_home(std::string& word);

}  // namespace volley
