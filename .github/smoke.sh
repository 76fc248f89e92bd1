#!/usr/bin/env bash
# Tries a distribution as a contestant would. It takes the absolute path of a launcher, and needs g++ and Python.
set -euo pipefail

launcher=$1
folder=$(mktemp -d)
trap 'cd / && rm -rf "$folder"' EXIT
cd "$folder"
failed=0

# Takes the exit code, a text that must be printed, and the arguments. The text tells a wrong answer from a crash.
expect() {
  local code=$1 text=$2 output actual=0
  shift 2
  output=$("$launcher" "$@" 2>&1 </dev/null) || actual=$?
  if [[ $actual == "$code" && $output == *"$text"* ]]; then
    echo "ok: solver $*"
  else
    printf 'FAILED: solver %s\nexpected exit code %s and "%s", but got %s and:\n%s\n' "$*" "$code" "$text" "$actual" "$output"
    failed=1
  fi
}

# Takes a new folder, and the operator that its programs put between two numbers.
write_programs() {
  mkdir "$1"
  cat >"$1/sol.cpp" <<END
#include <iostream>
int main() { int a, b; std::cin >> a >> b; std::cout << (a $2 b) << "\n"; }
END
  cat >"$1/sol.py" <<END
a, b = map(int, input().split())
print(a $2 b)
END
  cat >"$1/Main.java" <<END
public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() $2 in.nextInt());
    }
}
END
}

write_programs right +
write_programs wrong '|'
mkdir tests
echo 3 5 >tests/1.in
echo 8 >tests/1.out
echo 'import random; print(random.randint(0, 99), random.randint(0, 99))' >gen.py

expect 0 Vasya run powers 10
expect 2 'must be' run powers ten
expect 0 passed test powers
for source in sol.cpp sol.py Main.java; do
  expect 0 '1 AC' test "right/$source" --tests tests --time-limit 10s
  expect 1 'expected "8", but found "7"' test "wrong/$source" --tests tests --time-limit 10s
done
stress=(--generator gen.py --reference right/sol.py --seed 1 --count 30 --time-limit 10s)
expect 0 passed stress right/sol.cpp "${stress[@]}"
expect 1 'WA: line 1' stress wrong/sol.cpp "${stress[@]}"

exit "$failed"
