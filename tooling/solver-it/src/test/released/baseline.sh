#!/bin/sh
# Makes what the tests keep of the last release, from that release's distribution and manual:
#   api-0.3.0.jar, its supported API, which CompatibilityIT compares with today's;
#   extension-0.3.0.jar, the extension of its manual, which EarlierReleasesIT loads.
# Takes a checkout of 9d27ba3 in which 'mvn package -Dquick' has run.
set -e
here=$(cd "$(dirname "$0")" && pwd)
release=$(cd "$1" && pwd)
dist=$release/solver-runner/target/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pack() { jar --create --no-manifest --date 2026-12-31T00:00:00Z --file "$here/$1-0.3.0.jar" -C "$work/$1" .; }

mkdir "$work/classes" && cd "$work/classes"
for jar in "$dist"/*/solver-*.jar; do jar xf "$jar" dev; done
java -cp "$dist/lib/*" "$here/Baseline.java" "$work/classes" "$work/api"
pack api

cd "$work"
awk '/^```java/ { text = ""; inside = 1; next }
  inside && /^```/ { printf "%s", text > (name ".java"); inside = 0 }
  inside { text = text $0 "\n"; if ($1 $2 == "publicclass") name = $3 }' "$release/docs/extensions.md"
javac --release 17 -proc:none -cp "$dist/lib/*" -d extension ./*.java
mkdir -p extension/META-INF/services && cd extension/META-INF/services
printf 'Failing\nTally\n' >dev.solverkit.cli.Feature
echo TaskFormat >dev.solverkit.core.layout.PackageFormat
echo Awk >dev.solverkit.exec.program.LanguageDefinition
pack extension
