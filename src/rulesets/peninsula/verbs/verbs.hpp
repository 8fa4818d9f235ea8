#pragma once

#include "rulesets/peninsula/game/objections.hpp"
#include "volley/referee/verb.hpp"

namespace volley::peninsula {

extern const Verb morale_verb, rating_verb;
extern const Verb clock_verb, due_verb, next_verb;
extern const Verb dispatch_verb, forward_verb, deliver_verb, slip_verb, dispatches_verb;
extern const Verb hide_verb, ambush_verb, recall_verb;
extern const Verb occupy_verb, vacate_verb, send_verb, token_verb;
extern const Verb mountains_verb, return_verb;
extern const Verb sail_verb, land_verb, divert_verb;
extern const Verb lost_verb, fall_verb, end_verb;

/// What a verb of the saved game derives from. It may give either of these a value of its own.
struct CampaignVerb {
  /// The players' log shows nothing of it, since no player sees beyond his own table.
  static constexpr bool in_secret = true;
  static constexpr bool after_the_end = false;
};

/// Does what every such verb needs: checks that the campaign goes on, brings the clock up to now, and keeps the secret.
template <class V>
Action prepare_in_campaign(Game& game, Arguments& args) {
  auto& campaign = static_cast<Campaign&>(game);
  if (!V::after_the_end) {
    args.forbid_unless_forced(against_playing(campaign));
  }
  Action action = prepare_in_game<V, Campaign>(game, args);
  action.resolve = [resolve = std::move(action.resolve), &campaign, now = args.now](Dice& dice, Verdict& verdict) {
    const Progress before = campaign.overview().progress();
    campaign.clock.tick(now);
    resolve(dice, verdict);
    if (campaign.overview().turn != before.turn) {
      verdict.narrative = Narrative().end_turn(before).add(verdict.narrative);
    }
  };
  return V::in_secret ? secret(std::move(action)) : action;
}

template <class V>
constexpr Verb campaign_verb() {
  Verb verb = verb_of<V, Campaign>;
  verb.prepare_in_game = prepare_in_campaign<V>;
  return verb;
}

}  // namespace volley::peninsula
