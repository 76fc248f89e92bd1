#!/bin/sh
# Makes solvers-0.1.0.jar against the API and the engine of that release. Takes the path of JSpecify's jar.
set -e
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$here/../../../.." archive 77e0b47 solver-api/src/main/java solver-games/src/main/java | tar -x -C "$work"
javac --release 17 -implicit:none -cp "$1" -d "$work/jar" \
  -sourcepath "$work/solver-api/src/main/java:$work/solver-games/src/main/java" "$here/Released.java"
mkdir -p "$work/jar/META-INF/services"
printf '%s\n' 'Released$Pile' 'Released$Half' >"$work/jar/META-INF/services/dev.solverkit.api.Solver"
jar --create --file "$here/solvers-0.1.0.jar" -C "$work/jar" .
