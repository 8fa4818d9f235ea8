#include "volley/tables/rulebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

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

}  // namespace

void check_meant_for(const Reader& file, std::string_view rules) {
  const std::optional<Reader> meant = file.find("rules");
  if (meant && fold(meant->text()) != rules) {
    meant->reject(fmt::format(R"(this file is for "{}", but the rules in use are {}. Choose them with -r.)",
                              meant->text(), rules));
  }
}

Rulebook::Rulebook(std::string_view rules, std::span<const Topic* const> topics, std::vector<Source> house)
    : rules_(rules), topics_(topics), house_(std::move(house)) {
  if (!house_.empty()) {
    read_all();
  }
}

Reader Rulebook::open(std::string_view topic, Files& files) const {
  std::vector<std::size_t> layers = {
      files.add(fmt::format("rulesets/{}/{}.toml", rules_, topic), built_in_file(rules_, topic).bare)};
  // `read_all` adds the house files first.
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
  Files files;
  loaded_.push_back({&topic, topic.read(open(topic.name, files))});
  return loaded_.back().tables.get();
}

void Rulebook::read_all() const {
  if (checked_) {
    return;
  }
  auto files = std::make_unique<Files>();
  files->keep_account();
  std::vector<std::size_t> house;
  for (const Source& source : house_) {
    house.push_back(files->add(source.name, source.text));
    check_meant_for(files->top({house.back()}), rules_);
  }

  for (const Topic* topic : topics_) {
    std::shared_ptr<const void> read = topic->read(open(topic->name, *files));
    if (std::ranges::find(loaded_, topic, &Loaded::topic) == loaded_.end()) {
      loaded_.push_back({topic, std::move(read)});
    }
  }
  // No roll needs the rulings, which are long.
  if (!house.empty() && files->top(house).find("rulings")) {
    rulings_ = read_rulings(open("rulings", *files));
  }
  own_tables_ = std::make_shared<OwnTables>(house.empty() ? std::nullopt : files->top(house).find("tables"));
  files->check_all_read();
  checked_ = std::move(files);
}

void Rulebook::print(const Topic& topic, Document& page, Detail detail) const {
  topic.print(tables(topic), page, detail);
}

const std::vector<Ruling>& Rulebook::rulings() const {
  read_all();
  if (rulings_.empty()) {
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
