#include "volley/game/unit_lists.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "volley/game/field_text.hpp"
#include "volley/game/set.hpp"
#include "volley/game/status.hpp"

namespace volley {
namespace {

std::string side_name_of(const Name& unit, const Directory& names) {
  const std::optional<SideId> side = names.side_of(unit);
  return side ? names.sides[*side] : "";
}

bool is_among(const Name& unit, std::span<const Name* const> named) {
  return std::ranges::any_of(
      named, [&](const Name* name) { return name->unit ? unit.unit == name->unit : unit.group == name->group; });
}

std::vector<std::string> card_keys(const Fields& fields, const RosterShape& shape) {
  std::vector<std::string> keys(shape.card.begin(), shape.card.end());
  for (const Field& field : fields.all()) {
    if (shape.card.empty() && field.in_roster) {
      keys.push_back(typed_key(field));
    }
  }
  return keys;
}

}  // namespace

std::vector<Document::Row> unit_rows(const Game& game, const View& view, const RosterShape& shape,
                                     std::span<const Name* const> named) {
  const Directory names = names_in_view(game, view);
  const std::unique_ptr<Game> copy = game.copy();
  const bool has_groups = !shape.groups.empty();
  Document::Row header = {"side", "name", "short"};
  if (has_groups) {
    header.emplace(header.begin() + 1, shape.group_word);
  }
  const std::size_t naming_columns = header.size();
  std::vector<Document::Row> rows(1);
  for (const Name& unit : names.units()) {
    if (unit.full.empty() || (!named.empty() && !is_among(unit, named))) {
      continue;
    }
    Document::Row row = {side_name_of(unit, names), unit.plain(), unit.handle()};
    if (has_groups) {
      row.insert(row.begin() + 1, names[*unit.group].full);
    }
    Fields fields(view);
    copy->unit_fields(*unit.unit, fields);
    for (Assignment& value : values_of(fields, names)) {
      const std::size_t column = std::ranges::find(header, value.key) - header.begin();
      if (column < naming_columns || value.key == shape.sides) {
        continue;
      }
      if (column == header.size()) {
        header.push_back(value.key);
      }
      row.resize(header.size());
      row[column] = std::move(value.value);
    }
    rows.push_back(std::move(row));
  }
  for (Document::Row& row : rows) {
    row.resize(header.size());
  }
  rows[0] = std::move(header);
  return rows;
}

Document unit_cards(const Game& game, const RosterShape& shape) {
  constexpr auto not_worth_ink = named("no", "none", "0");
  const Directory names = game.directory();
  const std::unique_ptr<Game> copy = game.copy();
  Document page;
  for (const Name& unit : names.units()) {
    if (unit.gone) {
      continue;
    }
    page.card(unit.handle() == unit.full ? unit.full : formatted("{}: {}", unit.short_name, unit.plain()));
    const std::string side = side_name_of(unit, names);
    if (!side.empty()) {
      page.row({"side", side});
    }
    if (unit.group && names[*unit.group].full != side) {
      page.row({std::string(shape.group_word), names[*unit.group].full});
    }
    Fields fields;
    copy->unit_fields(*unit.unit, fields);
    const std::vector<Assignment> values = values_of(fields, names);
    for (const std::string& key : card_keys(fields, shape)) {
      const auto found = std::ranges::find(values, key, &Assignment::key);
      if (found != values.end() && std::ranges::count(not_worth_ink, found->value) == 0) {
        page.row({key, found->value + (std::ranges::count(shape.score_keys, key) > 0 ? "+" : "")});
      }
    }
  }
  return page;
}

}  // namespace volley
