#include "rulesets/retreat/solo/tactics.hpp"

#include "rulesets/retreat/game/choices.hpp"
#include "volley/game/roster.hpp"

namespace volley::retreat {
namespace {

using Policy = TacticsTables::Policy;

/// Each is a word of `simulate`, and a column of a table.
constexpr std::size_t most_policies = 1'000;

/// What it does not list stays as in `policy`.
Policy read_policy(const std::string& name, const Reader& table, Policy policy) {
  policy.name = fold(name);
  policy.about = table.text_or("about");
  policy.fights = table.flag_or("fights", policy.fights);
  policy.carts = table.flag_or("carts", policy.carts);
  policy.regroups = table.flag_or("regroups", policy.regroups);
  for (const Ask ask : all_of<Ask>) {
    if (const std::optional<Reader> answer = ask == Ask::card ? std::nullopt : table.find(name_of(ask))) {
      policy.agrees[ask] = answer->one_of(answers_to(ask)) == 0;
    }
  }
  return policy;
}

Doctrine read_doctrine(const Reader& tactics) {
  Doctrine doctrine = Doctrine::read(tactics, {Practice::closing_fire, Practice::officers, Practice::rush},
                                     {Avoided::leaders, Avoided::unarmed});
  doctrine.melee_inches = tactics["melee-inches"].number(0, 100);
  doctrine.fled_count = tactics["fled-count"].number(0, 1'000);
  doctrine.awaits_attack = tactics["french-stand"].number(0, 100);
  doctrine.gun_first = tactics["gun-first"].number(0, 100);
  return doctrine;
}

}  // namespace

TacticsTables TacticsTables::read(const Reader& file) {
  const Reader tactics = file["tactics"];
  TacticsTables tables = {.abreast = tactics["abreast"].number(1, limits::figures),
                          .rank_depth = tactics["rank-depth"].number(0, 10),
                          .ball_beyond = tactics["ball-beyond"].number(0),
                          .out_of_sight = tactics["out-of-sight"].number(1),
                          .longest = tactics["longest"].number(1, 100),
                          .doctrine = read_doctrine(tactics),
                          .worth = Worth<Setback>::read(tactics)};
  for (const Troops troops : all_of<Troops>) {
    const Reader kind = tactics["troops"][name_of(troops)];
    tables.habits[troops] = {.fires_within = kind["fires-within"].inches(),
                             .charges_within = kind["charges-within"].inches(),
                             .advances = kind["advances"].flag(),
                             .rallies = kind.flag_or("rallies", true),
                             .leaves_at = troops == Troops::french ? Habits::never : kind["leaves-at"].number(1, 100)};
  }
  tables.french_gun = tables.habits[Troops::gunners];
  tables.french_gun.leaves_at = Habits::never;
  for (const auto& [name, policy] : file["policies"].entries()) {
    check_limit(policy, tables.policies.size() + 1, "policies", most_policies);
    tables.policies.push_back(read_policy(name, policy, tables.policies.empty() ? Policy{} : tables.policies.front()));
  }
  return tables;
}

void TacticsTables::print(Document& page, Detail detail) const {
  if (detail == Detail::sheet) {
    return;
  }
  page.heading("Tactics (ours)");
  page.paragraph(
      formatted("The French fight {} units abreast, in ranks {}\" apart. They await an attack for {} turns, and for {} "
                "they let the gun fire on an enemy who stays put and cannot answer. A unit that routs to {}\" is gone. "
                "Both sides draw off after {} turns.",
                abreast, rank_depth, doctrine.awaits_attack, doctrine.gun_first, out_of_sight, longest));
  page.paragraph(formatted(
      "An enemy in a melee counts as {}\" farther off. Men who have fled count as lost, up to {}% of those who are.",
      doctrine.melee_inches, doctrine.fled_count));
  page.paragraph(formatted("A gun fires ball where canister falls short, and prefers it past {}\".", ball_beyond));
  page.table(Habits::columns());
  for (const Troops troops : all_of<Troops>) {
    page.row(habits[troops].row(name_of(troops)));
  }
  doctrine.print(page);
  worth.print(page);
  page.table({"Question"});
  const auto row = [&](std::string_view question, const auto& answer_of) {
    Document::Row cells = {std::string(question)};
    for (const Policy& policy : policies) {
      cells.emplace_back(answer_of(policy));
    }
    return cells;
  };
  page.blocks.back().rows[0] = row("Question", [](const Policy& policy) { return policy.name; });
  page.row(row("fights", [](const Policy& policy) { return policy.fights ? "yes" : "no"; }));
  page.row(row("carts", [](const Policy& policy) { return policy.carts ? "yes" : "no"; }));
  page.row(row("regroups", [](const Policy& policy) { return policy.regroups ? "yes" : "no"; }));
  for (const Ask ask : all_of<Ask>) {
    if (ask != Ask::card) {
      page.row(row(name_of(ask), [&](const Policy& policy) { return answers_to(ask)[policy.agrees[ask] ? 0 : 1]; }));
    }
  }
}

}  // namespace volley::retreat
