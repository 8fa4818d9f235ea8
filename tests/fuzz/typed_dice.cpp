// Typed faces: whatever is accepted is a face of the die that it is taken for.

#include "fuzz.hpp"
#include "volley/dice/typed_faces.hpp"

using namespace volley;

void try_input(std::string_view input) {
  TypedFaces typed;
  typed.add(input.substr(input.empty() ? 0 : 1));
  const int sides = static_cast<unsigned char>(input[0]);
  const Die die = sides == 0 ? Die{.average = true} : Die{sides};
  while (typed.left() > 0) {
    const std::optional<int> face = typed.take(die);
    expect(face >= die.lowest() && face <= die.highest());
  }
  typed.check_all_used();
}
