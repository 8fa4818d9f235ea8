#include "rulesets/skirmish/verbs/response.hpp"

namespace volley::skirmish {

void EachMan::ask_together(Dice& dice) const {
  ThrowsInTurn throws;
  for (std::size_t place = 0; place < size(); ++place) {
    if (const std::optional<Nerve>& nerve = nerves_[place]; nerve && nerve->exempt == Exempt::no) {
      const Need need = need_to_respond(game_->book().get<MoraleTables>(), *nerve);
      throws.add(game_->units[men_[place]], formatted("{} or less", need.number()));
    }
  }
  dice.together({"response"}, throws.count(), "the response of {}", throws.text());
}

}  // namespace volley::skirmish
