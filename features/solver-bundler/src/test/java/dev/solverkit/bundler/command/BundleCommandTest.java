package dev.solverkit.bundler.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.testing.FeatureTest;
import dev.solverkit.testing.Result;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class BundleCommandTest extends FeatureTest {
    BundleCommandTest() {
        super(new BundleFeature());
    }

    @Test
    void aPlainProgramIsBundledWithItsLibraryUnderAnyName() throws Exception {
        write(
                "Sol.java",
                "public class Sol { public static void main(String[] args) { System.out.println(far.Far.used()); } }");
        write(
                "lib/far/Far.java",
                "package far; public class Far { public static int used() { return 7; } static void spare() {} }");

        assertThat(solver("bundle Sol.java --lib lib --class Submit")
                        .assertExit(0)
                        .out())
                .contains("public class Submit", "return 7;")
                .doesNotContain("spare");
    }

    @Test
    void aSourceInLatin1KeepsItsBytesAndItsBundleCanBeReplaced() throws Exception {
        String code = "int main() { return sizeof \"caf\u00E9\" - 5; }\n";
        Files.writeString(folder.resolve("sol.c"), code, ISO_8859_1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThat(solver("bundle sol.c", InputStream.nullInputStream(), out, OutputStream.nullOutputStream()))
                .isZero();
        solver("bundle sol.c --output one.c").assertExit(0);
        solver("bundle sol.c --output one.c").assertExit(0);

        assertThat(out.toString(ISO_8859_1)).endsWith(code);
        assertThat(folder.resolve("one.c")).hasBinaryContent(out.toByteArray());
    }

    @Test
    void aRefusalSaysWhatCanBeBundled() throws Exception {
        write("m.py", "");
        write("notes.txt", "");
        write("m.c", "");

        solver("bundle m.py").assertRefused("a C, C++ or Java source, or a solver's id, but m.py");
        solver("bundle notes.txt").assertRefused("a C, C++ or Java source");
        solver("bundle m.c --class Other").assertRefused("--class has no effect");
    }

    @Test
    void aSolverThatFailsItsExampleIsNotBundled() throws Exception {
        write("Wrong.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "wrong") @Example(input = "1", output = "2") public class Wrong implements Solver {
                    public void solve(Input in, java.io.PrintWriter out) { out.println(in.nextInt()); }
                }
                """);

        Result result = solver("bundle Wrong.java --output Main.java");

        assertThat(result.exit()).isOne();
        assertThat(result.err()).startsWith("solver: nothing was written");
        assertThat(folder.resolve("Main.java")).doesNotExist();
    }

    @Test
    void aBundleHasEachOwnHeaderOnceWhereThePreprocessorReadsIt() throws Exception {
        write("lib/base.h", "\uFEFF#pragma once\r\n#include <stdio.h>\r\nint base = 40;");
        write("lib/math/two.h", "#ifndef TWO\n#define TWO\n#include \"../base.h\"\nint two = 2;\n#endif\n");
        write("lib/far.h", "int far;");
        write("near.h", "#include \"far.h\"\n");
        write("own.h", "#include <near.h>\n#include <math/two.h> /* again\n*/\nint own;");
        write("debug.h", "int debugging;");
        write("maybe.h", "int maybe;");
        write("sol.c", """
                #ifdef LOCAL
                #include "debug.h"
                #include "base.h"
                #endif
                // #include "own.h"
                #include "math/two.h"
                #  include <base.h>
                #include "own.h"
                #include "stdio.h"
                #if __has_include("maybe.h")
                #include "maybe.h"
                #endif
                int main() { printf("%d", base + two + own + maybe); }
                """);
        pair("tests/1", "1", "42");

        assertThat(solver("bundle sol.c --lib lib --output out/one.c")
                        .assertExit(0)
                        .out())
                .contains("checked on 1 case");

        assertThat(read("out/one.c"))
                .containsOnlyOnce("int two")
                .contains("#ifdef LOCAL\nint debugging;\n", "#include <stdio.h>", "#include \"stdio.h\"")
                .doesNotContain("pragma", "two.h");
        assertThat(solver("bundle sol.c").exit()).isEqualTo(1);
        try (SolverKit kit =
                SolverKit.configure().library(folder.resolve("lib")).create()) {
            assertThat(kit.test(Job.of(folder)).passed())
                    .as("the folder, in which the bundle is left out")
                    .isTrue();
        }
        pair("tests/2", "1", "43");
        assertThat(solver("bundle sol.c --lib lib --output out/one.c").out()).contains("it fails the test 2");
    }
}
