package dev.solverkit.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;

/** A folder in which a test writes programs and cases, and judges them with real processes. */
public abstract class JudgingFixture {
    @TempDir
    protected Path folder;

    protected Platform platform = TestSystem.OWN.platform();
    protected final List<Event> events = new ArrayList<>();

    /** Skips the test, and says so, on a machine that lacks a tool. */
    protected static void needs(String tool) {
        boolean installed = Platform.current().find(tool).isPresent();
        if (!installed) {
            System.out.println("Skipping a test that needs " + tool + ", which is not installed.");
        }
        assumeTrue(installed, tool + " is not installed");
    }

    /** Runs a tool of the JDK. */
    protected static void tool(String name, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    /** Its advice is the name of the remedy. */
    protected Toolchain toolchain() {
        return new Toolchain(platform, Folders.cache(), remedy -> Optional.of(remedy.name()), languages -> {});
    }

    protected Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Takes inputs and answers in turn. */
    protected void cases(String... texts) throws IOException {
        for (int index = 0; index < texts.length; index++) {
            write("tests/" + (index / 2 + 1) + (index % 2 == 0 ? ".in" : ".out"), texts[index]);
        }
    }

    /** Takes the name of a file in the folder, or a command in which {@code @} is the folder. */
    protected Program program(String text) throws IOException {
        ProgramFinder finder = new ProgramFinder(toolchain().languages(), List.of());
        return Files.exists(folder.resolve(text))
                ? finder.at(folder.resolve(text).toString())
                : finder.find(text.replace("@", folder.toString())).orElseThrow();
    }

    protected static Rules limits(long millis, long megabytes) {
        return Rules.of(new Limits(millis, megabytes * Limits.MEGABYTE, 0), new Checking.Unstated(), Optional.empty());
    }

    protected TestReport judge(String program) throws IOException {
        return judge(program, limits(30_000, 0));
    }

    protected TestReport judge(String program, Rules rules) throws IOException {
        TestOptions options = TestOptions.of(rules);
        return new Judge(events::add, toolchain(), Formats.installed())
                .test(Subject.of(program(program)), folder.resolve("tests"), options);
    }

    protected static String verdicts(TestReport report) {
        return report.cases().stream().map(result -> result.verdict().name()).collect(joining(" "));
    }

    /** Returns what a person is told about the last run. */
    protected String narration() {
        StringJoiner lines = new StringJoiner("\n");
        events.forEach(new Narrator(false, line -> lines.add(line.text())));
        return lines.toString();
    }
}
