#pragma once

#include <memory>
#include <string>

#include "volley/referee/store.hpp"

namespace volley {

class Connection;

/// A saved game: one SQLite file. Any failure of it is refused by the file's name, with nothing changed. The file is
/// opened afresh for each `read` and `write`, since a sync tool may have put another in its place.
class GameFile final : public Store {
 public:
  static constexpr int format = 2;

  /// The file appears whole or not at all, and never in place of another.
  static void create(const std::string& path, NewGame game);

  explicit GameFile(std::string path);
  GameFile(const GameFile&) = delete;
  GameFile& operator=(const GameFile&) = delete;
  ~GameFile() override;

  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] const Setup& setup() const override { return setup_; }
  void read(FunctionRef<void()> work) override;
  void write(FunctionRef<void()> work) override;
  Line line() override;
  Position position() override;
  void visit(std::int64_t first, std::int64_t last, std::int64_t since, Visitor visitor) override;
  void visit_undone(std::int64_t since, Visitor visitor) override;
  void move_head(std::int64_t head, std::int64_t furthest_back) override;
  std::int64_t add(std::span<const std::int64_t> notes, Entry& entry, Position& position) override;
  [[noreturn]] void damaged(std::string_view cause) const override;

 private:
  void transaction(bool writes, FunctionRef<void()> work);
  void guarded(FunctionRef<void()> work);

  std::string path_;
  Setup setup_;
  /// Open during a transaction, and from the constructor until the first.
  std::unique_ptr<Connection> connection_;
};

}  // namespace volley
