#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/tables/files.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// How much of a topic to print: what fits a two-page reference sheet, or everything.
enum class Detail { sheet, full };

/// One TOML file of a rule set, and the struct that it is read into:
///
///   struct FireTables {
///     static constexpr std::string_view topic = "fire";
///     static FireTables read(const Reader& file);
///     void print(Document& page, Detail detail) const;
///   };
struct Topic {
  std::string_view name;
  std::shared_ptr<const void> (*read)(const Reader&);
  void (*print)(const void*, Document&, Detail);
};

template <class Tables>
inline constexpr Topic topic_of = {
    Tables::topic,
    [](const Reader& file) -> std::shared_ptr<const void> { return std::make_shared<Tables>(Tables::read(file)); },
    [](const void* tables, Document& page, Detail detail) { static_cast<const Tables*>(tables)->print(page, detail); }};

/// A reading of an unclear text, from `rulings.toml`.
struct Ruling {
  /// `ours` marks numbers that the source lacks, `departs` a change to its plain words, and `assumed` a value that
  /// it leaves to another book.
  enum class Kind { reading, ours, departs, assumed };
  friend constexpr auto names(Kind /*unused*/) { return named("reading", "ours", "departs", "assumed"); }

  std::string name;
  Kind kind = Kind::reading;
  std::string reason;
};

/// A user's file may open with `rules = "NAME"`. Refuses one that names another rule set.
void check_meant_for(const Reader& file, std::string_view rules);

/// A rule set's tables in force. Each topic is read when first wanted, so that `fire` does not pay for the deck.
class Rulebook {
 public:
  /// House files are checked whole at once, with every topic. If the first `is_game`, it has the tables and the name.
  Rulebook(std::string_view rules, std::span<const Topic* const> topics, std::vector<Source> house = {});

  template <class Tables>
  [[nodiscard]] const Tables& get() const {
    return *static_cast<const Tables*>(tables(topic_of<Tables>));
  }

  /// Reads and checks every topic. After it, several threads may share the book.
  void read_all() const;

  [[nodiscard]] std::string_view rules() const { return rules_; }
  [[nodiscard]] std::span<const Topic* const> topics() const { return topics_; }
  [[nodiscard]] const std::vector<Source>& house() const { return house_; }
  /// The first of those, if the rules are a game of the user's own. Else null.
  [[nodiscard]] const Source* game_file() const {
    return !house_.empty() && house_[0].is_game ? house_.data() : nullptr;
  }
  /// The rest.
  [[nodiscard]] std::span<const Source> changes() const {
    return std::span(house_).subspan(game_file() != nullptr ? 1 : 0);
  }
  void print(const Topic& topic, Document& page, Detail detail) const;

  /// These three read everything first.
  [[nodiscard]] const std::vector<Ruling>& rulings() const;
  [[nodiscard]] const std::vector<Files::Switch>& switches() const;
  [[nodiscard]] const std::vector<Files::NamedTable>& roll_tables() const;

  /// The tables of the user's own, under `[tables]` in house files.
  [[nodiscard]] const class OwnTables& own_tables() const;

 private:
  struct Loaded {
    const Topic* topic;
    std::shared_ptr<const void> tables;
  };

  [[nodiscard]] const void* tables(const Topic& topic) const;
  /// Apart from `tables`, which a simulation calls at every throw.
  [[nodiscard]] const void* load(const Topic& topic) const;
  void read_topics(Files& files) const;
  [[nodiscard]] Reader open(std::string_view topic, Files& files) const;

  mutable std::string rules_;
  std::span<const Topic* const> topics_;
  std::vector<Source> house_;
  mutable std::vector<Loaded> loaded_;
  mutable std::unique_ptr<Files> checked_;
  mutable std::vector<Ruling> rulings_;
  mutable std::shared_ptr<const OwnTables> own_tables_;
};

}  // namespace volley
