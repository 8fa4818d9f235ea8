# Varied input: `lines` lines of dice notation (kind=dice), or of fire, melee and morale under four rule sets (kind=mixed).
function number(least, most) { return least + int(rand() * (most - least + 1)) }
function one_of(words, all) { return all[number(1, split(words, all, " "))] }
function maybe(words) { return rand() < 0.5 ? " " one_of(words) : "" }

function retreat(verb) {
  if (verb == "fire") return number(1, 20) " men=" number(1, 10) " vs " one_of("peasants regulars cossacks hussars") maybe("officer elite panic")
  if (verb == "melee") return one_of("bayonet sword unarmed") maybe("charging elite") " vs " one_of("bayonet sword") maybe("mounted wounded")
  return one_of("french regulars peasants") " killed=" number(0, 4) maybe("officer panic")
}

function brigade(verb, stages, formations) {
  stages = "fresh tired cowed"
  formations = "line column square"
  if (verb == "fire") return number(1, 20) " " one_of(formations) " " one_of(stages) " vs " one_of(stages)
  if (verb == "melee") return one_of(formations) " " one_of(stages) " vs " one_of(formations) " " one_of(stages)
  return one_of(stages)
}

function skirmish(verb) {
  if (verb == "fire") return number(1, 16) maybe("rifle musket") maybe("crack-shot rested") " vs endurance=" number(0, 4) maybe("soft-cover hard-cover")
  if (verb == "melee") return one_of("sword bayonet") maybe("killer ox") " vs wounds=" number(0, 2)
  return "endurance=" number(0, 4) maybe("bugle")
}

function war_1812(verb, types) {
  types = "regulars militia warband dragoons"
  if (verb == "fire") return number(1, 20) maybe("musket rifle") " vs " one_of(types) maybe("soft-cover hard-cover")
  if (verb == "melee") return one_of(types) " supports=" number(0, 2) " vs " one_of(types) maybe("flanked defences")
  return "stands=" number(12, 30) " lost=" number(0, 6)
}

BEGIN {
  srand(1)
  for (line = 0; line < lines; ++line) {
    if (kind == "dice") {
      print number(1, 12) "d" one_of("4 6 6 8 10 12 20 100") (rand() < 0.5 ? one_of("+ -") number(1, 9) : "")
      continue
    }
    verb = one_of("fire melee morale")
    rules = one_of("retreat retreat brigade skirmish 1812")
    if (rules == "retreat") print verb, retreat(verb)
    else print "-r", rules, verb, rules == "brigade" ? brigade(verb) : rules == "skirmish" ? skirmish(verb) : war_1812(verb)
  }
}
