// Sentences for the screen that several verbs share. Each is made once the books have what it tells.
#pragma once

#include "rulesets/skirmish/game/state.hpp"
#include "volley/game/story.hpp"

namespace volley::skirmish {

/// Each follows a man's name.
inline constexpr EnumMap<Harm, std::string_view> harm_phrases = {
    {"is unhurt", "shrugs it off", "is wounded", "is killed"}};

void tell_action(const Man& man, Drill action, Story& story);
void tell_failure(const Man& man, Story& story);
std::string tell_melee(const MeleeResult& result, std::string_view attacker, std::string_view defender);
/// Whether this man was an NCO who is dead, and has left men to fall back.
bool shakes_squad(const Skirmish& game, UnitId id);
/// What follows from his death, if so.
void tell_nco_death(const Skirmish& game, UnitId id, Narrative& told);
std::string tell_withdrawal(const Skirmish& game, const std::vector<GroupId>& squads);
/// What the turn waits for, with a hint.
void tell_awaited(const Objection& awaited, Narrative& told);

/// Who is to throw, in order, for a request for dice: "f3 to f6 (4 or less), then f7 (3 or less)".
class ThrowsInTurn {
 public:
  void add(const Man& man, const std::string& need);
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] std::string text() const;

 private:
  struct Alike {
    std::vector<std::string> men;
    std::string need;
  };

  std::vector<Alike> runs_;
  int count_ = 0;
};

}  // namespace volley::skirmish
