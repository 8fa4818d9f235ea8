// How the things on the desk are put into words, for `status` and for the verbs alike.
#pragma once

#include <string>
#include <vector>

#include "rulesets/peninsula/campaign.hpp"

namespace volley::peninsula {

std::string guerrillas_text(int stands);
/// "Soult to Ney", and who holds it if it is captured.
std::string describe(const Campaign& campaign, const Dispatch& dispatch);
std::string describe(const Ambush& ambush);
std::string describe(const Wait& wait);
std::string describe(const Voyage& voyage);
std::string describe(const Campaign& campaign, const TokenForce& force);

/// Something that waits on the clock.
struct Pending {
  Name id;
  std::string name;
  std::string what;
  Minute due;
};

/// Soonest first.
std::vector<Pending> pending(const Campaign& campaign);

/// Tells the umpire alone what is due, a line each, or else what comes next.
void tell_due(const Campaign& campaign, Minute time, Narrative& told);

}  // namespace volley::peninsula
