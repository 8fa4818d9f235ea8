#include "volley/core/tree.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "volley/core/format.hpp"

namespace volley {
namespace {

using Json = nlohmann::json;

/// Builds a `Tree` straight from the parser's events, in the order written.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Tree root;

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add({.kind = Tree::Kind::flag, .number = value ? 1 : 0}); }
  bool number_integer(std::int64_t value) override { return add({.kind = Tree::Kind::number, .number = value}); }
  bool number_unsigned(std::uint64_t value) override { return number_integer(static_cast<std::int64_t>(value)); }
  bool number_float(double value, const std::string& /*text*/) override {
    return add({.kind = Tree::Kind::decimal, .decimal = value});
  }
  bool string(std::string& text) override { return add({.kind = Tree::Kind::text, .text = text}); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool key(std::string& name) override {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Tree::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Tree::Kind::list); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Json::exception& error) override {
    throw std::invalid_argument(error.what());
  }

 private:
  bool add(Tree tree) {
    tree.key = std::exchange(key_, {});
    last_ = open_.empty() ? &(root = std::move(tree)) : &open_.back()->items.emplace_back(std::move(tree));
    return true;
  }

  bool open(Tree::Kind kind) {
    add({.kind = kind});
    open_.push_back(last_);
    return true;
  }

  std::string key_;
  std::vector<Tree*> open_;
  Tree* last_ = nullptr;
};

void append_tree(std::string& out, const Tree& tree) {
  switch (tree.kind) {
    case Tree::Kind::null:
      out += "null";
      return;
    case Tree::Kind::flag:
      out += tree.number != 0 ? "true" : "false";
      return;
    case Tree::Kind::number:
      out += std::to_string(tree.number);
      return;
    case Tree::Kind::decimal:
      out += formatted("{}", tree.decimal);
      return;
    case Tree::Kind::text:
      append_json(out, tree.text);
      return;
    case Tree::Kind::list:
    case Tree::Kind::object:
      break;
  }
  const bool object = tree.kind == Tree::Kind::object;
  out += object ? '{' : '[';
  for (const Tree& item : tree.items) {
    if (&item != tree.items.data()) {
      out += ',';
    }
    if (object) {
      append_json(out, item.key);
      out += ':';
    }
    append_tree(out, item);
  }
  out += object ? '}' : ']';
}

}  // namespace

const Tree* Tree::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Tree::key);
  return found == items.end() ? nullptr : &*found;
}

const Tree& Tree::at(std::string_view name) const {
  const Tree* found = find(name);
  if (found == nullptr) {
    throw std::out_of_range(formatted("there is no \"{}\"", name));
  }
  return *found;
}

std::string to_json(const Tree& tree) {
  std::string out;
  append_tree(out, tree);
  return out;
}

Tree from_json(std::string_view json) {
  Builder builder;
  Json::sax_parse(json, &builder);
  return std::move(builder.root);
}

void append_json(std::string& out, std::string_view text) {
  // Most text needs no escaping, and the library's set-up for one string costs more than the rest of a result.
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

}  // namespace volley
