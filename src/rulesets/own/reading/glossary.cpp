#include "rulesets/own/reading/glossary.hpp"

#include <algorithm>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/grid.hpp"
#include "rulesets/own/reading/traits.hpp"
#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

/// In a shorter word, one letter makes another word.
constexpr std::size_t fewest_letters_for_slip = 4;

/// For a phrase that is no name, but English for something that the file writes another way. Else empty.
std::string cure_for_english(const std::string& name) {
  const std::vector<std::string_view> parts = split(name, '-');
  const auto has = [&](NameList words) { return std::ranges::find_first_of(parts, words) != parts.end(); };
  if (is_dice(name)) {
    return "Dice are thrown in a step of their own, which this may then name.";
  }
  if (name.find('%') != std::string::npos) {
    return R"(For a share, write "x0.5". For a chance, throw a d100 and give the score as a plain number.)";
  }
  if (has(named("per", "every"))) {
    return R"(Divide in a number step, and then write "+1 each" for that.)";
  }
  if (parts.size() > 1 && (parts[0] == "no" || parts[0] == "without")) {
    return formatted(R"(Write "not {}". If it is a word of its own, list it under [words].)",
                     spaced(name.substr(parts[0].size() + 1)));
  }
  const bool has_number =
      std::ranges::any_of(parts, [](std::string_view part) { return inches_in_cell(part).has_value(); });
  if (parts.size() > 1 && (has_number || parts[0] == "range" || has(named("than", "exceeds", "equals")))) {
    return R"(Compare with signs: "range > 12", or "range >= 7, range <= 12". If it is a word, list it under [words].)";
  }
  return "";
}

}  // namespace

Glossary::Glossary(Definition& game, Procedure& verb, std::vector<std::string> steps)
    : game_(&game), verb_(&verb), all_steps_(std::move(steps)) {
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    index_trait(id);
  }
}

void Glossary::index_trait(TraitId id) {
  const Trait& trait = game_->traits[id];
  const Operand operand = {.kind = Operand::Kind::trait, .trait = id};
  traits_.emplace(trait.name, Known{.meaning = {operand, trait.sort}, .in_full = trait.name, .is_sided = true});
  for (int option = 0; option < std::ssize(trait.options); ++option) {
    const Known known = {.meaning = {operand, trait.sort, option},
                         .in_full = trait.name + '-' + trait.options[option],
                         .is_sided = true};
    // Alone, "d6" is always a die.
    if (!is_dice(trait.options[option])) {
      traits_.emplace(trait.options[option], known);
    }
    traits_.emplace(known.in_full, known);
  }
}

std::optional<Whose> Glossary::whose(std::string_view word) const {
  if (const auto side = std::ranges::find(verb_->sides, word); side != verb_->sides.end()) {
    return Whose::of(side - verb_->sides.begin());
  }
  if (word == "enemy" && verb_->has_two_sides()) {
    return viewpoint.enemy();
  }
  if (contest_ && (word == "loser" || word == "winner")) {
    return Whose{word == "loser" ? Whose::Who::loser : Whose::Who::winner, *contest_};
  }
  return std::nullopt;
}

std::string Glossary::name_of(Whose whose) const {
  if (whose.is_known_early()) {
    return verb_->sides[whose.who == Whose::Who::own ? 0 : 1];
  }
  return whose.who == Whose::Who::loser ? "loser" : "winner";
}

const Glossary::Known* Glossary::only(const Index& index, std::string_view name, const Reader& place) {
  const auto [first, last] = index.equal_range(name);
  std::vector<std::string> meanings;
  for (auto each = first; each != last; ++each) {
    if (each->second.is_own_name || std::next(first) == last) {
      return &each->second;
    }
    meanings.push_back('"' + spaced(each->second.in_full) + '"');
  }
  if (!meanings.empty()) {
    place.reject(formatted("\"{}\" could mean more than one thing here. Write {}.", name, listed(meanings, "or")));
  }
  return nullptr;
}

Meaning Glossary::of_side(const Known& known, Whose whose, std::string_view name) const {
  Meaning meaning = known.meaning;
  meaning.operand.whose = known.is_sided ? whose : Whose();
  meaning.operand.text = known.is_sided ? formatted("{} {}", name_of(whose), name) : std::string(name);
  if (!known.is_sided && !known.is_own_name) {
    meaning.operand.text = spaced(name);
  }
  return meaning;
}

std::optional<std::pair<Whose, std::string>> Glossary::split_whose(const std::string& phrase) const {
  for (std::size_t dash = phrase.find('-'); dash != std::string::npos; dash = phrase.find('-', dash + 1)) {
    if (const std::optional<Whose> side = whose(std::string_view(phrase).substr(0, dash))) {
      return std::pair(*side, phrase.substr(dash + 1));
    }
  }
  return std::nullopt;
}

std::optional<Meaning> Glossary::find(const std::string& phrase, const Reader& place) const {
  if (std::ranges::count(broken_, phrase) > 0 && !traits_.contains(phrase)) {
    place.abandon();
  }
  const auto plainly = [&](const Known& known) {
    if (known.is_sided && must_say_whose) {
      place.reject(formatted(R"(say whose this is: "{0} {2}" or "{1} {2}".)", name_of(viewpoint),
                             name_of(viewpoint.enemy()), phrase));
    }
    return of_side(known, viewpoint, phrase);
  };
  if (const Known* step = only(steps_, phrase, place)) {
    return plainly(*step);
  }
  if (phrase == "range") {
    return Meaning{{.kind = Operand::Kind::range, .text = "range"}};
  }
  if (const Known* trait = only(traits_, phrase, place)) {
    return plainly(*trait);
  }
  const auto parted = split_whose(phrase);
  if (!parted) {
    return std::nullopt;
  }
  const auto& [side, name] = *parted;
  const auto made_by_both = steps_.find(name);
  const bool prefers_step = made_by_both != steps_.end() && made_by_both->second.is_sided;
  if (const Known* trait = prefers_step && !traits_.contains(name) ? nullptr : only(traits_, name, place)) {
    if (prefers_step) {
      place.reject(formatted(
          "\"{}\" is both a unit's own and the result of a step by both sides. Give the step another name.", name));
    }
    return of_side(*trait, side, name);
  }
  const Known* step = only(steps_, name, place);
  return step != nullptr && (step->is_sided || step->by == side) ? std::optional(of_side(*step, side, name))
                                                                 : std::nullopt;
}

std::vector<std::string_view> Glossary::all_names() const {
  std::vector<std::string_view> names = {"range"};
  for (const Index* index : {&steps_, &traits_}) {
    for (const auto& [name, known] : *index) {
      if (!known.meaning.option || name != known.in_full) {
        names.emplace_back(name);
      }
    }
  }
  return names;
}

void Glossary::reject_unknown(const std::string& phrase, const Reader& place) const {
  if (!broken_.empty()) {
    place.abandon();
  }
  const auto parted = split_whose(phrase);
  const std::string& name = parted ? parted->second : phrase;
  const std::string first = name.substr(0, name.find('-'));
  std::string cure;
  if (steps_.contains(name)) {
    cure = formatted("That step is not made by this side. Write just \"{}\".", name);
  } else if (std::ranges::count(all_steps_, name) > 0) {
    cure = "A step can use only the numbers and words of the steps above it.";
  } else if (const std::string other_way = cure_for_english(name); !other_way.empty()) {
    cure = other_way;
  } else if (first == "loser" || first == "winner") {
    cure = "There is a loser and a winner only after a contest.";
  } else if (first != name && !parted && !traits_.contains(first) && traits_.contains(name.substr(first.size() + 1))) {
    cure = formatted(R"("{}" is no side of this verb, whose sides = ["{}"].)", first, join(verb_->sides, "\", \""));
  } else if (first != name && (traits_.contains(first) || steps_.contains(first))) {
    cure = "Put a comma between two conditions, and a space on each side of a minus.";
  } else if (const std::string near = did_you_mean(name, all_names()); !near.empty()) {
    cure = near.substr(1) + " If it is a new word, list it under [words].";
  } else {
    cure = "If it is a word to type, list it under [words].";
  }
  place.reject(formatted("\"{}\" is not known here. {}", spaced(phrase), cure));
}

Meaning Glossary::imply_word(const std::string& phrase, Sort sort, const Reader& place) {
  const auto parted = split_whose(phrase);
  const std::string& name = parted ? parted->second : phrase;
  const std::string_view first = split(name, '-')[0];
  const auto is_near = [&](std::string_view known) {
    return name.size() >= fewest_letters_for_slip && is_one_slip(name, known);
  };
  const auto is_like_side = [&](std::string_view side) { return first != name && is_one_slip(first, side); };
  // "target hedge" must not become a word of the firer's for want of `sides`, nor "hits-1" a word at all.
  const bool is_compound = first != name && (traits_.contains(name.substr(first.size() + 1)) || steps_.contains(first));
  const bool is_doubtful =
      std::ranges::any_of(all_names(), is_near) || std::ranges::any_of(verb_->sides, is_like_side) ||
      std::ranges::any_of(named("enemy", "loser", "winner", "target", "attacker", "defender"), is_like_side);
  // Nor may "men under limit", which was meant as a comparison.
  const auto subject = traits_.find(first);
  const bool is_english = !cure_for_english(name).empty() ||
                          (first != name && subject != traits_.end() && subject->second.meaning.sort == Sort::number &&
                           std::ranges::count(named("over", "under", "above", "below", "at"), split(name, '-')[1]) > 0);
  if (is_doubtful || is_compound || is_english || !broken_.empty() || steps_.contains(name) ||
      std::ranges::count(all_steps_, name) > 0) {
    reject_unknown(phrase, place);
  }
  index_trait(add_word(*game_, {read_word(name, place), sort, Trait::Origin::implied}, 0, place));
  implied_.push_back(name);
  return *find(phrase, place);
}

Bounds Glossary::bounds_of(const Operand& operand) const {
  switch (operand.kind) {
    case Operand::Kind::constant:
      return {static_cast<double>(operand.constant), static_cast<double>(operand.constant)};
    case Operand::Kind::range:
      return {0, limits::table_number};
    case Operand::Kind::trait:
      return {static_cast<double>(game_->traits[operand.trait].least),
              static_cast<double>(game_->traits[operand.trait].most)};
    case Operand::Kind::step:
      break;
  }
  const Bounds first = verb_->cells[operand.cells[0]].bounds;
  const Bounds second = verb_->cells[operand.cells[1]].bounds;
  return {std::min(first.low, second.low), std::max(first.high, second.high)};
}

const std::vector<std::string>& Glossary::options_of(const Operand& operand) const {
  return operand.kind == Operand::Kind::trait ? game_->traits[operand.trait].options
                                              : verb_->cells[operand.cells[0]].options;
}

bool Glossary::has_nought(const Operand& operand) const {
  if (operand.kind == Operand::Kind::trait) {
    const Trait& trait = game_->traits[operand.trait];
    return trait.origin == Trait::Origin::column && std::ranges::count(trait.usual, 0) > 0;
  }
  return operand.kind == Operand::Kind::step && verb_->cells[operand.cells[0]].has_nought;
}

Cell Glossary::add_cell(CellInfo cell, const Reader& place) {
  if (verb_->cells.size() >= most::cells) {
    place.give_up(formatted("this is past the limit of {} results in a verb. Make two verbs of it.", most::cells));
  }
  verb_->cells.push_back(std::move(cell));
  return verb_->cells.size() - 1;
}

void Glossary::give_names(const std::string& step, Whose by, const std::vector<std::vector<Given>>& given,
                          const Reader& place) {
  for (std::size_t number = 0; number < given[0].size(); ++number) {
    const Given& name = given[0][number];
    const Operand operand = {.kind = Operand::Kind::step, .cells = {name.cell, given.back()[number].cell}};
    const Known known = {.meaning = {operand, verb_->cells[name.cell].sort, name.option},
                         .in_full = name.name.empty() ? step : step + '-' + name.name,
                         .by = by,
                         .is_sided = given.size() > 1,
                         .is_own_name = name.name.empty()};
    steps_.emplace(known.in_full, known);
    if (!name.name.empty() && name.stands_alone && !is_dice(name.name)) {
      if (std::ranges::count(implied_, name.name) > 0) {
        place.note(
            formatted("a modifier above has \"{}\", which this step only now gives. Move the step up, or list the word "
                      "under [words].",
                      name.name));
      }
      steps_.emplace(name.name, known);
    }
  }
}

}  // namespace volley::own
