#include <algorithm>
#include <utility>
#include <vector>

#include "dice/cursor.hpp"
#include "volley/core/format.hpp"

namespace volley {
namespace {

/// From just after the opening brace.
Die read_own_faces(Cursor& cursor) {
  std::vector<int> faces;
  do {
    cursor.skip_spaces();
    const bool negative = cursor.take_minus();
    if (!negative) {
      cursor.take("+");
    }
    if (!cursor.at_digit()) {
      cursor.stumble("a face must come here. Faces are whole numbers, as in 'd{-1,0,0,2}'.");
    }
    const std::int64_t face = cursor.number();
    if (face > limits::faces) {
      cursor.reject("that is past the limit of 1,000,000 either side of zero for a face.");
    }
    if (faces.size() == limits::own_faces) {
      cursor.reject("that is past the limit of 1,000 faces in a list.");
    }
    faces.push_back(static_cast<int>(negative ? -face : face));
    cursor.skip_spaces();
  } while (cursor.take_comma());
  if (!cursor.take("}")) {
    cursor.stumble("list every face, with commas between and a closing brace, as in 'd{0,0,1,2}'.");
  }
  return Die::marked(std::move(faces));
}

void read_die(Cursor& cursor, Pool& pool) {
  cursor.take("r");  // DR10, "die roll", is how some rulebooks write D10
  if (cursor.take("%")) {
    pool.die.sides = 100;
    return;
  }
  if (cursor.take("av")) {
    pool.die.average = true;
    return;
  }
  if (!cursor.at_digit()) {
    if (cursor.take("f")) {
      pool.die = Die::fate();
    } else if (cursor.take("{")) {
      pool.die = read_own_faces(cursor);
    } else {
      cursor.stumble("the number of faces must come straight after the d, as in d6, d%, d66, dAv, dF or 'd{0,0,1}'.");
    }
    return;
  }
  const std::int64_t sides = cursor.number();
  if (sides == 0) {
    cursor.reject("a die needs at least one face. For 1 to 100 write d100.");
  }
  if (sides > limits::faces) {
    cursor.reject("that is past the limit of 1,000,000 faces on a die.");
  }
  const std::string written = std::to_string(sides);
  if (written.find_first_not_of('6') == std::string::npos) {
    pool.digits = static_cast<int>(written.size());
  } else {
    pool.die.sides = static_cast<int>(sides);
  }
}

bool read_keep(Cursor& cursor, Pool& pool) {
  const bool drops = cursor.sees("dh") || cursor.sees("dl");
  if (cursor.take("kl") || cursor.take("dh")) {
    pool.keeps_highest = false;
  } else if (!cursor.take("kh") && !cursor.take("dl") && !cursor.take("k")) {
    return false;
  }
  const std::int64_t number = cursor.at_digit() ? cursor.number() : 1;
  const std::int64_t kept = drops ? pool.count - number : number;
  if (kept < 1 || kept > pool.count) {
    cursor.reject(formatted("{} {} of {} {}. Write it like 4d6kh3 or 4d6dl1.", drops ? "dropping" : "keeping", number,
                            pool.count, kept < 1 ? "leaves no dice" : "needs more dice"));
  }
  pool.kept = static_cast<int>(kept);
  pool.drops = drops;
  return true;
}

bool read_reroll(Cursor& cursor, Pool& pool) {
  if (!cursor.take("ro") && !cursor.take("r")) {
    return false;
  }
  const Relation relation = cursor.relation().value_or(Relation::equal);
  const bool negative = pool.die.lowest() < 0 && cursor.take_minus();
  if (!cursor.at_digit()) {
    cursor.stumble("r needs the face to reroll, as in d6r1 or 'd6r<3'.");
  }
  const FaceTest test = {relation, negative ? -cursor.number() : cursor.number()};
  const int lowest = pool.die.lowest();
  const int highest = pool.die.highest();
  if (!test.met_by(lowest) && !test.met_by(highest) && (test.number < lowest || test.number > highest)) {
    cursor.reject(formatted("no face would be rerolled. A {} shows {} to {}.", pool.die.name(), lowest, highest));
  }
  if (pool.die.own && std::ranges::none_of(*pool.die.own, [&](int face) { return test.met_by(face); })) {
    cursor.reject("no face would be rerolled. Name one that the die has.");
  }
  pool.reroll = test;
  return true;
}

void read_test(Cursor& cursor, Pool& pool, std::string_view examples) {
  pool.each = cursor.test();
  if (!pool.each) {
    cursor.stumble(formatted("say what each die needs, as in {}.", examples));
  }
  const int top = pool.die.highest();
  if (pool.explodes &&
      (pool.each->number < top || (pool.each->number == top && pool.each->met_by(top) == pool.each->met_by(top + 1)))) {
    cursor.reject("an explosion adds to its own die, so it cannot change this count. Leave out the !.");
  }
}

void read_each(Cursor& cursor, Pool& pool) {
  if (cursor.take("each") || cursor.take("cs")) {
    read_test(cursor, pool, "12d6 each 4+, each 3- or each =6");
  }
}

/// `4d6d1` drops the lowest in some programs.
void check_not_bare_drop(Cursor& cursor, const Pool& pool) {
  const std::size_t place = cursor.place();
  if (cursor.take("d") && cursor.at_digit()) {
    if (const std::int64_t dropped = cursor.number(); dropped < pool.count) {
      cursor.reject(formatted("say which dice to drop: {0}dl{1} for the lowest, or {0}dh{1} for the highest.",
                              as_typed(spelling(pool)), dropped));
    }
  }
  cursor.seek(place);
}

/// Rerolling, exploding and keeping may be typed in any order, each once.
void read_options(Cursor& cursor, Pool& pool) {
  bool keeps = false;
  while (true) {
    cursor.skip_spaces();
    if (cursor.sees("!=")) {
      cursor.stumble("there is no \"not equal\". To test an exploding die, write it like d6! total =7.");
    }
    if (!pool.explodes && cursor.take("!")) {
      pool.explodes = true;
    } else if (!keeps && read_keep(cursor, pool)) {
      keeps = true;
    } else if (pool.reroll || !read_reroll(cursor, pool)) {
      break;
    }
  }
  if (cursor.sees("!") || cursor.sees("k") || cursor.sees("dh") || cursor.sees("dl") || cursor.sees("r")) {
    cursor.stumble("a handful takes one keep or drop, one reroll and one !, as in '4d6r<3!kh3'.");
  }
  if (pool.digits > 1 && (pool.reroll || pool.explodes)) {
    cursor.reject("a D66 or D666 is several dice, and cannot be rerolled or explode. Write it like d6r1 x 10 + d6r1.");
  }
  if (pool.explodes && (pool.die.lowest() < 0 || pool.die.highest() == 0)) {
    cursor.reject("only a die with a face over 0 and none under can explode. Leave out the !.");
  }
}

/// "D6r1!": all that comes between the count and the keep.
void append_dice(std::string& text, const Pool& pool) {
  text += pool.digits > 1 ? 'D' + std::string(pool.digits, '6') : pool.die.name();
  if (pool.reroll) {
    text.append("r").append(pool.reroll->relation == Relation::equal ? "" : spelling(pool.reroll->relation));
    text += std::to_string(pool.reroll->number);
  }
  if (pool.explodes) {
    text += '!';
  }
}

void append_keep_and_each(std::string& text, const Pool& pool, bool as_drop) {
  if (pool.kept < pool.count && as_drop) {
    text.append(pool.keeps_highest ? "dl" : "dh").append(std::to_string(pool.count - pool.kept));
  } else if (pool.kept < pool.count) {
    text.append(pool.keeps_highest ? "kh" : "kl").append(std::to_string(pool.kept));
  }
  if (pool.each) {
    text.append(" each ").append(spelling(*pool.each));
  }
}

}  // namespace

Pool read_pool(Cursor& cursor, std::int64_t count) {
  Pool pool;
  read_die(cursor, pool);
  if (count > limits::dice) {
    cursor.reject("that is past the limit of 100,000 dice in a roll.");
  }
  pool.count = pool.kept = static_cast<int>(count);
  if (!cursor.at_end()) {
    check_not_bare_drop(cursor, pool);
    read_options(cursor, pool);
    read_each(cursor, pool);
  }
  return pool;
}

Pool read_then(Cursor& cursor, const Pool& before) {
  cursor.skip_spaces();
  Pool pool = {.die = before.die, .count = before.kept, .digits = before.digits, .kept = before.kept};
  if (cursor.take("d")) {
    pool = read_pool(cursor, before.kept);
  } else {
    cursor.take("each");
  }
  if (!pool.each) {
    read_test(cursor, pool, "12d6 each 3+ then 4+, or with other dice then d8 each 4+");
  }
  return pool;
}

std::string spelling(const Pool& pool) {
  std::string text = pool.count == 1 ? "" : std::to_string(pool.count);
  append_dice(text, pool);
  append_keep_and_each(text, pool, pool.kept == 0);
  return text;
}

std::string spelling_after_count(const Pool& pool) {
  std::string text;
  append_dice(text, pool);
  append_keep_and_each(text, pool, pool.drops);
  return text;
}

std::string spelling_of_then(const Pool& pool, const Pool& before) {
  const bool same_dice = pool.die == before.die && pool.digits == before.digits;
  const bool has_options = pool.reroll || pool.explodes || pool.kept < pool.count;
  return same_dice && !has_options ? spelling(*pool.each) : spelling_after_count(pool);
}

}  // namespace volley
