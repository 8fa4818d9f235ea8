#include "volley/tables/rulebook.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "tables/notes/outline.hpp"
#include "volley/core/format.hpp"
#include "volley/core/refusal.hpp"
#include "volley/tables/built_in.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {
namespace {

std::vector<Ruling> read_rulings(const Reader& file) {
  std::vector<Ruling> rulings;
  for (const auto& [name, ruling] : file["rulings"].entries()) {
    rulings.push_back({name, ruling.choice_or("kind", Ruling::Kind::reading), ruling["reason"].text()});
  }
  return rulings;
}

std::size_t add_house_file(const Source& source, Files& files) {
  if (source.origin == Source::Origin::file && !notes::is_toml(source)) {
    return files.add(source.name, notes::outline_of(source));
  }
  return files.add(source.name, source.as_toml.empty() ? source.text : source.as_toml, source.doubts);
}

/// The keys of the tables in which "roll twice" is only text, as it was when their game was saved.
std::set<std::string> literal_tables(const std::vector<Source>& house, Files& files) {
  std::set<std::string> keys;
  for (std::size_t file = 0; file < house.size(); ++file) {
    const bool is_early = house[file].origin == Source::Origin::early_game;
    if (const std::optional<Reader> tables = is_early ? files.top({file}).find("tables") : std::nullopt) {
      for (const auto& [key, table] : tables->entries()) {
        keys.insert(key);
      }
    }
  }
  return keys;
}

/// Returns the top of them all.
Reader add_house(const std::vector<Source>& house, Files& files) {
  std::vector<std::size_t> added;
  added.reserve(house.size());
  for (const Source& source : house) {
    added.push_back(add_house_file(source, files));
  }
  return files.top(added);
}

std::string name_of_game(const Reader& file) {
  const std::optional<Reader> game = file.find("game");
  if (!game) {
    file.reject(
        R"(this is no game, since it has no [game]. House rules go with --house, and "rules new FILE" starts a game.)");
  }
  return fold((*game)["name"].text());
}

/// From here on, a key that nothing reads is a mistake.
void start_checking(std::size_t house_files, std::string_view rules, Files& files) {
  files.keep_account();
  for (std::size_t file = 0; file < house_files; ++file) {
    check_meant_for(files.top({file}), rules);
  }
}

}  // namespace

void check_meant_for(const Reader& file, std::string_view rules) {
  const std::optional<Reader> meant = file.find("rules");
  if (meant && fold(meant->text()) != rules) {
    meant->reject(
        formatted(R"(this file is for "{}", but the rules in use are {}. Choose them with -r.)", meant->text(), rules));
  }
}

Rulebook::Rulebook(std::string_view rules, std::span<const Topic* const> topics, std::vector<Source> house)
    : rules_(rules), topics_(topics), house_(std::move(house)) {
  if (!house_.empty()) {
    read_all();
  }
}

Reader Rulebook::open(std::string_view topic, Files& files) const {
  std::vector<std::size_t> layers;
  if (game_file() == nullptr) {
    layers.push_back(files.add(formatted("rulesets/{}/{}.toml", rules_, topic), built_in_file(rules_, topic).text));
  }
  // Any house files were added first.
  for (std::size_t file = 0; file < house_.size(); ++file) {
    layers.push_back(file);
  }
  return files.top(layers);
}

const void* Rulebook::tables(const Topic& topic) const {
  for (const Loaded& loaded : loaded_) {
    if (loaded.topic == &topic) {
      return loaded.tables.get();
    }
  }
  return load(topic);
}

const void* Rulebook::load(const Topic& topic) const {
  Files files;
  loaded_.push_back({&topic, topic.read(open(topic.name, files))});
  return loaded_.back().tables.get();
}

void Rulebook::read_topics(Files& files) const {
  for (const Topic* topic : topics_) {
    std::shared_ptr<const void> read = topic->read(open(topic->name, files));
    if (std::ranges::find(loaded_, topic, &Loaded::topic) == loaded_.end()) {
      loaded_.push_back({topic, std::move(read)});
    }
  }
}

void Rulebook::read_all() const {
  if (checked_) {
    return;
  }
  auto files = std::make_unique<Files>();
  const Reader top = add_house(house_, *files);
  if (game_file() != nullptr) {
    rules_ = name_of_game(files->top({0}));
  }
  start_checking(house_.size(), rules_, *files);
  if (game_file() != nullptr) {
    files->gather_mistakes();
    top.attempt([&] { read_topics(*files); });
    files->finish_gathering();
  } else {
    read_topics(*files);
  }
  // No roll needs the rulings, which are long.
  if (!house_.empty() && top.find("rulings")) {
    rulings_ = read_rulings(open("rulings", *files));
  }
  own_tables_ = std::make_shared<const OwnTables>(house_.empty() ? std::nullopt : top.find("tables"),
                                                  literal_tables(house_, *files));
  files->check_all_read();
  checked_ = std::move(files);
}

void Rulebook::print(const Topic& topic, Document& page, Detail detail) const {
  topic.print(tables(topic), page, detail);
}

const std::vector<Ruling>& Rulebook::rulings() const {
  read_all();
  if (rulings_.empty() && game_file() == nullptr) {
    rulings_ = read_rulings(open("rulings", *checked_));
    checked_->check_all_read();
  }
  return rulings_;
}

const std::vector<Files::Switch>& Rulebook::switches() const {
  read_all();
  return checked_->switches();
}

const std::vector<Files::NamedTable>& Rulebook::roll_tables() const {
  read_all();
  return checked_->tables();
}

const OwnTables& Rulebook::own_tables() const {
  read_all();
  return *own_tables_;
}

}  // namespace volley
