#pragma once

#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <optional>
#include <string>

namespace volley {

// A stored value takes two columns: its JSON, and a checksum, since SQLite does not notice a changed byte in a value.
// Long JSON is a blob: its size in four bytes, and then zlib's deflation of it. `salt` ties a patch to its parent.

void bind_packed(SQLite::Statement& statement, int column, const std::string& json, std::int64_t salt = 0);
/// Nothing if it is not as it was stored.
std::optional<std::string> unpacked(SQLite::Statement& row, int column, std::int64_t salt = 0);

}  // namespace volley
