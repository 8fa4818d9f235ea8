#include "volley/store/memory_store.hpp"

#include <set>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley {

MemoryStore::MemoryStore(NewGame game) : setup_(std::move(game.setup)) { add({}, game.entry, game.position); }

Position MemoryStore::position() { return positions_[places_[head_ - 1].stands_at - 1]; }

void MemoryStore::visit(std::int64_t first, std::int64_t last, std::int64_t since, Visitor visitor) {
  for (std::int64_t place = first; place <= last; ++place) {
    if (Entry entry = entries_[places_[place - 1].number - 1]; entry.number > since) {
      visitor(entry);
    }
  }
}

void MemoryStore::visit_undone(std::int64_t since, Visitor visitor) {
  std::set<std::int64_t> standing;
  for (const Place& place : std::span(places_).first(head_)) {
    standing.insert(place.stands_at);
  }
  for (Entry entry : entries_) {
    if (entry.number > since && !standing.contains(entry.number)) {
      visitor(entry);
    }
  }
}

void MemoryStore::move_head(std::int64_t head, std::int64_t furthest_back) {
  head_ = head;
  furthest_back_ = furthest_back;
}

std::int64_t MemoryStore::add(std::span<const std::int64_t> notes, Entry& entry, Position& position) {
  places_.resize(head_);
  for (const std::int64_t note : notes) {
    places_.push_back({note, places_.back().stands_at});
  }
  entry.number = std::ssize(entries_) + 1;
  entries_.push_back(entry);
  positions_.push_back(position);
  places_.push_back({entry.number, entry.number});
  head_ = furthest_back_ = std::ssize(places_);
  return entry.number;
}

void MemoryStore::damaged(std::string_view cause) const { fail("The game is damaged ({}).", cause); }

}  // namespace volley
