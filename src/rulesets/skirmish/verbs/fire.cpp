// One man's shot. In a game a `Volley` takes the shots of several men in turn.

#include "rulesets/skirmish/verbs/shot.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/volley.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

struct FireVerb {
  static constexpr VerbInfo info = {
      .name = "fire",
      .alone = {"one man's shot; if it misses, the target's response, when you give his endurance",
                "fire 6\nfire 9 rifle crack-shot vs soft-cover\nfire 3 bayonet vs bystander endurance=3"},
      .in_game = {"a man shoots, or every man of a squad who can",
                  "fire b3 f4 12\nfire b3\nfire b3 f4 12 soft-cover bystander=f5\nfire british french 8"}};
  struct Request {
    Shot shot;
    Target target;
    bool hopeless = false;
  };
  using Result = FireResult;
  using InTurn = Volley;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<FireTables>();
    if (words.in_game()) {
      words.unit("the man or squad that shoots").range().choice<Weapon>("his weapon, which the game knows");
    } else {
      words.range().choice("weapon", Weapon::musket);
    }
    words.add(word::wounds(book)).add(tables.firer).umpire("the shot");
    if (!is_house_word(tables, word::resting)) {
      words.add(word::resting);
    }
    if (words.in_game()) {
      words.other().unit("the man or squad shot at, or else the last").add(tables.target).add(word::bystander);
    } else {
      words.other().add(tables.target).add(word::wounds(book)).add(word::ox).add(word::any_bystander);
    }
    response_words(book, words);
  }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fire(book, request.shot, request.target, dice);
  }

  static void fields(const Request& /*request*/, const FireResult& result, Record& record) {
    shot_fields(result.harm, result.stray(), result.cowers, record);
  }

  static Preview preview(const Request& request, const Arguments& args) {
    const std::string target = args.other.spelled();
    Preview made = {formatted("{} at {}\"{}{}", name_of(request.shot.weapon), request.shot.range,
                              target.empty() ? "" : " vs ", target),
                    {{"hit", "of a hit"}, {"harm", "of a kill", {Harm::killed}}}};
    if (request.target.nerve) {
      made.stakes.push_back({"cowers", "that he is missed and cowers"});
    }
    return made;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const auto& tables = book.get<FireTables>();
    const Shot shot = {args.own.choice<Weapon>().value_or(Weapon::musket), args.own.required_range(),
                       with_resting(tables, args.own, args.own.tags(tables.firer)), args.other.tags(tables.target),
                       args.own.umpire()};
    need_to_hit(tables, shot);
    Target target = {.body = read_body(book, args.other)};
    if (args.other.has(word::any_bystander)) {
      target.bystander = Body{};
    }
    if (read_endurance(book, args.other)) {
      target.nerve = read_nerve(book, args.other);
    }
    return {shot, target, !can_hit(tables, shot)};
  }

  static void tell(const Request& request, const FireResult& result, Narrative& told) {
    told.fact("{}{}", request.hopeless ? "No throw could hit. " : "", tell_shot(result, "the target", "the bystander"));
  }
};

}  // namespace

constexpr Verb fire_verb = verb_of<FireVerb, Skirmish>;

}  // namespace volley::skirmish
