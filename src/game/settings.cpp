#include "volley/game/settings.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

void Settings::text(std::string_view name, std::string shown, std::function<void(std::string_view)> assign) {
  all_.push_back({std::string(name), std::move(shown), std::move(assign)});
}

void Settings::number(std::string_view name, int value, int least, int most, std::function<void(int)> assign) {
  text(name, std::to_string(value), [=, key = std::string(name), assign = std::move(assign)](std::string_view typed) {
    const std::optional<std::int64_t> number = whole_number(fold(typed));
    if (!number || *number < least || *number > most) {
      refuse("{} must be a whole number from {} to {}, not \"{}\".", key, least, most, typed);
    }
    assign(static_cast<int>(*number));
  });
}

void Settings::number(std::string_view name, int& value, int least, int most) {
  number(name, value, least, most, [&value](int number) { value = number; });
}

void Settings::choice(std::string_view name, std::size_t value, NameList words,
                      std::function<void(std::size_t)> assign) {
  text(name, std::string(words[value]),
       [words, key = std::string(name), assign = std::move(assign)](std::string_view typed) {
         const auto found = std::ranges::find(words, fold(typed));
         if (found == words.end()) {
           refuse("{} must be {}, not \"{}\".", key, listed(words, "or"), typed);
         }
         assign(found - words.begin());
       });
  all_.back().choices = words;
}

void Settings::flag(std::string_view name, bool& value) {
  static constexpr auto no_then_yes = named("no", "yes", "false", "true", "0", "1");
  choice(name, value ? 1 : 0, no_then_yes, [&value](std::size_t index) { value = index % 2 == 1; });
  all_.back().choices = all_.back().choices.first(2);
}

}  // namespace volley
