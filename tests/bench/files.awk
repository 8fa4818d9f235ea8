# Makes a file as a user might keep it. usage: awk -v form=roster|md|csv|txt -v size=N -f files.awk
# A roster is for powder, and has N units. The others have N tables of ten rows.
function roster(  unit, kind) {
  print "Side,Division,Rating,Unit,Type,Weapon,Notes"
  for (unit = 0; unit < size; ++unit) {
    kind = unit % 10 == 9 ? "Foot battery,Artillery,Heavy" : unit % 10 == 8 ? "Hussars " unit ",Cavalry," : unit "e Ligne,Infantry,"
    printf "%s,%s,%s,%s,painted\n", unit == 0 ? "France" : unit == size / 2 ? "Russia" : "",
      unit % 10 == 0 ? "Division " (unit / 10 + 1) : "", unit % 10 == 0 ? 8 : "", kind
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
  else for (number = 1; number <= size; ++number) table(number)
}
