#include "volley/core/archive.hpp"

#include <algorithm>
#include <stdexcept>

#include "volley/core/format.hpp"

namespace volley {

std::optional<Archive> Archive::member(std::string_view key) {
  if (out_ != nullptr) {
    Tree& added = out_->items.emplace_back();
    added.key = key;
    return Archive(&added, nullptr);
  }
  const Tree* found = in_->find(key);
  return found == nullptr ? std::nullopt : std::optional(Archive(nullptr, found));
}

Archive Archive::item(std::size_t index) {
  return out_ != nullptr ? Archive(&out_->items.emplace_back(), nullptr) : Archive(nullptr, &in_->items.at(index));
}

void Archive::expect(Tree::Kind kind) {
  if (out_ != nullptr) {
    out_->kind = kind;
  } else if (in_->kind != kind) {
    throw std::invalid_argument(formatted("\"{}\" has the wrong type", in_->key));
  }
}

std::size_t Archive::list_size(std::size_t size) {
  expect(Tree::Kind::list);
  return out_ != nullptr ? size : in_->items.size();
}

void Archive::carry_name(std::size_t& index, NameList known) {
  expect(Tree::Kind::text);
  if (out_ != nullptr) {
    out_->text = known[index];
    return;
  }
  index = std::ranges::find(known, in_->text) - known.begin();
  if (index == known.size()) {
    throw std::invalid_argument(formatted(R"("{}" cannot be "{}")", in_->key, in_->text));
  }
}

void Archive::carry_number(std::int64_t& value) {
  expect(Tree::Kind::number);
  value = out_ != nullptr ? (out_->number = value) : in_->number;
}

void Archive::carry(bool& value) {
  expect(Tree::Kind::flag);
  value = (out_ != nullptr ? (out_->number = value ? 1 : 0) : in_->number) != 0;
}

void Archive::carry(double& value) {
  // JSON does not tell 2.0 from 2.
  if (in_ != nullptr && in_->kind == Tree::Kind::number) {
    value = static_cast<double>(in_->number);
    return;
  }
  expect(Tree::Kind::decimal);
  value = out_ != nullptr ? (out_->decimal = value) : in_->decimal;
}

void Archive::carry(std::string& value) {
  expect(Tree::Kind::text);
  if (out_ != nullptr) {
    out_->text = value;
  } else {
    value = in_->text;
  }
}

void Archive::carry(Tree& value) {
  if (out_ != nullptr) {
    std::string key = std::move(out_->key);
    *out_ = value;
    out_->key = std::move(key);
  } else {
    value = *in_;
  }
}

}  // namespace volley
