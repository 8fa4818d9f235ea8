// What the page and the engine say to each other, as JSON. src/web/messages.ts has the same shapes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"

namespace volley::page {

/// A saved game, or else some rules with their house files.
struct Setting {
  std::string game;
  std::string rules;
  std::vector<std::string> house;

  bool operator==(const Setting&) const = default;
  void archive(Archive& a) { a("game", game)("rules", rules)("house", house); }
};

struct Request {
  enum class Kind { look, offers, odds, run };
  friend constexpr auto names(Kind /*unused*/) { return named("look", "offers", "odds", "run"); }

  Kind kind = Kind::look;
  Setting setting;
  std::string line;
  /// For `run`: what the player has said to each question so far. The command starts over with each new one.
  std::vector<std::string> answers;
  bool own_dice = false;
  /// Some file is not as it was at the last request.
  bool reread = false;

  void archive(Archive& a) {
    a("kind", kind)("setting", setting)("line", line)("answers", answers)("ownDice", own_dice)("reread", reread);
  }
};

/// A word to tap.
struct Offer {
  std::string word;
  std::string about;
  /// What must go before it: "vs".
  std::string lead{};

  void archive(Archive& a) { a("word", word)("about", about)("lead", lead); }
};

struct Offers {
  /// The start of a word, which a tap replaces.
  std::string typed;
  std::vector<Offer> offers;

  void archive(Archive& a) { a("typed", typed)("offers", offers); }
};

struct DueButton {
  std::string command;
  bool compulsory = false;
  bool usual = false;

  void archive(Archive& a) { a("command", command)("compulsory", compulsory)("usual", usual); }
};

/// What stays on the screen between commands. All after `verbs` is empty with no game.
struct Look {
  std::string title;
  std::vector<Offer> rule_sets;
  std::vector<Offer> verbs;
  std::string brief;
  std::vector<DueButton> due;
  std::vector<Offer> units;
  Tree status;
  /// For a game on a real clock.
  std::string clock;
  std::vector<std::string> alarms;

  void archive(Archive& a) {
    a("title", title)("ruleSets", rule_sets)("verbs", verbs)("brief", brief)("due", due)("units", units);
    a("status", status)("clock", clock)("alarms", alarms);
  }
};

struct ShownFace {
  std::string text;
  bool scores = false;
  bool dropped = false;

  void archive(Archive& a) { a("text", text)("scores", scores)("dropped", dropped); }
};

struct ShownStep {
  std::string label;
  std::string how;
  std::vector<ShownFace> faces;
  std::string reading;
  /// It heads the steps of one unit.
  bool heads = false;

  void archive(Archive& a) { a("label", label)("how", how)("faces", faces)("reading", reading)("heads", heads); }
};

struct ShownResult {
  std::string heading;
  std::string verdict;
  std::string hint;
  std::vector<std::string> remarks;
  std::vector<ShownStep> steps;

  void archive(Archive& a) {
    a("heading", heading)("verdict", verdict)("hint", hint)("remarks", remarks)("steps", steps);
  }
};

/// A question that the command waits for.
struct Asked {
  std::string prompt;
  bool wants_name = false;
  /// How many dice are wanted, if it is for dice, and their different faces, if there are few enough for a key each.
  int dice = 0;
  std::vector<std::string> faces{};
  std::vector<ShownStep> thrown{};

  void archive(Archive& a) {
    a("prompt", prompt)("wantsName", wants_name)("dice", dice)("faces", faces)("thrown", thrown);
  }
};

/// What came of a line.
struct Outcome {
  std::vector<ShownResult> results;
  std::vector<Tree> documents;
  /// Anything else that a terminal would show, in its columns.
  std::string text;
  /// Remarks to the player, or why an answer will not do.
  std::string said;
  std::optional<Asked> asked;
  /// `dice mine` and `dice auto` change it.
  bool own_dice = false;

  void archive(Archive& a) {
    a("results", results)("documents", documents)("text", text)("said", said)("asked", asked)("ownDice", own_dice);
  }
};

}  // namespace volley::page
