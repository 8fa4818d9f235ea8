#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/referee/entry.hpp"
#include "volley/tables/files.hpp"

namespace volley {

/// What a game is started with, and keeps for good.
struct Setup {
  std::string rules;
  std::uint64_t seed = 0;
  std::vector<Source> house;

  bool operator==(const Setup&) const = default;
};

/// A game at its first entry, ready for a store to keep.
struct NewGame {
  Setup setup;
  Entry entry;
  Position position;
};

/// Where a match keeps its game. The entries in play form a line, whose places count from 1. Undo only moves the head
/// along that line, and a new entry cuts off what lay beyond the head. No entry is ever deleted.
class Store {
 public:
  struct Line {
    std::int64_t head = 0;
    std::int64_t length = 0;
    /// The lowest place that undo has gone back to since an entry was added or a note was redone.
    std::int64_t furthest_back = 0;
  };
  using Visitor = FunctionRef<void(Entry&)>;

  virtual ~Store() = default;

  [[nodiscard]] virtual const Setup& setup() const = 0;

  /// All that follows is called within one of these. A `write` lands whole or not at all, and its last act is its only
  /// change.
  virtual void read(FunctionRef<void()> work) = 0;
  virtual void write(FunctionRef<void()> work) = 0;

  virtual Line line() = 0;
  /// Where the game stands at the head.
  virtual Position position() = 0;
  /// The entries at these places that are numbered over `since`, oldest first.
  virtual void visit(std::int64_t first, std::int64_t last, std::int64_t since, Visitor visitor) = 0;
  /// Those that undo took back and redo did not put back.
  virtual void visit_undone(std::int64_t since, Visitor visitor) = 0;

  virtual void move_head(std::int64_t head, std::int64_t furthest_back) = 0;
  /// Puts these undone notes back after the head, and then the entry. Returns its number.
  virtual std::int64_t add(std::span<const std::int64_t> notes, Entry& entry, Position& position) = 0;

  /// For a state that is well stored but makes no sense.
  [[noreturn]] virtual void damaged(std::string_view cause) const = 0;
};

}  // namespace volley
