// A game's log, sorted into the chapters of a story. It chooses by the marks on a narrative's parts, and never reads
// their English.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "volley/referee/entry.hpp"
#include "volley/report/drawing.hpp"

namespace volley {

struct Passage {
  enum class Kind {
    prose,
    note,
    /// One command, as the screen told it, with its working.
    command
  };

  Kind kind = Kind::prose;
  /// Set in bold before the text.
  std::string lead{};
  std::string text{};
  std::vector<std::string> working{};
};

/// One turn that mattered, or else a run of quiet ones.
struct Chapter {
  /// 0 for the setting up.
  int turn = 0;
  bool quiet = false;
  /// "Turn 6: Cossacks ride in", or for quiet turns the one sentence that tells them.
  std::string title{};
  std::vector<Passage> passages{};
};

class Chronicle {
 public:
  /// With `working`, each command is given whole and nothing is folded.
  explicit Chronicle(bool working) : working_(working) {}

  /// The entry holds only what its reader may know.
  void add(const Entry& entry);

  /// While the game `goes_on`, its last turn is too young to be called quiet.
  [[nodiscard]] std::vector<Chapter> chapters(bool goes_on) const;
  /// A chart for each panel that the rule set names.
  [[nodiscard]] std::vector<LineChart> charts() const;

 private:
  struct Turn {
    int number = 0;
    bool matters = false;
    bool has_fight = false;
    Measure reached{};
    std::vector<Narrative::Part> headlines{};
    std::vector<Passage> passages{};

    [[nodiscard]] std::string title() const;
    void tell(const Narrative::Part& part, bool may_break);
  };

  /// Files parts that hold no turn's end, under the turn that they leave as `progress` says.
  void add(std::span<const Narrative::Part> parts, const Progress& progress, bool as_story);
  Turn& turn(int number);
  /// Whether any line that is drawn has changed.
  bool plot(const Progress& progress);

  bool working_;
  std::vector<Turn> turns_;
  std::vector<Progress> points_;
};

}  // namespace volley
