#include "volley/game/field_text.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

using Type = Field::Type;

constexpr std::string_view no_value = "none";

std::string_view or_none(const Field& field) { return field.optional ? ", or none" : ""; }

Tree typed_number(const Field& field, std::string_view typed) {
  const std::optional<std::int64_t> number = whole_number(fold(typed));
  if (!number || *number < field.least || *number > field.most) {
    refuse("{} must be a whole number from {} to {}{}, not \"{}\".", typed_key(field), field.least, field.most,
           or_none(field), typed);
  }
  return {.kind = Tree::Kind::number, .number = *number};
}

Tree typed_inches(const Field& field, std::string_view typed) {
  const std::optional<Inches> inches = inches_in(fold(typed));
  if (!inches) {
    refuse("{} must be in inches, such as 8 or 7.5{}, not \"{}\".", typed_key(field), or_none(field), typed);
  }
  return {.kind = Tree::Kind::decimal, .decimal = *inches};
}

Tree typed_flag(const Field& field, std::string_view typed) {
  const std::string word = fold(typed);
  const bool yes = word == "yes" || word == "true" || word == "1";
  if (!yes && word != "no" && word != "false" && word != "0") {
    refuse("{} must be yes or no, not \"{}\".", typed_key(field), typed);
  }
  return {.kind = Tree::Kind::flag, .number = yes ? 1 : 0};
}

Tree typed_choice(const Field& field, std::string_view typed) {
  if (std::ranges::count(field.choices, fold(typed)) == 0) {
    refuse("{} must be {}, not \"{}\".", typed_key(field), listed(typed_choices(field), "or"), typed);
  }
  return {.kind = Tree::Kind::text, .text = fold(typed)};
}

Tree typed_id(const Field& field, std::string_view typed, const Directory& names) {
  const bool wants_unit = field.type == Type::unit;
  const Name* name = names.find(typed);
  if (name == nullptr || name->unit.has_value() != wants_unit) {
    refuse("{} must be the name of a {}{}, not \"{}\".", typed_key(field), wants_unit ? "unit" : "group",
           or_none(field), typed);
  }
  return {.kind = Tree::Kind::number, .number = wants_unit ? index_of(*name->unit) : index_of(*name->group)};
}

Tree typed_value(const Field& field, std::string_view typed, const Directory& names) {
  if (field.optional && fold(typed) == no_value) {
    return {};
  }
  switch (field.type) {
    case Type::number:
      return typed_number(field, typed);
    case Type::inches:
      return typed_inches(field, typed);
    case Type::flag:
      return typed_flag(field, typed);
    case Type::choice:
      return typed_choice(field, typed);
    case Type::unit:
    case Type::group:
      return typed_id(field, typed, names);
    case Type::side:
      return {.kind = Tree::Kind::number, .number = index_of(names.side_named(typed))};
    case Type::text:
    case Type::other:
      break;
  }
  return {.kind = Tree::Kind::text, .text = std::string(typed)};
}

std::string shown_list(const Tree& list) {
  std::vector<std::string> items;
  items.reserve(list.items.size());
  for (const Tree& item : list.items) {
    items.push_back(item.kind == Tree::Kind::text ? item.text : to_json(item));
  }
  return items.empty() ? std::string(no_value) : join(items, ",");
}

std::string shown(Tree saved, Type type, const Directory& names) {
  const Tree value = with_names(std::move(saved), type, names);
  switch (value.kind) {
    case Tree::Kind::null:
      return std::string(no_value);
    case Tree::Kind::flag:
      return value.number != 0 ? "yes" : "no";
    case Tree::Kind::text:
      return value.text;
    case Tree::Kind::list:
      return shown_list(value);
    default:
      return to_json(value);
  }
}

}  // namespace

Tree with_names(Tree value, Field::Type type, const Directory& names) {
  for (Tree& item : value.items) {
    item = with_names(std::move(item), type, names);
  }
  if (value.kind != Tree::Kind::number) {
    return value;
  }
  const auto index = static_cast<int>(value.number);
  switch (type) {
    case Type::unit:
      return {.kind = Tree::Kind::text, .text = names[UnitId{index}].full};
    case Type::group:
      return {.kind = Tree::Kind::text, .text = names[GroupId{index}].full};
    case Type::side:
      return {.kind = Tree::Kind::text, .text = names.sides[SideId{index}]};
    default:
      return value;
  }
}

std::string typed_key(const Field& field) { return fold(field.set_key.empty() ? field.key : field.set_key); }

std::string shown_value(const Field& field, const Directory& names) { return shown(field.get(), field.type, names); }

std::string shown_as_typed(const Field& field, std::string_view typed, const Directory& names) {
  return shown(typed_value(field, typed, names), field.type, names);
}

std::vector<std::string_view> typed_choices(const Field& field) {
  std::vector<std::string_view> choices;
  if (field.type == Type::flag) {
    choices = {"no", "yes"};
  } else if (field.type == Type::choice && field.optional) {
    choices = {no_value};
  }
  choices.insert(choices.end(), field.choices.begin(), field.choices.end());
  return choices;
}

void assign_typed(const Field& field, std::string_view typed, const Directory& names) {
  field.assign(typed_value(field, typed, names));
}

}  // namespace volley
