#include "volley/game/set.hpp"

#include <algorithm>
#include <set>

#include "game/gap_field.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/field_text.hpp"
#include "volley/game/story.hpp"

namespace volley {
namespace {

/// Something that has fields: the game, a group or a unit.
struct Holder {
  /// Null for the game.
  const Name* name = nullptr;
  /// A unit whose group is named.
  bool by_group = false;
};

std::string or_nothing(const std::string& value) { return value.empty() ? "nothing" : value; }

/// What one assignment was to do.
struct Change {
  struct Wish {
    Holder holder;
    /// As it would be shown.
    std::string value;
  };

  const Assignment* assignment;
  std::string was;
  std::vector<Wish> wishes{};

  /// "due is now 0:23 (was 0:18)". A value such as "+5" is told as typed only if it came to several.
  [[nodiscard]] std::string text() const {
    const std::string& first = wishes[0].value;
    const bool is_one = std::ranges::all_of(wishes, [&](const Wish& wish) { return wish.value == first; });
    const std::string now = or_nothing(is_one ? first : assignment->value);
    return formatted("{} is now {} ({})", assignment->key, now, now == was ? "as before" : "was " + was);
  }
};

/// The fields that can be set, with those of an object among the rest.
void add_settable(const Fields& fields, bool secret, std::vector<Field>& settable) {
  for (const Field& field : fields.all()) {
    if (field.settable && field.shape == Field::Shape::value) {
      settable.push_back(field);
      settable.back().secret = secret || field.secret;
    } else if (field.settable && field.size() > 0) {
      Fields inner(fields.view());
      field.declare(0, inner);
      add_settable(inner, secret || field.secret || inner.is_set_in_secret(), settable);
    }
  }
}

class Setter {
 public:
  Setter(Game& game, std::span<const Name> named, std::int64_t now)
      : game_(&game), names_(game.directory()), view_{.now = now} {
    std::set<GroupId> groups;
    for (const Name& name : named) {
      if (!name.unit) {
        groups.insert(*name.group);
      }
    }
    const auto by_group = [&](const Name& name) { return name.unit && name.group && groups.contains(*name.group); };
    std::set<UnitId> outright;
    for (const Name& name : named) {
      whose_.emplace_back(name.full);
      holders_.push_back({&name, by_group(name)});
      if (name.unit) {
        outright.insert(*name.unit);
      }
    }
    for (const Name& unit : names_.units()) {
      if (!by_group(unit) || outright.contains(*unit.unit)) {
        continue;
      }
      if (unit.gone) {
        gone_.push_back(unit.full);
      } else {
        holders_.push_back({&unit, true});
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

  /// `before` is how things stood when the command began.
  Change assign(const Assignment& assignment, const std::vector<Setting>& before) {
    const std::string& key = assignment.key;
    const std::vector<Setting> now = settings();
    if (std::ranges::count(now, key, &Setting::key) == 0) {
      refuse("There is no \"{}\" to set here. {}{}", key, present_values(now), gone_.empty() ? "" : ". " + left_out());
    }
    const auto setting = std::ranges::find(before, key, &Setting::key);
    Change change = {&assignment, or_nothing(setting == before.end() ? "" : setting->shown)};
    std::vector<Change::Wish> taken;
    for (const Holder& holder : holders_) {
      if (is_groups_own(holder, key)) {
        continue;
      }
      // Found afresh each time, since one change may move or outdate the fields of another holder.
      if (const std::optional<Field> field = field_of(holder, key)) {
        assign(holder, *field, assignment.value);
        taken.push_back({holder, value_of(holder, key)});
        // Text is the game's to read, as "+10" is for a clock.
        const bool is_text = field->type == Field::Type::text;
        change.wishes.push_back(
            {holder, is_text ? taken.back().value : shown_as_typed(*field, assignment.value, names_)});
        reached_members_ = reached_members_ || holder.by_group;
      } else if (holder.name->unit && !holder.by_group) {
        refuse("{} has no \"{}\" to set.", holder.name->full, key);
      }
    }
    for (const auto& [holder, value] : taken) {
      if (value_of(holder, key) != value) {
        refuse("{}={} cannot hold for {} and the others at once. Name one unit.", key, assignment.value,
               holder.name->full);
      }
    }
    return change;
  }

  /// Tells the changes, once the game has brought itself into line, and each value that it did not keep.
  [[nodiscard]] std::string tell(const std::vector<Change>& changes) const {
    const Directory names_now = game_->directory();
    // A unit may have been struck off, and the ids of the rest have then moved.
    const bool same_units = names_now.units().size() == names_.units().size();
    std::vector<std::string> made;
    Story unmade;
    for (const Change& change : changes) {
      const auto& [key, typed] = *change.assignment;
      bool kept = false;
      for (const auto& [holder, wished] : change.wishes) {
        const std::string value = same_units ? value_of(holder, key) : "";
        const std::string other = formatted("{}={} once the rules are applied, not {}", key, value, typed);
        if (value == wished || value.empty()) {
          kept = true;
        } else if (holder.name == nullptr) {
          unmade.add(formatted("The game has {}.", other));
        } else {
          unmade.add(holder.name->full, "has " + other, "have " + other);
        }
      }
      if (kept) {
        made.push_back(change.text());
      }
    }
    std::vector<std::string> sentences = {made.empty() ? "" : led_by_names(join(made)), unmade.text(),
                                          reached_members_ ? left_out() : ""};
    std::erase(sentences, "");
    return join(sentences, " ");
  }

  /// Adds who may not know of a change to this key, as the game stands now.
  void add_secrets(const std::string& key, Secrecy& secrecy) const {
    for (const Holder& holder : holders_) {
      secrecy.add(declared(holder));
      if (const std::optional<Field> field = field_of(holder, key); field && field->secret) {
        secrecy.add("");
      }
    }
  }

 private:
  [[nodiscard]] std::string led_by_names(const std::string& changes) const {
    return whose_.empty() ? capitalised(changes) + '.' : formatted("{}: {}.", listed(whose_), changes);
  }

  [[nodiscard]] std::string left_out() const {
    return gone_.empty() ? "" : formatted("Left out, as no longer in play: {}.", listed(in_runs(gone_)));
  }

  /// Empty if the holder no longer has the key.
  [[nodiscard]] std::string value_of(const Holder& holder, const std::string& key) const {
    const std::optional<Field> field = field_of(holder, key);
    return field ? shown_value(*field, names_) : "";
  }

  [[nodiscard]] Fields declared(const Holder& holder) const {
    Fields fields(view_);
    if (holder.name == nullptr) {
      game_->fields(fields);
    } else if (holder.name->unit) {
      game_->unit_fields(*holder.name->unit, fields);
      declare_gap(game_->distance_line, *holder.name->unit, fields);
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
  std::vector<std::string_view> whose_;
  /// The members that their groups no longer stand for.
  std::vector<std::string> gone_;
  bool reached_members_ = false;
};

}  // namespace

std::string Assignment::text() const {
  if (value.find(' ') == std::string::npos) {
    return key + '=' + value;
  }
  return formatted("{0}={1}{2}{1}", key, value.find('"') == std::string::npos ? '"' : '\'', value);
}

std::vector<Setting> settings_of(Game& game, std::span<const Name> names, std::int64_t now) {
  return Setter(game, names, now).settings();
}

std::string present_values(std::span<const Setting> settings) {
  std::vector<std::string> values;
  values.reserve(settings.size());
  for (const Setting& setting : settings) {
    values.push_back(Assignment{setting.key, setting.shown}.text());
  }
  return values.empty() ? "There is nothing to set." : "The values now: " + join(values, " ");
}

Narrative set_fields(Game& game, std::span<const Name> names, std::span<const Assignment> assignments,
                     std::int64_t now) {
  Setter setter(game, names, now);
  const std::vector<Setting> before = setter.settings();
  std::vector<Change> changes;
  Secrecy secrecy;
  for (const Assignment& assignment : assignments) {
    setter.add_secrets(assignment.key, secrecy);
    changes.push_back(setter.assign(assignment, before));
    setter.add_secrets(assignment.key, secrecy);
  }
  game.after_set();

  // In a report it stands apart from the story.
  Narrative told;
  told.paragraph("By the umpire:").fact("{}", setter.tell(changes)).paragraph();
  if (secrecy.is_secret()) {
    told.keep_secret(secrecy.knowers());
  }
  return told;
}

}  // namespace volley
