#include "store/packing.hpp"

#include <SQLiteCpp/Column.h>
#include <zlib.h>

#include <new>

namespace volley {
namespace {

/// Shorter JSON is left as text, which anyone can read with `sqlite3`.
constexpr std::size_t longest_plain = 1000;
/// Packing a longer one well would keep the player waiting.
constexpr std::size_t longest_packed_well = 100'000;
constexpr std::size_t size_bytes = 4;
/// No deflation is better than this.
constexpr std::size_t best_ratio = 1032;

/// FNV-1a.
std::int64_t checksum(std::string_view bytes, std::int64_t salt) {
  std::uint64_t sum = 0xcbf29ce484222325 + static_cast<std::uint64_t>(salt);
  for (const char byte : bytes) {
    sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return static_cast<std::int64_t>(sum);
}

Bytef* bytes_at(std::string& text, std::size_t place) { return reinterpret_cast<Bytef*>(&text[place]); }

std::string deflated(const std::string& json) {
  const auto length = static_cast<uLong>(json.size());
  uLongf size = compressBound(length);
  std::string blob(size_bytes + size, '\0');
  for (std::size_t byte = 0; byte < size_bytes; ++byte) {
    blob[byte] = static_cast<char>(json.size() >> (8 * byte));
  }
  const int level = json.size() > longest_packed_well ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
  if (compress2(bytes_at(blob, size_bytes), &size, reinterpret_cast<const Bytef*>(json.data()), length, level) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  blob.resize(size_bytes + size);
  return blob;
}

std::optional<std::string> inflated(std::string blob) {
  uLongf size = 0;
  for (std::size_t byte = 0; byte < size_bytes && byte < blob.size(); ++byte) {
    size |= uLongf{static_cast<unsigned char>(blob[byte])} << (8 * byte);
  }
  if (blob.size() <= size_bytes || size > best_ratio * blob.size()) {
    return std::nullopt;
  }
  std::string json(size, '\0');
  const int result =
      uncompress(bytes_at(json, 0), &size, bytes_at(blob, size_bytes), static_cast<uLong>(blob.size() - size_bytes));
  return result == Z_OK ? std::optional(std::move(json)) : std::nullopt;
}

}  // namespace

void bind_packed(SQLite::Statement& statement, int column, const std::string& json, std::int64_t salt) {
  if (json.size() <= longest_plain) {
    statement.bind(column, json);
    statement.bind(column + 1, checksum(json, salt));
    return;
  }
  const std::string blob = deflated(json);
  statement.bind(column, blob.data(), static_cast<int>(blob.size()));
  statement.bind(column + 1, checksum(blob, salt));
}

std::optional<std::string> unpacked(SQLite::Statement& row, int column, std::int64_t salt) {
  const bool is_blob = row.getColumn(column).isBlob();
  std::string bytes = row.getColumn(column).getString();
  if (checksum(bytes, salt) != row.getColumn(column + 1).getInt64()) {
    return std::nullopt;
  }
  return is_blob ? inflated(std::move(bytes)) : std::move(bytes);
}

}  // namespace volley
