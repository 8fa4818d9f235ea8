#include "volley/game/set.hpp"

#include <algorithm>
#include <set>

#include "volley/core/refusal.hpp"
#include "volley/game/field_text.hpp"

namespace volley {
namespace {

/// Something that has fields: the game, a group or a unit.
struct Holder {
  /// Null for the game.
  const Name* name = nullptr;
  /// A unit that is here only as a member of its group.
  bool by_group = false;
};

/// The fields that can be set, with those of an object among the rest.
void add_settable(const Fields& fields, bool secret, std::vector<Field>& settable) {
  secret = secret || fields.is_set_in_secret();
  for (const Field& field : fields.all()) {
    if (field.settable && field.shape == Field::Shape::value) {
      settable.push_back(field);
      settable.back().secret = secret || field.secret;
    } else if (field.settable && field.size() > 0) {
      Fields inner(fields.view());
      field.declare(0, inner);
      add_settable(inner, secret || field.secret, settable);
    }
  }
}

class Setter {
 public:
  Setter(Game& game, std::span<const Name> named, std::int64_t now)
      : game_(&game), names_(game.directory()), view_{.now = now} {
    std::set<UnitId> units;
    for (const Name& name : named) {
      holders_.push_back({&name});
      if (name.unit) {
        units.insert(*name.unit);
      }
    }
    for (const Name& name : named) {
      for (const UnitId unit : names_.units_of(name)) {
        if (units.insert(unit).second) {
          holders_.push_back({&names_[unit], true});
        }
      }
    }
    if (named.empty()) {
      holders_.emplace_back();
    }
  }

  [[nodiscard]] std::vector<Setting> settings() const {
    std::vector<Setting> all;
    for (const Holder& holder : holders_) {
      for (const Field& field : fields_of(holder)) {
        const std::string key = typed_key(field);
        const auto known = std::ranges::find(all, key, &Setting::key);
        if (known == all.end()) {
          all.push_back({key, shown_value(field, names_), typed_choices(field)});
        } else if (!is_groups_own(holder, key) && known->shown != shown_value(field, names_)) {
          known->shown = "mixed";
        }
      }
    }
    return all;
  }

  /// Returns what changed: "hits is now 2 (was 0)".
  std::string assign(const Assignment& assignment) {
    const std::vector<Setting> before = settings();
    const auto setting = std::ranges::find(before, assignment.key, &Setting::key);
    if (setting == before.end()) {
      refuse("There is no \"{}\" to set here. {}", assignment.key, present_values(before));
    }
    for (const Holder& holder : holders_) {
      // Found afresh each time, since one change may move or outdate the fields of another holder.
      const std::optional<Field> field = field_of(holder, assignment.key);
      if (field && !is_groups_own(holder, assignment.key)) {
        assign(holder, *field, assignment.value);
      } else if (!field && holder.name->unit && !holder.by_group) {
        refuse("{} has no \"{}\" to set.", holder.name->full, assignment.key);
      }
    }
    return formatted("{} is now {} (was {})", assignment.key, assignment.value,
                     setting->shown.empty() ? "nothing" : setting->shown);
  }

  /// Whether the players may not know of a change to this key, as the game stands now.
  [[nodiscard]] bool is_secret(const std::string& key) const {
    return std::ranges::any_of(holders_, [&](const Holder& holder) {
      const std::optional<Field> field = field_of(holder, key);
      return declared(holder).is_set_in_secret() || (field && field->secret);
    });
  }

 private:
  [[nodiscard]] Fields declared(const Holder& holder) const {
    Fields fields(view_);
    if (holder.name == nullptr) {
      game_->fields(fields);
    } else if (holder.name->unit) {
      game_->unit_fields(*holder.name->unit, fields);
    } else {
      game_->group_fields(*holder.name->group, fields);
    }
    return fields;
  }

  [[nodiscard]] std::vector<Field> fields_of(const Holder& holder) const {
    std::vector<Field> settable;
    add_settable(declared(holder), false, settable);
    return settable;
  }

  [[nodiscard]] std::optional<Field> field_of(const Holder& holder, const std::string& key) const {
    std::vector<Field> fields = fields_of(holder);
    const auto found = std::ranges::find(fields, key, typed_key);
    return found == fields.end() ? std::nullopt : std::optional(std::move(*found));
  }

  /// A group's own key does not reach a key of the same name on its members.
  [[nodiscard]] bool is_groups_own(const Holder& holder, const std::string& key) const {
    return holder.by_group && field_of({&names_[*holder.name->group]}, key);
  }

  void assign(const Holder& holder, const Field& field, const std::string& value) const {
    try {
      assign_typed(field, value, names_);
    } catch (const Refusal& refusal) {
      if (holders_.size() == 1 || !holder.name->unit) {
        throw;
      }
      throw Refusal(refusal.code(), formatted("{}: {}", holder.name->full, refusal.what()));
    }
  }

  Game* game_;
  Directory names_;
  View view_;
  /// Those that are named, and then the other members of the groups.
  std::vector<Holder> holders_;
};

}  // namespace

std::vector<Setting> settings_of(Game& game, std::span<const Name> names, std::int64_t now) {
  return Setter(game, names, now).settings();
}

std::string present_values(std::span<const Setting> settings) {
  std::vector<std::string> values;
  values.reserve(settings.size());
  for (const Setting& setting : settings) {
    values.push_back(setting.key + '=' + setting.shown);
  }
  return values.empty() ? "There is nothing to set." : "The values now: " + join(values, " ");
}

Narrative set_fields(Game& game, std::span<const Name> names, std::span<const Assignment> assignments,
                     std::int64_t now) {
  Setter setter(game, names, now);
  std::vector<std::string> changes;
  bool secret = false;
  for (const Assignment& assignment : assignments) {
    secret = secret || setter.is_secret(assignment.key);
    changes.push_back(setter.assign(assignment));
    secret = secret || setter.is_secret(assignment.key);
  }
  game.after_set();

  std::vector<std::string_view> whose;
  whose.reserve(names.size());
  for (const Name& name : names) {
    whose.emplace_back(name.full);
  }
  Narrative told(whose.empty() ? capitalised(join(changes)) + '.' : formatted("{}: {}.", listed(whose), join(changes)));
  if (secret) {
    told.keep_secret();
  }
  return told;
}

}  // namespace volley
