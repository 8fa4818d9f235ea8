#include <chrono>
#include <thread>

#include "volley/cli/commands.hpp"
#include "volley/cli/interruption.hpp"
#include "volley/cli/resolve.hpp"
#include "volley/cli/rule_sets.hpp"
#include "volley/report/figures.hpp"
#include "volley/report/findings.hpp"
#include "volley/simulate/runs.hpp"

namespace volley {
namespace {

constexpr std::int64_t usual_runs = 1'000;
constexpr int most_threads = 256;

/// A bar on standard error, for a player who is kept waiting.
class Progress {
 public:
  Progress(Console& console, std::int64_t runs, bool wanted) : console_(&console), runs_(runs), wanted_(wanted) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { console_->tell(shown_ ? "\r\x1b[K" : ""); }

  void show(std::int64_t done) {
    constexpr std::size_t columns = 24;
    if (wanted_ && done % 32 == 0 && Clock::now() >= due_) {
      const std::string filled = bar(static_cast<double>(done) / static_cast<double>(runs_), columns);
      console_->tell(fmt::format("\r{}{}▏{} of {}; Ctrl-C stops here", filled,
                                 std::string(columns - width(filled), ' '), done, runs_));
      due_ = Clock::now() + pause;
      shown_ = true;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds pause{100};

  Console* console_;
  std::int64_t runs_;
  bool wanted_;
  bool shown_ = false;
  Clock::time_point due_ = Clock::now() + pause;
};

/// A starting position under one set of rules.
struct Prepared {
  std::unique_ptr<Game> game;
  Simulation simulation;
  std::vector<std::string> remarks;
};

Prepared prepare(const Command& command, Referee& referee, const Store* store, const std::optional<Position>& position,
                 const std::optional<Source>& roster) {
  const Rulebook& book = referee.book();
  const RuleSet& rules = referee.rules();
  book.read_all();
  Prepared made = {.game = position ? load_game(referee, *position, *store) : referee.muster(roster, false)};
  Vocabulary words;
  if (rules.simulation_words != nullptr) {
    rules.simulation_words(book, words);
  }
  Said said(words, command.words, {}, made.game->names());
  made.simulation = rules.simulation(*made.game, said);
  made.remarks = said.remarks();
  return made;
}

void check_can_simulate(const Command& command, const Desk& desk) {
  if (desk.referee.rules().simulation == nullptr) {
    std::vector<std::string_view> able;
    for (const RuleSet* rules : rule_sets()) {
      able.resize(able.size() + (rules->simulation != nullptr ? 1 : 0), rules->name);
    }
    refuse("The {} rules cannot be simulated. Choose -r {}.", desk.referee.rules().name, listed(able, "or"));
  }
  if (desk.file != nullptr && command.has(Option::roster)) {
    refuse("{} has its own forces. Leave out --roster, or add --no-game.", desk.file->path());
  }
}

}  // namespace

void run_simulate(Session& session, const Command& command) {
  const Style style = session.style(command, result_formats | SetOf<Format>{Format::html});
  const Desk desk = session.desk(command);
  check_can_simulate(command, desk);
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  const Plan plan = {.runs = command.number(Option::times, 1, limits::repeats).value_or(usual_runs),
                     .seed = command.seed().value_or(seed_from_system()),
                     .threads = static_cast<int>(command.number(Option::threads, 1, most_threads).value_or(cores)),
                     .stop = &Interruption::happened};
  const std::optional<Position> position = desk.file != nullptr ? std::optional(desk.match().position()) : std::nullopt;
  const std::string* roster_path = command.value(Option::roster);
  const std::optional<Source> roster = roster_path != nullptr ? std::optional(read_source(*roster_path)) : std::nullopt;

  const Prepared usual = prepare(command, desk.referee, desk.file.get(), position, roster);
  std::vector<Arm> arms = {{usual.game.get(), position.has_value(), &usual.simulation}};
  Study study = {&usual.simulation, usual.remarks, "", plan.runs};
  std::optional<Referee> other_referee;
  Prepared other;
  if (const std::string* path = command.value(Option::compare)) {
    std::vector<Source> house = desk.referee.book().house();
    house.push_back(read_source(*path));
    other = prepare(command, other_referee.emplace(desk.referee.rules(), std::move(house)), desk.file.get(), position,
                    roster);
    arms.push_back({other.game.get(), position.has_value(), &other.simulation});
    study.compared = *path;
  }

  Console& console = session.console;
  const bool rows = style.format == Format::csv;
  Findings findings(arms.size(), usual.simulation.measures.size());
  {
    const Interruption interruption;
    Progress progress(console, plan.runs, console.interactive() && !rows);
    play_runs(arms, plan, [&](std::int64_t run, std::span<const Run> played) {
      findings.add(played);
      progress.show(run);
      if (rows) {
        append_run(console.out.append(run == 0 ? run_columns(study) : ""), study, run, seed_of_run(plan.seed, run),
                   played);
        console.flush_if_full();
      }
    });
  }
  if (!rows && findings.arms[0].runs > 0) {
    Origin origin = desk.origin("simulate");
    origin.seed = plan.seed;
    append_findings(console.out, origin, study, findings, style);
  }
}

}  // namespace volley
