// Typed faces: whatever is accepted is a face of the die that it is taken for. With a closing `?`, they are the
// answer to a request, and never more than it asked for.

#include "fuzz.hpp"
#include "volley/dice/answer.hpp"
#include "volley/dice/typed_faces.hpp"

using namespace volley;

void try_input(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const int sides = static_cast<unsigned char>(input[0]);
  const Die die = sides == 0 ? Die{.average = true} : Die{sides};
  MoreDice wanted("four throws", die, 8);
  wanted.in_a_total = 2;
  if (input.ends_with('?')) {
    expect(read_answer(input.substr(1, input.size() - 2), wanted).dice_given(wanted.in_a_total) <= wanted.count);
    return;
  }

  TypedFaces typed;
  typed.add(input.substr(1));
  while (typed.left() > 0) {
    const std::optional<int> face = typed.take(die);
    expect(face >= die.lowest() && face <= die.highest());
  }
  typed.check_all_used();
}
