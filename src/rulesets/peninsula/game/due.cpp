// What is due. The timers that have run out make one list of tasks, which the umpire reads as text and the state gives
// as commands. Nothing is compulsory, since each table plays its own turns.

#include "rulesets/peninsula/game/due.hpp"

#include <tuple>

#include "rulesets/peninsula/game/objections.hpp"
#include "rulesets/peninsula/game/telling.hpp"

namespace volley::peninsula {
namespace {

/// A timer that has run out, and what deals with it as things stand.
struct Task {
  Timer timer;
  std::string advice;
  /// Any one will do. There are none if the umpire must first judge something.
  std::vector<std::string> commands{};
};

Task task_of_wait(const Campaign& campaign, const Timer& timer) {
  const Wait& wait = numbered(campaign.waits, timer.label.number);
  const std::string command = "return " + short_name(wait);
  const auto will_do = [&](const Table& table) {
    return wait.guerrillas > 0 && (wait.why == Absence::mountains || campaign.is_new_ground(table));
  };
  const bool to_a_table = std::ranges::any_of(campaign.tables, will_do);
  Task task = {timer, formatted(R"(Type "{}{}".)", command, to_a_table ? " TABLE" : "")};
  for (const Table& table : campaign.tables) {
    if (will_do(table) && has_room(table.guerrillas, wait.guerrillas)) {
      task.commands.push_back(command + ' ' + short_name(table));
    }
  }
  if (!to_a_table && has_room(campaign.off_table, wait.guerrillas)) {
    task.commands.push_back(command);
  }
  return task;
}

Task task_of_voyage(const Campaign& campaign, const Timer& timer) {
  const std::string name = short_name(timer.label);
  const Table& harbour = campaign.table(numbered(campaign.voyages, timer.label.number).to);
  if (against_inland(harbour)) {
    return {timer, formatted(R"(There is no harbour there: type "divert {} HARBOUR minutes=N".)", name)};
  }
  if (against_held_harbour(campaign, harbour)) {
    return {timer, formatted(R"(The French hold that harbour: wait, or type "divert {} HARBOUR minutes=N".)", name)};
  }
  return {timer, formatted(R"(Type "land {}".)", name), {"land " + name}};
}

std::vector<Task> tasks_at(const Campaign& campaign, Minute time) {
  std::vector<Task> tasks;
  for (const Timer& timer : timers(campaign)) {
    if (timer.due > time) {
      break;
    }
    if (timer.label.kind == Kind::wait) {
      tasks.push_back(task_of_wait(campaign, timer));
    } else if (timer.label.kind == Kind::voyage) {
      tasks.push_back(task_of_voyage(campaign, timer));
    } else {
      tasks.push_back({timer, R"(Type "deliver".)", {"deliver " + short_name(timer.label)}});
    }
  }
  return tasks;
}

std::vector<Due> due_in_secret(const Campaign& campaign, Minute time) {
  std::vector<Due> all;
  for (const Task& task : tasks_at(campaign, time)) {
    for (const std::string& command : task.commands) {
      all.push_back({command});
    }
  }
  for (const Ambush& ambush : campaign.ambushes) {
    if (has_room(campaign.table(ambush.table).guerrillas, ambush.guerrillas)) {
      all.push_back({"ambush " + short_name(ambush)});
    }
  }
  return all;
}

/// Anyone near the desk may read it, so it names no general and no place.
std::string alarm_of(Label label) {
  return formatted(R"({} {} is due. Type "{}".)", capitalised(name_of(label.kind)), short_name(label),
                   label.kind == Kind::dispatch ? "deliver" : "due");
}

}  // namespace

std::vector<Timer> timers(const Campaign& campaign) {
  std::vector<Timer> all;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (!dispatch.delivered) {
      all.push_back({{Kind::dispatch, dispatch.number}, describe(campaign, dispatch), dispatch.due});
    }
  }
  for (const Wait& wait : campaign.waits) {
    all.push_back({{Kind::wait, wait.number}, describe(wait), wait.due});
  }
  for (const Voyage& voyage : campaign.voyages) {
    all.push_back({{Kind::voyage, voyage.number}, describe(voyage), voyage.due});
  }
  std::ranges::sort(all, {}, [](const Timer& timer) { return std::tuple(timer.due, timer.label); });
  return all;
}

Narrative tell_due(const Campaign& campaign, Minute time) {
  Narrative told;
  if (const std::vector<Task> tasks = tasks_at(campaign, time); !tasks.empty()) {
    told.routine("Due at {}:", time_text(time));
    for (const Task& task : tasks) {
      const Timer& timer = task.timer;
      told.line().routine("{}, since {}: {}.", short_name(timer.label), time_text(timer.due), timer.what);
      told.hint("{}", task.advice);
    }
  } else if (const std::vector<Timer> later = timers(campaign); !later.empty()) {
    told.routine("Nothing is due at {}. Next, at {}, is {}: {}.", time_text(time), time_text(later[0].due),
                 short_name(later[0].label), later[0].what);
  } else {
    told.routine("Nothing is due at {}, and nothing waits on the clock.", time_text(time));
  }
  return told.keep_secret();
}

std::optional<Game::Time> Campaign::time(const View& view) const {
  if (over()) {
    return std::nullopt;
  }
  const Minute now = clock.at(view.now);
  Time shown = {time_text(now), {}};
  for (const Timer& timer : view.players ? std::vector<Timer>() : timers(*this)) {
    // A captured dispatch is due at once, so a bell would tell its sender. The umpire was told as it was sent.
    const bool silent = timer.label.kind == Kind::dispatch && numbered(dispatches, timer.label.number).captured;
    if (timer.due <= now && !silent) {
      shown.alarms.push_back(alarm_of(timer.label));
    }
  }
  return shown;
}

std::vector<Due> Campaign::due(const View& view) const {
  if (over()) {
    return {};
  }
  std::vector<Due> all = view.players ? std::vector<Due>() : due_in_secret(*this, clock.at(view.now));
  // A slip of the hand must put no secret on the screen. So Enter never delivers, and it starts the clock, which tells
  // what comes next, only while nothing waits on that.
  const bool opens = !view.players && !clock.running() && clock.at(view.now) == 0 && timers(*this).empty();
  all.push_back({.command = clock.running() ? "clock pause" : "clock start", .usual = opens});
  all.push_back({"next"});
  return all;
}

}  // namespace volley::peninsula
