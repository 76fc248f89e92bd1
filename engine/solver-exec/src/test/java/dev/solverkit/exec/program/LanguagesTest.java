package dev.solverkit.exec.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.lang.SupportFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest extends ProgramFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            gcc     ~ -a b.c ~ int main() { int n; scanf("%d", &n); printf("%d", 2 * n); } ~ #include <stdio.h>
            python3 ~ a.py   ~ print(2 * int(input())) ~ ``
            node    ~ a.js   ~ const f = n => n && 2 + f(n - 1); console.log(f(+require("fs").readFileSync(0, "utf8"))) ~ ``
            rustc   ~ a b.rs ~ fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", 2 * s.trim().parse::<i32>().unwrap()); } ~ ``
            go      ~ a.go   ~ import "fmt"; func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) } ~ package main
            kotlinc ~ a.kt   ~ fun main() { println(2 * readLine()!!.toInt()) } ~ ``
            """)
    void aSourceAsWindowsSavesItIsBuiltAndJudged(String tool, String file, String source, String firstLine)
            throws IOException {
        needs(tool);
        // An old kotlinc does not start on a new JDK.
        assumeTrue(
                !tool.equals("kotlinc")
                        || new ProcessBuilder(tool, "-version")
                                        .start()
                                        .onExit()
                                        .join()
                                        .exitValue()
                                == 0,
                "kotlinc is broken");
        write(file, "\uFEFF" + firstLine + "\r\n" + source + "\r\n");
        cases("200000", "400000", "1", "3");

        assertThat(judge(file)).as(this::diagnostics).isEqualTo("AC WA");
    }

    @Test
    void theStackMayUseTheWholeMemoryLimit() throws IOException {
        needs("g++");
        needs("python3");
        write("deep.cpp", """
                #include <cstdio>
                int depth(int n) { volatile char frame[1000]; frame[0] = 1; return n ? depth(n - 1) + frame[0] : 0; }
                int main() { printf("%d", depth(200000) / 2); }
                """);
        write("deep.py", """
                import functools, sys
                sys.setrecursionlimit(10 ** 6)
                @functools.lru_cache(None)
                def depth(n): return n and depth(n - 1) + 1
                # Python 3.12 and 3.13 have a limit of their own for calls that go through C.
                print(depth(100000) if sys.version_info[1] not in (12, 13) else 100000)
                """);
        cases("", "100000");

        assertThat(judge("deep.cpp") + judge("deep.py")).as(this::diagnostics).isEqualTo("ACAC");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void memoryThatIsTouchedJustBeforeTheEndIsSeenEveryTime() throws IOException {
        needs("gcc");
        write("touch.c", """
                #include <stdio.h>
                #include <stdlib.h>
                int main() { long n; scanf("%ld", &n); volatile char *p = malloc(n <<= 20); while (n > 0) p[n -= 4096] = 1; puts("ok"); }
                """);
        cases("24 ok 12 ok ".repeat(10).split(" "));
        assertThat(judge("touch.c", limits(30_000, 16)))
                .isEqualTo("MLE AC ".repeat(10).strip());
        assertThat(runs.get(1).usage().peakBytes() / Limits.MEGABYTE).isBetween(12L, 15L);
    }

    @Test
    void aScriptsFirstLineIsHeededAndAMissingInterpreterIsNoVerdict() throws IOException {
        write("old.py", "#!/usr/bin/env python2\r\nprint 1");
        write("odd.py", "#!/usr/bin/env absent-python\n").toFile().setExecutable(true);
        write("windows", "#!/bin/sh\r\n").toFile().setExecutable(true);
        cases("", "");

        assertThat(((Program.Source) program("old.py")).language().name()).isEqualTo("Python 2");
        assertThat(program("odd.py")).isInstanceOf(Program.Source.class);
        assertThatThrownBy(() -> judge("@/odd.py")).hasMessageContainingAll("cannot start", "absent-python");
        assertThatThrownBy(() -> judge("windows")).hasMessageContainingAll("cannot start", "end with LF");
    }

    @Test
    void aFolderOfSourcesIsOneProgram() throws IOException {
        needs("g++");
        needs("python3");
        write("two/main.cpp", "#include <cstdio>\nint seven(); int main() { printf(\"%d\", seven()); }");
        write("two/more/seven.cc", "int seven() { return 7; }");
        write("py/__main__.py", "import helper; print(helper.read())");
        write("py/helper.py", "def read(): return open('table.txt').read()");
        write("py/table.txt", "7");
        cases("", "7");

        assertThat(judge("two") + judge("py")).as(this::diagnostics).isEqualTo("ACAC");
        assertThat(Folders.list(folder.resolve("py"))).hasSize(3);
        write("two/gen.py", "");
        assertThatThrownBy(() -> program("two")).hasMessageContaining("C++ and Python");
    }

    @Test
    void aCompileErrorHasTheCompilersMessages() throws IOException {
        needs("g++");
        write("bad.cpp", "int main() { return missing_name; }");
        cases("1", "1", "2", "2");

        assertThat(judge("bad.cpp")).isEqualTo("CE");
        assertThat(diagnostics()).contains("bad.cpp:1", "missing_name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        g++     | a.cpp | int helper() { return 0; }
        python3 | a.py  | def (
        node    | a.js  | let let = ;
        rustc   | a.rs  | fn helper() {}
        go      | a.go  | package main
        """)
    void aFaultOfTheSourceIsACompileErrorInEachLanguage(String tool, String file, String source) throws IOException {
        needs(tool);
        write(file, source);
        cases("", "");

        assertThat(judge(file)).isEqualTo("CE");
    }

    @Test
    void cppIsOfTheNewestStandardAndHasItsUsualHeaderWithAnyLibrary() throws IOException {
        needs("g++");
        write("new.cpp", "#include <cstdio>\nint main() { printf(\"%d\", (int) 7uz); if consteval { return 1; } }");
        cases("", "7");
        assumeTrue(
                new ProcessBuilder("g++", "-std=gnu++2b", "-fsyntax-only", folder + "/new.cpp")
                                .start()
                                .onExit()
                                .join()
                                .exitValue()
                        == 0,
                "g++ knows no C++23");
        assertThat(judge("new.cpp")).as(this::diagnostics).isEqualTo("AC");

        // A library that has every header but that one, which are all empty.
        for (String header : SupportFiles.text()
                .lines()
                .filter(line -> line.matches("#include <\\w+>"))
                .toList()) {
            write("library/" + header.replaceAll(".*<|>", ""), "");
        }
        write("bits.cpp", "#include <bits/stdc++.h>\n#include <stdio.h>\nint main() { puts(\"7\"); }");
        write("tree.cpp", "#include <ext/pb_ds/assoc_container.hpp>");
        Languages apple = new Languages(
                Optional.of(write("mine", "cpp.compiler = g++ -nostdinc++ -Ilibrary")), platform, none -> {});
        ProgramFinder finder = new ProgramFinder(apple, List.of());

        assertThat(judge(finder.at(folder + "/bits.cpp"), Limits.DEFAULT)).isEqualTo("AC");
        assertThat(judge(finder.at(folder + "/tree.cpp"), Limits.DEFAULT)).isEqualTo("CE");
        assertThat(diagnostics()).contains("Install GCC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B_Blood_test.go", "_a.go"})
    void aNameThatGoPassesOverIsStillBuilt(String name) throws IOException {
        needs("go");
        write(name, "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"7\") }");
        cases("", "7");

        assertThat(judge(name)).as(this::diagnostics).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sh   | A.java | class A { public static void main(String[] a) { System.out.print(%s); } }
        node | a.js   | console.log(%s)
        """)
    void textThatIsNotUtf8IsNamedUnlessItIsInAComment(String tool, String file, String source) throws IOException {
        needs(tool);
        cases("", "7");
        Charset cyrillic = Charset.forName("windows-1251");

        Files.writeString(folder.resolve(file), "// \u0434\u0430\n" + source.formatted("7"), cyrillic);
        assertThat(judge(file)).as(this::diagnostics).isEqualTo("AC");
        Files.writeString(folder.resolve(file), "\n" + source.formatted("\"\u0434\u0430\""), cyrillic);
        assertThatThrownBy(() -> judge(file))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(file + ", line 2: the text is not UTF-8");
    }

    @Test
    void aUsersFileChangesACompilerAndAddsALanguage() throws IOException {
        Languages languages = new Languages(
                Optional.of(
                        write(
                                "mine",
                                "\uFEFFcpp.compiler = 'C:\\my tools\\cc' -O3 \r\n\r\nawk.endings = .awk\r\nawk.run\u00A0= awk -f {source}")),
                platform,
                none -> {});
        Map<String, List<String>> placeholders = Map.of("sources", List.of("a b", "{out}"), "out", List.of("$1"));

        assertThat(languages.of(Path.of("a.cc")).orElseThrow().command("build", placeholders))
                .startsWith("C:\\my tools\\cc", "-O3")
                .containsSubsequence("a b", "{out}", "-o", "$1/main");
        assertThat(languages.of(Path.of("a.awk"))).map(Language::name).contains("awk");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cpp.compile = g++       | but is "cpp.compile"
            python.compiler = pypy3 | such as cpp or python3
            cpp.compiler = 'g++     | cpp.compiler: the command has an unclosed
            """)
    void aFaultInThatFileIsNamed(String line, String message) throws IOException {
        Path file = write("mine", line);

        assertThatThrownBy(() -> new Languages(Optional.of(file), platform, none -> {}))
                .hasMessageContainingAll(file.toString(), message);
    }
}
