#include "rulesets/peninsula/verbs/words.hpp"

#include <span>

#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

constexpr auto small_words = named("at", "to", "from", "in", "on", "the");

/// Generals and tables are matched as one list, so that a part which fits one of each is refused.
std::optional<GeneralAndTable> one_name(Campaign& campaign, const std::string& typed) {
  if (const Command* general = campaign.find_command(typed)) {
    return GeneralAndTable{.general = general};
  }
  std::vector<std::string> names = names_in(campaign.commands);
  std::ranges::copy(names_in(campaign.tables), std::back_inserter(names));
  const std::optional<std::size_t> place = name_meant(typed, names);
  if (!place) {
    return std::nullopt;
  }
  if (*place < campaign.commands.size()) {
    return GeneralAndTable{.general = &campaign.commands[*place]};
  }
  return GeneralAndTable{.table = &campaign.tables[*place - campaign.commands.size()]};
}

/// Takes the longest name at the front into `found`. Returns how many words it has, or 0 if there is none.
std::size_t take_name(Campaign& campaign, std::span<const std::string_view> words, GeneralAndTable& found) {
  for (std::size_t count = std::min(words.size(), most_name_words); count > 0; --count) {
    if (count == 1 && std::ranges::count(small_words, fold(words[0])) > 0 &&
        campaign.find_command(words[0]) == nullptr) {
      return 1;
    }
    const std::optional<GeneralAndTable> name = one_name(campaign, join(words.first(count), " "));
    if (!name) {
      continue;
    }
    if (name->general != nullptr ? found.general != nullptr : found.table != nullptr) {
      refuse("Name only one {}.", name->general != nullptr ? "general" : "table");
    }
    found.general = name->general != nullptr ? name->general : found.general;
    found.table = name->table != nullptr ? name->table : found.table;
    return count;
  }
  return 0;
}

/// Empty if the words are no names.
std::optional<GeneralAndTable> find_general_and_table(Campaign& campaign, Arguments& args, const NamedItems& names) {
  GeneralAndTable found = {.table = names.one_of(campaign.tables)};
  const std::string typed = args.own.rest();
  const std::vector<std::string_view> words = typed.empty() ? std::vector<std::string_view>() : split(typed, ' ');
  for (std::span left(words); !left.empty();) {
    const std::size_t taken = take_name(campaign, left, found);
    if (taken == 0) {
      return std::nullopt;
    }
    left = left.subspan(taken);
  }
  return found;
}

}  // namespace

GeneralAndTable read_general_and_table(Campaign& campaign, Arguments& args, const NamedItems& names) {
  const std::optional<GeneralAndTable> found = find_general_and_table(campaign, args, names);
  return found ? *found : GeneralAndTable{&campaign.command(args.own.rest()), names.one_of(campaign.tables)};
}

GeneralAndTable read_general_and_table(Campaign& campaign, Arguments& args, const NamedItems& names,
                                       std::vector<std::string> known) {
  if (const std::optional<GeneralAndTable> found = find_general_and_table(campaign, args, names)) {
    return *found;
  }
  std::ranges::transform(campaign.tables, std::back_inserter(known), fold_name, &Table::name);
  refuse_unknown(campaign, args.own.rest(), std::move(known));
}

void refuse_unknown(const Campaign& campaign, std::string_view typed, std::vector<std::string> known) {
  for (const Command& command : campaign.commands) {
    known.push_back(fold_name(command.name));
  }
  const std::string near = did_you_mean(fold(typed), std::vector<std::string_view>(known.begin(), known.end()));
  refuse("Unknown word \"{}\".{}", typed, near.empty() ? " Add --help to see this verb's words." : near);
}

}  // namespace volley::peninsula
