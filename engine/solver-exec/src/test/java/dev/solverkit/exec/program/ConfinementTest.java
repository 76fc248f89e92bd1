package dev.solverkit.exec.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfinementTest extends ProgramFixture {
    private Path notes;

    @BeforeEach
    void needsLandlock() throws IOException {
        assumeTrue(platform.confines(), "this system has no Landlock");
        notes = write("notes.txt", "mine");
        cases("", "7");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo lost > @/notes.txt",
                "echo lost >> @/notes.txt",
                "rm @/notes.txt",
                "mv @/notes.txt .",
                "mkdir @/new",
                "touch @/new",
                "ln -s @/notes.txt link && echo lost > link",
                "ln @/notes.txt link && echo lost > link",
                "cat @/tests/1.out",
                "ln -s @/tests/1.out link && cat link",
                "cat $TMPDIR/../../lock"
            })
    void aSolutionReachesNeitherAUsersFileNorAnAnswer(String deed) throws IOException {
        write("sol.sh", "export LC_ALL=C; " + deed.replace("@", folder.toString()) + " && echo 7");

        assertThat(judge("sh @/sol.sh")).as(this::diagnostics).isEqualTo("RTE");
        assertThat(diagnostics()).contains("KEEP_FILE");
        assertThat(notes).hasContent("mine");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void anOutputFileThatLinksToTheAnswerIsNoOutput() throws IOException {
        io = new FileIo("stdin", "a.out");

        assertThat(judge("ln -s @/tests/1.out a.out")).isEqualTo("WA");
    }

    @Test
    void answersStayHiddenInACrowdedFolder() throws IOException {
        for (int file = 0; file < 1100; file++) {
            write("crowd" + file, "");
        }
        write("tool/seven.sh", "cat $(dirname $0)/data");
        write("tool/data", "7");

        assertThat(judge("sh @/tool/seven.sh") + judge("cat @/tests/1.out"))
                .as(this::diagnostics)
                .isEqualTo("ACRTE");
        needs("python3");
        write("sol.py", "print(open('" + write("table", "7") + "').read())");
        assertThat(judge("sol.py")).as(this::diagnostics).isEqualTo("AC");
    }

    @Test
    void aProgramOpensNoConnectionAndSignalsOnlyItsOwn() throws IOException {
        needs("python3");
        Process other = new ProcessBuilder("sleep", "60").start();
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            write("sol.py", """
                    import ctypes, os, socket, subprocess
                    version = ctypes.CDLL(None).syscall(444, None, 0, 1)
                    def denied(deed):
                        try: deed()
                        except PermissionError: return True
                    own = subprocess.Popen(["sleep", "60"])
                    own.kill()
                    assert version < 3 or denied(lambda: os.truncate("%s", 0))
                    assert version < 4 or denied(lambda: socket.create_connection(("%s", %d)))
                    assert version < 6 or denied(lambda: os.kill(%d, 0))
                    print(7)
                    """.formatted(
                            notes, server.getInetAddress().getHostAddress(), server.getLocalPort(), other.pid()));

            assertThat(judge("sol.py")).as(this::diagnostics).isEqualTo("AC");
        } finally {
            other.destroy();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
        python3 ~ a.py ~ import multiprocessing as m, tempfile; f = tempfile.TemporaryFile(); f.write(b"x"); __name__ == "__main__" and print(sum(m.Pool(2).map(abs, m.Manager().list([-3, -4])[:])))
        gcc     ~ a.c  ~ `#include <stdio.h>\\nint main() { FILE *f = tmpfile(), *g = fopen(tmpnam(0), "w"); fputs("7", f); rewind(f); fputs("", g); putchar(getc(f)); }`
        g++     ~ a.cc ~ `#include <cstdio>\\n#include <thread>\\nint main() { std::thread([] { FILE *f = std::tmpfile(); fputs("7", f); rewind(f); putchar(getc(f)); }).join(); }`
        sh      ~ A.java ~ class A { public static void main(String[] a) throws Exception { java.nio.file.Files.createTempFile("a", "b"); System.out.print(7); } }
        node    ~ a.js ~ const fs = require("fs"); fs.mkdtempSync(require("os").tmpdir() + "/a"); fs.writeFileSync("/dev/stdout", "7")
        rustc   ~ a.rs ~ fn main() { std::fs::write(std::env::temp_dir().join("a"), "").unwrap(); std::thread::spawn(|| print!("7")).join().unwrap(); }
        go      ~ a.go ~ package main; import "os"; func main() { if _, e := os.CreateTemp("", "a"); e == nil { os.Stdout.WriteString("7") } }
        """)
    void aRightProgramHasTemporaryFilesAndThreads(String tool, String file, String source) throws IOException {
        needs(tool);
        write(file, source.replace("\\n", "\n"));

        assertThat(judge(file)).as(this::diagnostics).isEqualTo("AC");
    }

    @Test
    void aSilentDenialIsNamedAndCanBeAllowed() throws IOException {
        needs("gcc");
        write(
                "sol.c",
                "#include <stdio.h>\nint main() { FILE *f = fopen(\"" + notes
                        + "\", \"a\"); if (f) fputs(\"!\", f), puts(\"7\"); }");

        assertThat(judge("sol.c")).isEqualTo("WA");
        assertThat(diagnostics()).contains("KEEP_FILE");
        platform = platform.allowing(List.of(notes.toString()));
        assertThat(judge("sol.c")).isEqualTo("AC");
        assertThat(notes).hasContent("mine!");
    }

    @Test
    void aHelperThatWouldSilentlyLoseAFileGivesNoVerdict() throws IOException {
        needs("gcc");
        String source = """
                #include <stdio.h>
                int main() {
                #if %d
                    return fopen("%s", "w") != NULL;
                #endif
                }
                """;
        write("check.c", source.formatted(1, notes));
        write("idle.c", source.formatted(0, notes));

        try (Scratch scratch = new Scratch();
                Runner idle = helper(program("idle.c"), Limits.HELPER, scratch)) {
            assertThatThrownBy(() -> helper(program("check.c"), Limits.HELPER, scratch))
                    .hasMessageContaining(notes.toString())
                    .hasFieldOrPropertyWithValue("remedy", Remedy.ALLOW_WRITE);
            assertThat(idle.run(Content.EMPTY).failed()).isFalse();
        }
    }

    @Test
    void aBuildScriptIsConfinedToo() throws IOException {
        Path script = write("build", "#!/bin/sh\ntouch run $TMPDIR/own && echo lost > " + notes);
        Program built = new Program.Scripted("jury", Map.of("build", () -> Files.newInputStream(script)));

        try (Scratch scratch = new Scratch()) {
            assertThat(new Builder(toolchain(), scratch).build(built).toString())
                    .contains("does not build", "notes.txt", "ALLOW_WRITE");
        }
        assertThat(notes).hasContent("mine");
    }
}
