#!/bin/sh
# Makes api-0.2.0.jar: the supported API of that release, which CompatibilityIT compares with today's.
# Takes a class path with the libraries of that release: lib/third-party.jar and lib/jspecify.jar of its distribution.
#   sh solver-it/src/test/released/baseline.sh LIBRARIES
set -e
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for module in api games dirichlet powers stones heaps core; do
  git -C "$here/../../../.." archive "397f7eb:solver-$module/src/main/java" | tar -x -C "$work"
done
find "$work/dev" -name '*.java' -exec javac --release 17 -encoding UTF-8 -proc:none -cp "$1" -d "$work/classes" {} +
java -cp "$1" "$here/Baseline.java" "$work/classes" "$work/jar"
jar --create --no-manifest --date 2026-12-31T00:00:00Z --file "$here/api-0.2.0.jar" -C "$work/jar" .
