#pragma once

#include <vector>

#include "volley/referee/store.hpp"

namespace volley {

/// A game that lasts only as long as this object, for tests and for programs that keep games their own way.
class MemoryStore final : public Store {
 public:
  explicit MemoryStore(NewGame game);

  [[nodiscard]] const Setup& setup() const override { return setup_; }
  void read(FunctionRef<void()> work) override { work(); }
  void write(FunctionRef<void()> work) override { work(); }
  Line line() override { return {head_, std::ssize(places_), furthest_back_}; }
  Position position() override;
  void visit(std::int64_t first, std::int64_t last, std::int64_t since, Visitor visitor) override;
  void visit_undone(std::int64_t since, Visitor visitor) override;
  void move_head(std::int64_t head, std::int64_t furthest_back) override;
  std::int64_t add(std::span<const std::int64_t> notes, Entry& entry, Position& position) override;
  [[noreturn]] void damaged(std::string_view cause) const override;

 private:
  struct Place {
    std::int64_t number;
    /// The entry whose position holds here, which for a note that came back is not its own.
    std::int64_t stands_at;
  };

  Setup setup_;
  /// By number, from 1.
  std::vector<Entry> entries_;
  std::vector<Position> positions_;
  std::vector<Place> places_;
  std::int64_t head_ = 0;
  std::int64_t furthest_back_ = 0;
};

}  // namespace volley
