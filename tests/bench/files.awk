# Makes a file as a user might keep it. usage: awk -v form=roster|army|game|md|csv|txt -v size=N [-v rules=NAME] -f files.awk
# A roster is for powder, and an army for those rules; each has N units. A game has N verbs, and ten types for each.
# The others have N tables of ten rows.
function roster(  unit, kind) {
  print "Side,Division,Rating,Unit,Type,Weapon,Notes"
  for (unit = 0; unit < size; ++unit) {
    kind = unit % 10 == 9 ? "Foot battery,Artillery,Heavy" : unit % 10 == 8 ? "Hussars " unit ",Cavalry," : unit "e Ligne,Infantry,"
    printf "%s,%s,%s,%s,painted\n", unit == 0 ? "France" : unit == size / 2 ? "Russia" : "",
      unit % 10 == 0 ? "Division " (unit / 10 + 1) : "", unit % 10 == 0 ? 8 : "", kind
  }
}

function army(  group, level) {
  level = rules == "brigade" ? "brigade" : rules == "skirmish" ? "squad" : rules == "powder" ? "division" : ""
  print "side," (level ? level : "notes") ",name,count" (rules ~ /toml/ ? ",type" : "")
  for (group = 1; group <= size / 10; ++group) {
    printf "%s,Body %d,Company%dx,10%s\n", group <= size / 20 ? "North" : "South", group, group, rules ~ /toml/ ? ",line" : ""
  }
}

function game(  number) {
  print "[game]\nformat = 1\nname = \"big\"\n[tracks]\nhits = { out-at = 4 }\n[types]\ngrid = \"\"\"\ntype dice skill"
  for (number = 1; number <= size * 10; ++number) printf "kind-%dx %d %d\n", number, 2 + number % 4, 3 + number % 3
  print "\"\"\""
  for (number = 1; number <= size; ++number) {
    printf "[act-%dx]\nsides = [\"firer\", \"target\"]\n", number
    print "struck = { throw = \"dice d6\", each-needs = \"skill\", modifiers = { moved = -1, \"target cover\" = -1 } }"
    print "harm = { effect = \"hits\", on = \"target\", add = \"struck\" }"
  }
}

function table(number,  row, keys, text) {
  if (form == "md") printf "## Road %d\n\n| d20 | Going |\n|---|---|\n", number
  if (form == "csv") printf "d20,Road %d\n", number
  if (form == "txt") printf "d20 Road %d\n", number
  for (row = 1; row <= 10; ++row) {
    keys = (2 * row - 1) "-" (2 * row)
    text = "Ruts and mud for " (row + number) " miles"
    printf form == "md" ? "| %s | %s |\n" : form == "csv" ? "%s,%s\n" : "%s %s\n", keys, text
  }
  print ""
}

BEGIN {
  if (form == "roster") roster()
  else if (form == "army") army()
  else if (form == "game") game()
  else for (number = 1; number <= size; ++number) table(number)
}
