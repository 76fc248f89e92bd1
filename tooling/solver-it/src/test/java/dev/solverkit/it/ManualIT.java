package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.report.Narrator;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each page of the manual in a folder that looks like a checkout. A {@code java} block is saved under its
 * class's name and compiled. In a {@code console} block, each command after a {@code $} runs, and must print what the
 * page shows and end with the exit code that this implies.
 */
@Order(1)
class ManualIT extends Sandbox {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(java|console)\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(CHECKOUT);
                Stream<Path> docs = Files.walk(CHECKOUT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @Execution(ExecutionMode.CONCURRENT)
    void thePageIsTrue(Path page) throws Exception {
        String text = Files.readString(page);
        assertThat(LINK.matcher(text).results()).allSatisfy(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            assertThat(link.group(2).isEmpty() || anchors(target).contains(link.group(2)))
                    .as(link.group())
                    .isTrue();
        });

        write("solver", "#!/bin/sh\nSOLVER_PLUGINS=plugins exec solver \"$@\"\n")
                .toFile()
                .setExecutable(true);
        sh("""
                mkdir -p plugins solver-runner/target/dist
                cp -R "$CHECKOUT/examples" . && cp -R "$DIST/lib" solver-runner/target/dist
                """).assertPrinted("");
        if (text.contains("$ bin/solver")) {
            sh("mkdir bin && cp solver bin && ln -s solver-runner/target/dist/lib lib")
                    .assertPrinted("");
        }
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            if (block.group(1).equals("java")) {
                compile(block.group(2));
            } else {
                replay(block.group(2));
            }
        }
    }

    @Test
    void theJUnitTestOfTheLibrarysPageFailsWithTheSmallInput() throws Exception {
        compile(BLOCK.matcher(Files.readString(CHECKOUT.resolve("docs/tasks/library.md")))
                .results()
                .map(block -> block.group(2))
                .filter(code -> code.contains("@Test"))
                .findFirst()
                .orElseThrow());

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.resolve(".classes").toUri().toURL()})) {
            Class<?> test = loader.loadClass("PowerTest");
            Method method = test.getDeclaredMethod("theShiftAgreesWithMultiplying");
            method.setAccessible(true);
            assertThatThrownBy(() -> method.invoke(test.getConstructor().newInstance()))
                    .cause()
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("power, with seed 1: failed", "input:    64\n", "expected: 0\n");
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line ->
                        line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
    }

    /** A block without a class holds statements that use the library. */
    private void compile(String block) throws IOException {
        String source = block.contains("class ") ? block : """
                import dev.solverkit.*; import dev.solverkit.core.judge.*; import java.nio.file.Path;
                public class Statements { void run() throws Exception { %s } }
                """.formatted(block);
        String name = Pattern.compile("public (?:final )?class (\\w+)")
                .matcher(source)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String file = write(name + ".java", source).toString();

        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder + "/.classes", file))
                .as(name)
                .isZero();
    }

    private void replay(String transcript) throws Exception {
        for (String step : transcript.substring("$ ".length()).split("(?m)^\\$ ")) {
            String[] commandAndOutput = step.split("\n", 2);
            Result result = sh("{ " + commandAndOutput[0] + "; } 2>&1");
            assertThat(withoutTimes(result.out())).as(commandAndOutput[0]).isEqualTo(withoutTimes(commandAndOutput[1]));
            assertThat(result.exit())
                    .as(commandAndOutput[0])
                    .isEqualTo(commandAndOutput[0].contains("| grep") ? 0 : exitCodeShownBy(commandAndOutput[1]));
        }
    }

    private static int exitCodeShownBy(String output) {
        if (Pattern.compile("(?m)^(failed|\\d+ gaps?\\b)").matcher(output).find()) {
            return 1;
        } else if (Pattern.compile("(?m)^no verdict").matcher(output).find()) {
            return 3;
        }
        return Pattern.compile("(?m)^solver: (?!the inputs |wrote )")
                        .matcher(output)
                        .find()
                ? 2
                : 0;
    }

    /** Measured times and memory differ from run to run, and so does the width of their columns. */
    private static String withoutTimes(String output) {
        String measured = output.replace("; " + Narrator.NOT_CONFINED, "")
                .replaceAll(
                        "(slowest |in |\\(|[A-Z] +|/\\d+ +)[\\d.]+ m?s(,? +(largest )?\\d+ [KM]B)?|\\d+% of it", "$1");
        if (measured.contains("\nsubmission ")) {
            // Rows come as they are done, and another page may have checked the same package.
            return measured.replaceAll(" +", " ")
                    .lines()
                    .filter(line -> !line.contains("came from earlier runs"))
                    .sorted()
                    .collect(Collectors.joining("\n"));
        }
        return measured.contains("\ncase ") || measured.contains("\nprogram ")
                ? measured.replaceAll(" +", " ")
                : measured;
    }
}
