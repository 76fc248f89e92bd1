package dev.solverkit.bundler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bundle must give the same tokens as its source, whichever macros a compiler defines. */
class IncludesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsACompiler() {
        assumeTrue(Platform.current().find("g++").isPresent(), "g++ is not installed");
    }

    @Test
    void aHeaderUnderAConditionIsThereWhicheverBranchIsTaken() throws Exception {
        write("once.h", "#pragma once\nint once;");
        write("lib/guarded.h", "// A guard.\n#ifndef G\n#define G\n#include \"../once.h\"\nint guarded;\n#endif\n");

        assertThat(bundle("""
                #ifdef A
                #include "once.h"
                #elif __has_include(<guarded.h>) && defined B
                #include <guarded.h>
                #endif
                #include <guarded.h>
                """)).doesNotContain("#include");
    }

    @Test
    void aGuardedHeaderIsCopiedOnceIfNoConditionCanSkipIt() throws Exception {
        write("base.h", "#if !defined(BASE)\n#define BASE 1\nint base;\n#endif");
        write("left.h", "#ifndef LEFT\n#define LEFT\n#include \"base.h\"\n#include \"right.h\"\nint left;\n#endif");
        write("right.h", "#pragma once\n#include \"base.h\"\n#include \"left.h\"\nint right;");

        assertThat(bundle("#include \"left.h\"\n#ifdef A\n#include \"right.h\"\n#endif\n#include \"base.h\""))
                .containsOnlyOnce("int base")
                .containsOnlyOnce("int left")
                .containsOnlyOnce("int right");
    }

    @Test
    void whatOnlyLooksLikeADirectiveStays() throws Exception {
        String text = """
                auto raw = R"x(caf\u00E9 )"
                #pragma once
                #include "a.h"
                )x"; int big = 1'000; /* '
                #include "a.h" */ char quote = '"'; // \\
                #include "a.h"
                auto open = "/*";
                """;
        write("a.h", "int a; // \\");
        write("text.h", text);

        assertThat(bundle("#include \"text.h\"\n/* */ # /* */ include \\\n \"a.h\" /*\n*/\nint last;"))
                .contains(text)
                .containsOnlyOnce("int a;");
    }

    @Test
    void lineNumbersAreThoseOfTheSources() throws Exception {
        write("a.h", "\u00EF\u00BB\u00BF#pragma once\r\nint a = __LINE__;\r\n");

        assertThat(bundle("""
                #ifdef A
                #include "a.h"
                #endif
                int b = __LINE__;
                #line 40 "old.cpp"
                #include "a.h"
                int c = __LINE__;
                """)).doesNotContain("#include");
    }

    @Test
    void aFileMayIncludeItself() throws Exception {
        write("once.h", "#pragma once\nint once;");
        write("twice.h", "#ifdef INNER\nint inner;\n#else\n#define INNER\n#include __FILE__\nint outer;\n#endif");

        assertThat(bundle("""
                #include "once.h"
                #ifndef AGAIN
                #define AGAIN
                #include __FILE__
                #include "sol.cpp"
                #else
                #include "twice.h"
                #endif
                """)).doesNotContain(".h", ".cpp");
    }

    @Test
    void aMacroMayNameAHeader() throws Exception {
        write("a.h", "int a;");
        write("b.h", "int b;");

        assertThat(bundle("""
                #ifdef A
                #define CHOSEN "a.h"
                #else
                #define CHOSEN "b.h"
                #endif
                #define HEADER CHOSEN
                #include HEADER
                #undef CHOSEN
                #define CHOSEN <stddef.h>
                #include CHOSEN
                """)).contains("int a;", "int b;");
    }

    @Test
    void theSystemsHeadersGoAfterALibraryAndBeforeTheSourcesFolder() throws Exception {
        write("cstddef", "a compiled program");
        write("near.h", "int near;");
        write("lib/stddef.h", "int wrapper;\n#include_next <stddef.h>");

        assertThat(
                        bundle(
                                "#include <near.h>\n#import \"near.h\"\n#include <stddef.h>\n#if 0\n#include <cstddef>\n#endif"))
                .contains("#include <cstddef>", "int wrapper;")
                .containsOnlyOnce("int near");
    }

    @Test
    void randomLibrariesGiveTheSameTokens() throws Exception {
        Random random = new Random(1);
        List<String> guards = List.of(
                "%2$s",
                "#pragma once\n%2$s",
                "#ifdef B\n#pragma once\n#endif\n%2$s",
                "#ifndef G%1$d\n#define G%1$d\n%2$s#endif\n",
                "#ifndef G%1$d\n#define G%1$d\n%2$s#else\nint again%1$d;\n#endif\n",
                "#ifndef G%1$d\n#define G%1$d\n#endif\n%2$s",
                "#ifndef G0\n#define G0\n%2$s#endif\n");
        List<String> uses = List.of("%s", "%s", "#ifdef A\n%s#endif\n", "#if B\n#else\n%s#endif\n", "#undef G1\n%s");
        for (int round = 0; round < 12; round++) {
            String body = "";
            for (int file = 0; file < 6; file++) {
                // GCC takes two files with the same text for one.
                body = "int file" + file + ";\n";
                for (int use = 0; use < Math.min(file, 3); use++) {
                    body += uses.get(random.nextInt(uses.size()))
                            .formatted("#include \"" + random.nextInt(file) + ".h\"\n");
                }
                write(file + ".h", guards.get(random.nextInt(guards.size())).formatted(file, body));
            }

            assertThat(bundle(body)).doesNotContain("#include");
        }
    }

    /** Returns the bundle of a source, once it has given the source's tokens under several sets of macros. */
    private String bundle(String code) throws Exception {
        Path file = write("sol.cpp", code);
        Path library = Files.createDirectories(folder.resolve("lib"));
        Toolchain toolchain = Toolchain.on(Platform.current());
        Program.Source source =
                (Program.Source) new ProgramFinder(toolchain.languages(), List.of(library)).at(file.toString());
        try (Scratch scratch = new Scratch()) {
            String bundle = Includes.inline(file, new IncludePath(source, toolchain, scratch));
            Path alone = write("judge/bundle.cpp", bundle);
            for (String macro : List.of("-DA", "-DB", "-DNEITHER")) {
                assertThat(tokens(alone, macro, "-I."))
                        .as(macro + "\n" + bundle)
                        .isEqualTo(tokens(file, macro, "-I" + library));
            }
            return bundle;
        }
    }

    private static String tokens(Path file, String macro, String includePath) throws Exception {
        Process compiler = new ProcessBuilder(
                        "g++", "-std=c++17", "-E", "-P", "-w", macro, includePath, "-idirafter", ".", file.toString())
                .directory(file.getParent().toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(compiler.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(compiler.waitFor()).as(printed).isZero();
        return printed.replaceAll("\\s+", " ").strip();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text, ISO_8859_1);
    }
}
