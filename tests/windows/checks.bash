# For the scripts that try volley.exe under wine. It leaves them in an empty folder.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
exe=$root/tests/windows/volley
linux=$root/build/volley
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset VOLLEY_GAME VOLLEY_RULES
export LC_ALL=C.UTF-8

fail() {
  printf '%s\n' "$@"
  exit 1
}
# usage: same WHAT GOT WANTED
same() { [ "$2" = "$3" ] || fail "$1 gives:" "$2" 'and not:' "$3"; }
# usage: has WHAT TEXT PART
has() { [[ $2 == *"$3"* ]] || fail "$1 gives:" "$2" "which lacks: $3"; }
