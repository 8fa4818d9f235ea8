#include "volley/tables/reader.hpp"

#include <algorithm>
#include <tuple>

#include "tables/parsed.hpp"
#include "volley/core/refusal.hpp"
#include "volley/tables/cells.hpp"

namespace volley {
namespace {

const toml::node& node_of(const auto& layer) { return *static_cast<const toml::node*>(layer.node); }

/// A cell is quoted back, and a value of TOML is told how it is `written`.
std::string must_be(std::string_view wanted, const Reader& value, bool is_cell, std::string_view written) {
  constexpr std::size_t longest_quoted = 100;
  if (!is_cell) {
    return formatted("this must be {}, {}.", wanted, written);
  }
  const std::string text = value.text();
  return formatted("this must be {}{}.", wanted, text.size() > longest_quoted ? "" : ", not \"" + text + '"');
}

}  // namespace

Doubts Reader::doubts() const { return files_->parsed_->files[layers_.back().file].doubts; }

bool Reader::is_table() const { return node_of(layers_.back()).is_table(); }
bool Reader::is_list() const { return node_of(layers_.back()).is_array(); }
bool Reader::is_text() const { return node_of(layers_.back()).is_string(); }
bool Reader::is_flag() const { return node_of(layers_.back()).is_boolean(); }
bool Reader::is_cell() const { return files_->parsed_->is_cell(node_of(layers_.back())); }
bool Reader::is_outlined() const { return files_->parsed_->places.contains(&node_of(layers_.back())); }

std::optional<Reader> Reader::beneath() const {
  return layers_.size() > 1 ? std::optional(Reader(files_, {layers_.begin(), layers_.end() - 1})) : std::nullopt;
}

std::optional<Reader> Reader::find(std::string_view key) const {
  if (!is_table()) {
    reject(formatted("this must be a table, with keys such as \"{}\".", key));
  }
  std::vector<Layer> found;
  for (const Layer& layer : layers_) {
    const toml::table* table = node_of(layer).as_table();
    if (table == nullptr) {
      continue;
    }
    if (const toml::node* node = table->get(key)) {
      found.push_back({node, layer.file, layer.rank});
    }
    if (files_->parsed_->keeps_account) {
      Files::Parsed::Asked& asked = files_->parsed_->asked[table];
      asked.file = layer.file;
      asked.keys.emplace(key);
    }
  }
  return found.empty() ? std::nullopt : std::optional(Reader(files_, std::move(found)));
}

Reader Reader::operator[](std::string_view key) const {
  std::optional<Reader> found = find(key);
  if (!found) {
    reject(formatted("\"{}\" is missing.", key));
  }
  return *std::move(found);
}

int Reader::number(int least, int most) const {
  const Layer& layer = layers_.back();
  const std::optional<std::int64_t> value =
      is_cell() ? number_in_cell(text()) : node_of(layer).value_exact<std::int64_t>();
  if (value && *value >= least && *value <= most) {
    return static_cast<int>(*value);
  }
  const std::string cause = value ? formatted("this must be from {} to {}, not {}.", least, most, *value)
                                  : must_be("a whole number", *this, is_cell(), "with no quotes");
  files_->parsed_->note_value(layer.file, node_of(layer), cause);
  return least;
}

Inches Reader::inches() const {
  const Layer& layer = layers_.back();
  const std::optional<double> value = is_cell() ? inches_in_cell(text()) : node_of(layer).value<double>();
  if (value && *value >= 0 && *value <= limits::table_number) {
    return *value;
  }
  const std::string wanted = formatted("a number from 0 to {}", limits::table_number);
  files_->parsed_->note_value(layer.file, node_of(layer), must_be(wanted, *this, is_cell(), "with no quotes"));
  return 0;
}

bool Reader::flag() const {
  const Layer& layer = layers_.back();
  const std::optional<bool> value = is_cell() ? flag_in_cell(text()) : node_of(layer).value_exact<bool>();
  if (!value) {
    const std::string_view wanted = is_cell() ? "yes or no" : "true or false";
    files_->parsed_->note_value(layer.file, node_of(layer), must_be(wanted, *this, is_cell(), "with no quotes"));
  }
  return value.value_or(false);
}

std::string Reader::text() const {
  if (!is_text()) {
    reject("this must be text, in quotes.");
  }
  return node_of(layers_.back()).as_string()->get();
}

std::string Reader::as_cell() const {
  const toml::node& node = node_of(layers_.back());
  if (node.is_boolean()) {
    return flag() ? "yes" : "no";
  }
  return node.is_number() ? formatted("{}", node.value_or(0.0)) : text();
}

Expression Reader::dice(int least, int most) const {
  if (!is_text() && !node_of(layers_.back()).is_integer()) {
    reject("this must be dice in quotes, such as \"2d6+1\", or a whole number.");
  }
  const std::string notation = is_text() ? text() : std::to_string(number(least, most));
  Expression read;
  try {
    read = Expression(notation, doubts());
  } catch (const Refusal& bad) {
    reject(bad.what());
  }
  if (read.lowest() < least || read.highest() > most) {
    reject(formatted("{} gives {} to {}, but this must be from {} to {}.", read.text(), read.lowest(), read.highest(),
                     least, most));
  }
  return read;
}

std::size_t Reader::one_of(NameList known) const {
  if (is_cell()) {
    if (const std::optional<std::size_t> place = choice_in_cell(text(), known)) {
      return *place;
    }
  } else if (const auto found = is_text() ? std::ranges::find(known, fold(text())) : known.end();
             found != known.end()) {
    return found - known.begin();
  }
  const Layer& layer = layers_.back();
  files_->parsed_->note_value(layer.file, node_of(layer), must_be(listed(known, "or"), *this, is_cell(), "in quotes"));
  files_->parsed_->gathered->choice_guessed = true;
  return 0;
}

int Reader::number_or(std::string_view key, int otherwise, int least, int most) const {
  const std::optional<Reader> found = find(key);
  return found ? found->number(least, most) : otherwise;
}

bool Reader::flag_or(std::string_view key, bool otherwise) const {
  const std::optional<Reader> found = find(key);
  return found ? found->flag() : otherwise;
}

std::string Reader::text_or(std::string_view key, std::string_view otherwise) const {
  const std::optional<Reader> found = find(key);
  return found ? found->text() : std::string(otherwise);
}

std::vector<Reader> Reader::list() const {
  if (!is_list()) {
    reject("this must be a list, in [square brackets].");
  }
  std::vector<Reader> items;
  for (const toml::node& item : *node_of(layers_.back()).as_array()) {
    items.push_back({files_, {{&item, layers_.back().file, layers_.back().rank}}});
  }
  return items;
}

std::vector<std::pair<std::string, Reader>> Reader::entries() const {
  if (!is_table()) {
    reject("this must be a table of keys and values.");
  }
  std::vector<std::pair<std::string, Reader>> all;
  for (const Layer& layer : layers_) {
    if (const toml::table* table = node_of(layer).as_table()) {
      for (const auto& entry : *table) {
        Reader found = (*this)[entry.first.str()];
        if (found.layers_.front().node == &entry.second) {
          all.emplace_back(entry.first.str(), std::move(found));
        }
      }
    }
  }
  // toml++ hands keys over sorted, not as they were written.
  std::ranges::sort(all, {}, [this](const auto& entry) {
    const Layer& first = entry.second.layers_.front();
    const toml::source_position place = files_->parsed_->order_of(node_of(first));
    return std::tuple(first.rank, place.line, place.column);
  });
  return all;
}

std::size_t Reader::read_switch(std::string_view name, NameList readings) const {
  const std::size_t chosen = (*this)["switches"][name].one_of(readings);
  if (files_->parsed_->keeps_account) {
    files_->parsed_->switches.push_back({std::string(name), readings, chosen});
  }
  return chosen;
}

void Reader::list_table(std::string_view name, FunctionRef<RollTable<std::string>()> shown) const {
  if (files_->parsed_->keeps_account && !name.empty()) {
    files_->parsed_->tables.push_back({std::string(name), shown()});
  }
}

}  // namespace volley
