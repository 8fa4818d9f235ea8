// Handing dispatches over, their slips, and their archive.

#include "rulesets/peninsula/game/post.hpp"

#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

Objection against_delivering(const Dispatch& dispatch, Minute time) {
  if (dispatch.delivered) {
    return objection_to(short_name(dispatch), "was handed over at " + time_text(*dispatch.delivered));
  }
  return against_early(short_name(dispatch), dispatch.due, time);
}

/// A run of them stands for those that are due.
std::vector<int> dispatches_named(const Campaign& campaign, Arguments& args, Minute time) {
  std::vector<int> numbers;
  if (NamedItems(campaign, args, {Kind::dispatch}).numbers(Kind::dispatch).empty()) {
    return numbers;
  }
  const IdList<UnitId, Label> labels = campaign.labels();
  const auto objection = [&](UnitId id) {
    return against_delivering(numbered(campaign.dispatches, labels[id].number), time);
  };
  for (const UnitId id : select(args, "the dispatches", objection)) {
    numbers.push_back(labels[id].number);
  }
  return numbers;
}

std::vector<int> dispatches_due(const Campaign& campaign, Minute time) {
  std::vector<int> numbers;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (!dispatch.delivered && dispatch.due <= time) {
      numbers.push_back(dispatch.number);
    }
  }
  return numbers;
}

struct DeliverVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "deliver",
                                    .in_game = {"hand over the dispatches that are due", "deliver\ndeliver m3"}};
  static constexpr Tag all = {"all", "every dispatch that is due"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("dispatches; with none, all that are due").add(all);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const Minute time = campaign.clock.at(args.now);
    if (args.own.has(all) && !args.own.names().empty()) {
      refuse("\"all\" and a name cannot both hold. Give one of them.");
    }
    std::vector<int> numbers = dispatches_named(campaign, args, time);
    if (numbers.empty()) {
      numbers = dispatches_due(campaign, time);
    }
    if (numbers.empty()) {
      forbid("No dispatch is due at {}. \"due\" says what comes next.", time_text(time));
    }
    return bookkeeping("deliver", [&campaign, numbers](Dice& /*dice*/) {
      Narrative told;
      told.routine("Hand over {}:", counted(std::ssize(numbers), "dispatch", "dispatches"));
      for (const int number : numbers) {
        const Dispatch& dispatch = numbered(campaign.dispatches, number);
        told.line().routine("{}", archive_line(campaign, dispatch, "give it to " + reader_of(campaign, dispatch)));
        hand_over(campaign, number, told);
      }
      return told;
    });
  }
};

struct DispatchesVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "dispatches",
                                    .in_game = {"read the archive: every dispatch, with its text and its fate",
                                                "dispatches\ndispatches soult\ndispatches m3"}};
  static constexpr bool after_the_end = true;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("only these dispatches").rest("COMMAND", "only those from or for this general");
  }

  static Action play(const Campaign& campaign, Arguments& args) {
    const std::vector<int> numbers = NamedItems(campaign, args, {Kind::dispatch}).numbers(Kind::dispatch);
    const std::string typed = args.own.rest();
    const std::string general = typed.empty() ? "" : campaign.command(typed).name;
    Narrative lines;
    for (const Dispatch& dispatch : campaign.dispatches) {
      const bool his = general.empty() || general == dispatch.from || general == dispatch.to ||
                       (dispatch.captured && general == campaign.guerrilla_leader);
      if (his && (numbers.empty() || std::ranges::count(numbers, dispatch.number) > 0)) {
        lines.line().fact("{}", archive_line(campaign, dispatch, fate_of(dispatch)));
      }
    }
    Narrative told;
    told.fact("{}{}", counted(std::ssize(lines.parts()), "dispatch", "dispatches"), lines.empty() ? "." : ":");
    return looking("the dispatches", told.add(lines));
  }
};

/// Those that were handed over at the latest minute when any was.
std::vector<int> dispatches_last_delivered(const Campaign& campaign) {
  std::optional<Minute> last;
  for (const Dispatch& dispatch : campaign.dispatches) {
    last = std::max(last, dispatch.delivered);
  }
  std::vector<int> numbers;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (last && dispatch.delivered == last) {
      numbers.push_back(dispatch.number);
    }
  }
  return numbers;
}

/// What the sender wrote on the paper, and no more. Its number would show how many others have been sent.
void write_paper(const Dispatch& dispatch, Narrative& told) {
  told.line().fact("From: {}", dispatch.from);
  told.line().fact("To: {}", dispatch.to);
  told.line().fact("Time: {}", time_text(dispatch.sent));
  told.line().fact("{}", dispatch.text);
}

struct SlipVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "slip",
                                    .in_game = {"print a dispatch as a slip, fit to hand over", "slip\nslip m3"}};
  static constexpr bool after_the_end = true;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("dispatches; with none, those that are due, or else those last handed over");
  }

  static Action play(const Campaign& campaign, Arguments& args) {
    std::vector<int> numbers = NamedItems(campaign, args, {Kind::dispatch}).numbers(Kind::dispatch);
    if (numbers.empty()) {
      numbers = dispatches_due(campaign, campaign.clock.at(args.now));
    }
    if (numbers.empty()) {
      numbers = dispatches_last_delivered(campaign);
    }
    if (numbers.empty()) {
      forbid("No dispatch is due, or has been handed over. Name one: \"dispatches\" lists them.");
    }
    Narrative told;
    for (const int number : numbers) {
      const Dispatch& dispatch = numbered(campaign.dispatches, number);
      told.line().fact("======== For {} ========", reader_of(campaign, dispatch));
      write_paper(dispatch, told);
      for (const Dispatch* copy : enclosures(campaign, dispatch)) {
        told.line().fact("(Enclosed, a copy of this dispatch.)");
        write_paper(*copy, told);
      }
    }
    return looking(numbers.size() == 1 ? "a slip" : "slips, to cut apart", told);
  }
};

}  // namespace

constexpr Verb deliver_verb = campaign_verb<DeliverVerb>();
constexpr Verb dispatches_verb = campaign_verb<DispatchesVerb>();
constexpr Verb slip_verb = campaign_verb<SlipVerb>();

}  // namespace volley::peninsula
