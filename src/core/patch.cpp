#include "volley/core/patch.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace volley {
namespace {

using nlohmann::json;

json json_of(const Tree& tree) {
  switch (tree.kind) {
    case Tree::Kind::null:
      return nullptr;
    case Tree::Kind::flag:
      return tree.number != 0;
    case Tree::Kind::number:
      return tree.number;
    case Tree::Kind::decimal:
      return tree.decimal;
    case Tree::Kind::text:
      return tree.text;
    case Tree::Kind::list:
    case Tree::Kind::object:
      break;
  }
  json made = tree.kind == Tree::Kind::list ? json::array() : json::object();
  for (const Tree& item : tree.items) {
    if (tree.kind == Tree::Kind::list) {
      made.push_back(json_of(item));
    } else {
      made[item.key] = json_of(item);
    }
  }
  return made;
}

Tree tree_of(const json& value) {
  if (value.is_boolean()) {
    return {.kind = Tree::Kind::flag, .number = value.get<bool>() ? 1 : 0};
  }
  if (value.is_number_integer()) {
    return {.kind = Tree::Kind::number, .number = value.get<std::int64_t>()};
  }
  if (value.is_number_float()) {
    return {.kind = Tree::Kind::decimal, .decimal = value.get<double>()};
  }
  if (value.is_string()) {
    return {.kind = Tree::Kind::text, .text = value.get<std::string>()};
  }
  if (value.is_null()) {
    return {};
  }
  Tree tree = {.kind = value.is_object() ? Tree::Kind::object : Tree::Kind::list};
  tree.items.reserve(value.size());
  for (auto item = value.begin(); item != value.end(); ++item) {
    tree.items.push_back(tree_of(*item));
    if (value.is_object()) {
      tree.items.back().key = item.key();
    }
  }
  return tree;
}

}  // namespace

struct JsonDocument::Parsed {
  json value;
};

JsonDocument::JsonDocument(std::string_view text) try : parsed_(new Parsed{json::parse(text)}) {
} catch (const json::exception& error) {
  throw std::invalid_argument(error.what());
}

JsonDocument::JsonDocument(JsonDocument&& other) noexcept = default;
JsonDocument& JsonDocument::operator=(JsonDocument&& other) noexcept = default;
JsonDocument::~JsonDocument() = default;

void JsonDocument::apply(std::string_view patch) {
  try {
    parsed_->value.patch_inplace(json::parse(patch));
  } catch (const json::exception& error) {
    throw std::invalid_argument(error.what());
  }
}

std::string JsonDocument::patch_to(const Tree& after) const {
  return json::diff(parsed_->value, json_of(after)).dump(-1, ' ', false, json::error_handler_t::replace);
}

Tree JsonDocument::tree() const { return tree_of(parsed_->value); }

}  // namespace volley
