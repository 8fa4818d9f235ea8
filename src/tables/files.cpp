#include "volley/tables/files.hpp"

#include <optional>
#include <utility>

#include "tables/parsed.hpp"
#include "tables/toml_slips.hpp"
#include "volley/core/refusal.hpp"

namespace volley {
namespace {

/// The keys that lead from `node` down to `wanted`.
std::optional<std::string> path_to(const toml::node& wanted, const toml::node& node, int depth) {
  if (&node == &wanted) {
    return "";
  }
  if (depth > limits::depth) {
    return std::nullopt;
  }
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, inner] : *table) {
      if (const auto rest = path_to(wanted, inner, depth + 1)) {
        return formatted("{}{}{}", depth > 0 ? "." : "", key.str(), *rest);
      }
    }
  } else if (const toml::array* list = node.as_array()) {
    for (std::size_t index = 0; index < list->size(); ++index) {
      if (const auto rest = path_to(wanted, (*list)[index], depth + 1)) {
        return formatted("[{}]{}", index + 1, *rest);
      }
    }
  }
  return std::nullopt;
}

/// Adds a value to a table or a list.
template <class Value>
toml::node& add_to(toml::node& holder, const std::string& key, Value value) {
  if (toml::array* list = holder.as_array()) {
    list->push_back(std::move(value));
    return list->back();
  }
  return holder.as_table()->insert(key, std::move(value)).first->second;
}

toml::node& add_to(toml::node& holder, const Outline& item) {
  switch (item.kind) {
    case Outline::Kind::text:
    case Outline::Kind::cell:
      return add_to(holder, item.key, item.text);
    case Outline::Kind::number:
      return add_to(holder, item.key, item.number);
    case Outline::Kind::list:
      return add_to(holder, item.key, toml::array());
    default:
      return add_to(holder, item.key, toml::table());
  }
}

}  // namespace

void Files::Parsed::fill(toml::node& node, const Outline& outline) {
  places[&node] = {{static_cast<toml::source_index>(places.size()), 1},
                   outline.place,
                   outline.row,
                   outline.kind == Outline::Kind::cell};
  for (const Outline& item : outline.items) {
    fill(add_to(node, item), item);
  }
}

toml::source_position Files::Parsed::order_of(const toml::node& node) const {
  const auto place = places.find(&node);
  return place != places.end() ? place->second.order : node.source().begin;
}

bool Files::Parsed::is_cell(const toml::node& node) const {
  const auto place = places.find(&node);
  return place != places.end() && place->second.is_cell;
}

std::string Files::Parsed::Asked::against(std::string_view key) const {
  const std::vector<std::string_view> known(keys.begin(), keys.end());
  const std::string near = did_you_mean(key, known);
  return "unknown key." + (near.empty() ? formatted(" The keys here are {}.", listed(known)) : near);
}

void Files::Parsed::reject(std::size_t file, const toml::node& node, std::string_view cause) const {
  refuse("{}", placed(file, node, cause));
}

std::string Files::Parsed::placed(std::size_t file, const toml::node& node, std::string_view cause,
                                  std::optional<std::size_t> line) const {
  if (const auto place = places.find(&node); place != places.end()) {
    return formatted("{}{}: {}", files[file].name, place->second.text, cause);
  }
  const std::string path = path_to(node, files[file].top, 0).value_or("");
  return formatted("{}:{}: {}{}{}", files[file].name, line.value_or(node.source().begin.line), path,
                   path.empty() ? "" : ": ", cause);
}

Files::Files() : parsed_(std::make_unique<Parsed>()) {}
Files::~Files() = default;

std::size_t Files::add(std::string_view name, std::string_view text, Doubts doubts) {
  if (text.size() > limits::toml_bytes) {
    refuse("{} is past the limit of 4 MB in a TOML file.", name);
  }
  check_key_depth(name, text);
  try {
    parsed_->files.push_back({std::string(name), toml::parse(text), doubts});
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    if (const std::string slip = common_slip(text, line); !slip.empty()) {
      refuse("{}:{}: {}", name, line, slip);
    }
    refuse("{}:{}: {}. This must be TOML, saved as UTF-8.", name, line, error.description());
  }
  return parsed_->files.size() - 1;
}

std::size_t Files::add(std::string_view name, const Outline& top) {
  parsed_->files.push_back({std::string(name), {}, Doubts::refuse});
  parsed_->fill(parsed_->files.back().top, top);
  return parsed_->files.size() - 1;
}

Reader Files::top(const std::vector<std::size_t>& files) {
  std::vector<Reader::Layer> layers;
  for (const std::size_t file : files) {
    const toml::table& top = parsed_->files[file].top;
    layers.push_back({static_cast<const toml::node*>(&top), file, layers.size()});
    if (parsed_->keeps_account) {
      parsed_->asked[&top].file = file;
    }
  }
  return {this, std::move(layers)};
}

void Files::keep_account() { parsed_->keeps_account = true; }

void Files::check_all_read() const {
  const Parsed::Asked* owner = nullptr;
  const toml::node* first = nullptr;
  std::string_view first_key;
  for (const auto& [table, asked] : parsed_->asked) {
    for (const auto& [key, node] : *table) {
      if (asked.keys.contains(key.str())) {
        continue;
      }
      if (first == nullptr ||
          std::pair(asked.file, parsed_->order_of(node)) < std::pair(owner->file, parsed_->order_of(*first))) {
        owner = &asked;
        first = &node;
        first_key = key.str();
      }
    }
  }
  if (first != nullptr) {
    parsed_->reject(owner->file, *first, owner->against(first_key));
  }
}

const std::vector<Files::NamedTable>& Files::tables() const { return parsed_->tables; }
const std::vector<Files::Switch>& Files::switches() const { return parsed_->switches; }

}  // namespace volley
