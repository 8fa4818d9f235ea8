#pragma once

#include <toml++/toml.h>

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "volley/tables/files.hpp"

namespace volley {

struct Files::Parsed {
  struct File {
    std::string name;
    toml::table top;
    Doubts doubts;
  };

  /// The keys that have been looked for in one table.
  struct Asked {
    std::size_t file = 0;
    std::set<std::string, std::less<>> keys;

    /// Why a key that was not looked for is a mistake.
    [[nodiscard]] std::string against(std::string_view key) const;
  };

  /// Where a value of an `Outline` was written. toml++ keeps this only for what it has parsed.
  struct Place {
    toml::source_position order;
    std::string text;
    std::size_t row = 0;
    bool is_cell = false;
  };

  struct Mistake {
    std::size_t row = 0;
    std::size_t file = 0;
    /// Null if the cause says where it is.
    const toml::node* node = nullptr;
    std::string cause;
    /// The row is a line within the value, and not its first.
    bool is_within = false;
  };

  /// See `Files::gather_mistakes`.
  struct Gathered {
    std::vector<Mistake> mistakes;
    /// A value has one mistake at most.
    std::set<const toml::node*> blamed;
    /// Tables with a mistake, whose keys may be unread because of it.
    std::set<const toml::node*> half_read;
    bool attempt_failed = false;
    /// A stand-in was given for a choice in this attempt, so what does not go with it is no mistake of the user's.
    bool choice_guessed = false;
    bool stopped = false;
  };

  std::deque<File> files;
  std::unordered_map<const toml::node*, Place> places;
  bool keeps_account = false;
  std::map<const toml::table*, Asked> asked;
  std::vector<NamedTable> tables;
  std::vector<Switch> switches;
  std::optional<Gathered> gathered;

  /// Puts the items of an outline into the table or list that stands for it.
  void fill(toml::node& node, const Outline& outline);
  /// Sorts the values of one file into the order in which they were written.
  [[nodiscard]] toml::source_position order_of(const toml::node& node) const;
  [[nodiscard]] bool is_cell(const toml::node& node) const;
  /// "house.toml:3: fire.musket: cause".
  [[nodiscard]] std::string placed(std::size_t file, const toml::node& node, std::string_view cause,
                                   std::optional<std::size_t> line = {}) const;
  /// Keeps a mistake if they are being gathered, and otherwise refuses it.
  void note(std::size_t file, const toml::node& node, std::string_view cause);
  /// The same for a value that is wrong in itself, whatever else was guessed.
  void note_value(std::size_t file, const toml::node& node, std::string_view cause);
  [[noreturn]] void reject(std::size_t file, const toml::node& node, std::string_view cause) const;
};

}  // namespace volley
