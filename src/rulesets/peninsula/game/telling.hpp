// How the items on the desk are put into words, for `status` and for the verbs alike.
#pragma once

#include <string>

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {

std::string guerrillas_text(int stands);
/// "Soult to Ney", and who holds it if it is captured.
std::string describe(const Campaign& campaign, const Dispatch& dispatch);
std::string describe(const Ambush& ambush);
std::string describe(const Wait& wait);
std::string describe(const Voyage& voyage);
std::string describe(const Campaign& campaign, const TokenForce& force);
/// Without its delay.
std::string describe_briefly(const TokenForce& force);
/// ", by Leon and Madrid", or nothing.
std::string route_text(const Dispatch& dispatch);

}  // namespace volley::peninsula
