package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.process.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Folders that are missing, full or oddly named. */
class SurroundingsIT extends Sandbox {
    @Test
    void aLongTemporaryFolderWorksAndAMissingOneIsNamed() throws Exception {
        Path deep = Files.createDirectory(folder.resolve("t".repeat(120)));

        assertThat(sh("TMPDIR=" + deep + " solver test powers").exit()).isZero();
        assertThat(deep).isEmptyDirectory();
        assertThat(sh("TMPDIR=absent solver test powers"))
                .isEqualTo(
                        new Result(
                                3,
                                "",
                                "solver: cannot use the temporary folder absent: no such file or folder. Set TMPDIR to another\n"));
    }

    @Test
    void aFullOrReadOnlyDiskIsNobodysVerdictAndLeavesNoHalfFile() throws Exception {
        needs("g++");
        assumeTrue(
                sh("mkdir small; unshare -rm mount -t tmpfs tmpfs small").exit() == 0,
                "this system lets no test mount a disk");
        write("sol.cpp", "char table[2000000] = {1}; int main(int count, char**) { return table[count]; }");
        pair("tests/1", "", "");
        write("script", """
                mount -t tmpfs -o size=512k tmpfs small
                TMPDIR=$PWD/small solver test sol.cpp > out; echo $?
                cat /dev/zero > small/filler 2>&-
                TMPDIR=$PWD/small solver test powers; echo $?
                solver stress powers --program 'echo Vasya' --seed 1 --save small > out; echo $?; ls small
                mount -o remount,ro small
                TMPDIR=$PWD/small solver test powers; echo $?
                """);

        Result result = sh("unshare -rm bash script");

        assertThat(result.out()).as(result.toString()).isEqualTo("3\n3\n2\nfiller\n3\n");
        assertThat(result.err())
                .contains("No space left", "disk is full", "cannot write small/stress-1", "Read-only")
                .doesNotContain("Exception");
    }

    @Test
    void relativeXdgFoldersAreIgnoredAndNewOnesArePrivate() throws Exception {
        write("sol.py", "");
        pair("tests/1", "", "");

        sh("""
                mkdir home; HOME=$PWD/home XDG_CACHE_HOME=cache XDG_STATE_HOME=state solver test sol.py > out
                ls; cd home; ls -d .cache/solverkit/builds; ls .cache/solverkit | grep -c jsa; find . -type d ! -perm 700
                """).assertPrinted("home\nout\nsol.py\ntests\n.cache/solverkit/builds\n1\n.\n");
    }

    @Test
    void anOrdinaryUsersFilesAreKeptToo() throws Exception {
        needs("setpriv");
        assumeTrue(
                Platform.current().confines() && sh("test $(id -u) = 0").exit() == 0,
                "the other tests run as an ordinary user, or unconfined");
        write("notes.txt", "mine");
        write("sol.sh", "echo lost > $HERE/notes.txt; rm $HERE/notes.txt; cat $HERE/tests/1.out");
        pair("tests/1", "", "7");

        Result result = sh("""
                cp -r "$DIST" dist; chown -R 65534 .
                XDG_CACHE_HOME=/dev/null setpriv --reuid 65534 --regid 65534 --clear-groups \\
                    dist/bin/solver test --program 'sh sol.sh' --tests tests --json""");

        assertThat(result.verdicts()).as(result.toString()).containsValue("RTE");
        assertThat(result.out()).contains("--allow-write");
        assertThat(read("notes.txt")).isEqualTo("mine");
    }

    @Test
    void aCompanionFileMayBeLargerThanTheHeap() throws Exception {
        Result result = sh("""
                text=$(yes '1234\\n' 2>&- | head -n 400000 | tr -d '\\n')
                { echo '{"tests": ['; for i in $(seq 49); do echo '{"output": "400000", "input": "'"$text"'"},'; done; echo '{"output": "0", "input": ""}]}'; } > a.json
                JAVA_OPTS=-Xmx32m solver test --program 'wc -l' --tests a.json --time-limit 1m --json""");

        assertThat(result.verdicts())
                .as(result.toString())
                .hasSize(50)
                .allSatisfy((name, verdict) -> assertThat(verdict).isEqualTo("AC"));
    }
}
