#!/bin/sh
# Builds a release, and lets it make what its users have stored. EarlierReleasesIT opens all of that with today's code.
#   sh tooling/solver-it/src/test/released/make.sh 0.1.0 77e0b47
#   sh tooling/solver-it/src/test/released/make.sh 0.2.0 397f7eb
#   sh tooling/solver-it/src/test/released/make.sh 0.3.0 9d27ba3
set -e
here=$(cd "$(dirname "$0")" && pwd)
stored=$here/$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git -C "$here/../../../../.." archive "$2" | tar -x -C "$work"
cd "$work"
mvn -q package -Dquick -pl solver-runner -am
dist=$work/solver-runner/target/dist

javac --release 17 -proc:none -cp "$dist/lib/*" -d jar "$here/Released.java"
mkdir -p jar/META-INF/services
printf '%s\n' 'Released$Pile' 'Released$Half' >jar/META-INF/services/dev.solverkit.api.Solver
if [ "$1" != 0.1.0 ]; then
  javac --release 17 -proc:none -cp "$dist/lib/*" -d jar "$here/Added.java"
  printf '%s\n' 'Added$Row' 'Added$Split' 'Added$Twice' >>jar/META-INF/services/dev.solverkit.api.Solver
fi
rm -rf "$stored"
mkdir "$stored"
jar --create --file "$stored/solvers.jar" -C jar .

# A user's languages file often starts as a copy of ours.
find solver-*/src/main -name languages.properties -exec cp {} "$stored" \;

cd "$stored"
for call in 'run old-pile 3' 'stress old-half --seed 1 --save saved' 'test old-half --tests saved'; do
  # shellcheck disable=SC2086
  "$dist/bin/solver" $call --plugins solvers.jar --log-file log.jsonl || [ $? = 1 ]
done
sed "s|$stored/||" log.jsonl >"$work/log" && mv "$work/log" log.jsonl

if "$dist/bin/solver" --help | grep -q listen; then
  "$dist/bin/solver" listen --dir listen --port 10099 --language python3 &
  curl --silent --noproxy '*' --retry 30 --retry-connrefused --retry-delay 1 --json '{"name": "A. Double", "group": "Old - Round", "url": "https://example.org/a",
    "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "2\n", "output": "4\n"}]}' http://127.0.0.1:10099
  kill $!
fi
