#include <chrono>
#include <thread>

#include "cli/commands.hpp"
#include "cli/resolve.hpp"
#include "platform/terminal/interruption.hpp"
#include "volley/platform/system.hpp"
#include "volley/report/figures.hpp"
#include "volley/report/findings.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/solo/runs.hpp"

namespace volley {
namespace {

constexpr std::int64_t usual_runs = 1'000;
constexpr int most_threads = 256;

/// A bar on standard error, for a player who is kept waiting.
class ProgressBar {
 public:
  ProgressBar(Console& console, std::int64_t runs, bool wanted) : console_(&console), runs_(runs), wanted_(wanted) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { console_->tell(shown_ > 0 ? formatted("\r{}\r", std::string(shown_, ' ')) : ""); }

  void show(std::int64_t done) {
    constexpr std::size_t columns = 24;
    if (wanted_ && done % 32 == 0 && Clock::now() >= due_) {
      const std::string filled = bar(static_cast<double>(done) / static_cast<double>(runs_), columns);
      const std::string line =
          formatted("{}{}▏{} of {}; Ctrl-C stops here", filled, std::string(columns - width(filled), ' '), done, runs_);
      console_->tell('\r' + line);
      due_ = Clock::now() + pause;
      shown_ = width(line);
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds pause{100};

  Console* console_;
  std::int64_t runs_;
  bool wanted_;
  /// The columns that it takes on the screen.
  std::size_t shown_ = 0;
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
  if (made.game->closing) {
    forbid("The game is over, so there is nothing to simulate. Type \"undo\" to play on.");
  }
  Vocabulary words(position || roster ? Use::in_game : Use::alone);
  if (rules.simulation_words != nullptr) {
    rules.simulation_words(book, words);
  }
  // A verb may share its name with a word, as "melee" does with a column of that name.
  std::vector<std::string> typed = command.words;
  if (!typed.empty() && words.has("verb") && referee.verb(fold(typed[0])) != nullptr) {
    typed[0].insert(0, "verb=");
  }
  Arguments args(words, typed, {}, made.game->directory());
  made.simulation = rules.simulation(*made.game, args);
  made.remarks = args.remarks();
  return made;
}

void check_can_simulate(const Command& command, const Context& context) {
  if (context.referee.rules().simulation == nullptr) {
    std::vector<std::string_view> able;
    for (const RuleSet* rules : rule_sets()) {
      if (rules->simulation != nullptr) {
        able.push_back(rules->name);
      }
    }
    refuse("The {} rules cannot be simulated. Choose -r {}.", context.referee.rules().name, listed(able, "or"));
  }
  if (context.file != nullptr && command.has(Option::roster)) {
    refuse("{} has its own forces. Leave out --roster, or add --no-game.", context.file->path());
  }
}

}  // namespace

void run_simulate(Session& session, const Command& command) {
  const Style style = session.style(command, result_formats | SetOf<Format>{Format::html});
  const Context context = session.context(command);
  check_can_simulate(command, context);
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  const Plan plan = {.runs = command.number(Option::times, 1, limits::repeats).value_or(usual_runs),
                     .seed = command.seed().value_or(seed_from_system()),
                     .threads = static_cast<int>(command.number(Option::threads, 1, most_threads).value_or(cores)),
                     .stop = &Interruption::happened};
  const std::optional<Position> position =
      context.file != nullptr ? std::optional(context.match().position()) : std::nullopt;
  const std::string* roster_path = command.value(Option::roster);
  const std::optional<Source> roster = roster_path != nullptr ? std::optional(read_source(*roster_path)) : std::nullopt;

  Referee& referee = position ? context.referee.with_house(position->house) : context.referee;
  const Prepared usual = prepare(command, referee, context.file.get(), position, roster);
  std::vector<Variant> variants = {{usual.game.get(), position.has_value(), &usual.simulation}};
  Study study = {&usual.simulation, usual.remarks, "", plan.runs};
  std::optional<Referee> other_referee;
  Prepared other;
  if (const std::string* path = command.value(Option::compare)) {
    std::vector<Source> house = referee.book().house();
    house.push_back(read_source(*path));
    other = prepare(command, other_referee.emplace(context.referee.rules(), std::move(house)), context.file.get(),
                    position, roster);
    variants.push_back({other.game.get(), position.has_value(), &other.simulation});
    study.compared = *path;
  }

  Console& console = session.console;
  const bool rows = style.format == Format::csv;
  Findings findings(variants.size(), usual.simulation.measures.size());
  {
    const Interruption interruption;
    ProgressBar progress(console, plan.runs, console.interactive() && !rows);
    play_runs(variants, plan, [&](std::int64_t run, std::span<const Run> played) {
      findings.add(played);
      progress.show(run);
      if (rows) {
        append_run(console.out.append(run == 0 ? run_columns(study) : ""), study, run, seed_of_run(plan.seed, run),
                   played);
        console.flush_if_full();
      }
    });
  }
  if (!rows && findings.variants[0].runs > 0) {
    Origin origin = context.origin("simulate");
    origin.seed = plan.seed;
    append_findings(console.out, origin, study, findings, style);
  }
}

}  // namespace volley
