package dev.solverkit.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;

/** A folder in which a test writes programs and cases, and a minimal judge that runs them in real processes. */
public abstract class ProgramFixture {
    @TempDir
    protected Path folder;

    protected Platform platform = Platform.current();
    protected BuildOptions building = BuildOptions.USUAL;
    protected FileIo io = FileIo.STANDARD;

    /** A suite this large may use a warm JVM, and checks it with a real run only once in a hundred cases. */
    protected RunPurpose purpose = RunPurpose.suite(800);

    /** The runs of the last call of {@link #judge}. */
    protected final List<Execution> runs = new ArrayList<>();

    private final StringJoiner diagnostics = new StringJoiner("\n");
    private int cases;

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

    /** Returns the limits, in which 0 megabytes selects the default. */
    protected static Limits limits(long millis, long megabytes) {
        return new Limits(millis, megabytes * Limits.MEGABYTE, 0).orElse(Limits.DEFAULT);
    }

    /** Returns a toolchain whose advice is the name of the remedy. */
    protected Toolchain toolchain() {
        return new Toolchain(platform, Folders.cache(), remedy -> Optional.of(remedy.name()), languages -> {});
    }

    protected Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    protected Content content(String text) throws IOException {
        return Spool.of(text, folder.resolve("content"));
    }

    /** Takes inputs and answers in turn. */
    protected void cases(String... texts) throws IOException {
        cases = texts.length / 2;
        for (int index = 0; index < texts.length; index++) {
            write("tests/" + (index / 2 + 1) + (index % 2 == 0 ? ".in" : ".out"), texts[index] + "\n");
        }
    }

    /** Takes the name of a file in the folder, or a command in which {@code @} is the folder. */
    protected Program program(String text) throws IOException {
        ProgramFinder finder = new ProgramFinder(toolchain().languages(), List.of());
        return Files.exists(folder.resolve(text))
                ? finder.at(folder.resolve(text).toString())
                : finder.find(text.replace("@", folder.toString())).orElseThrow();
    }

    /** Builds a program and opens it as a helper, which may read anything. */
    protected Runner helper(Program program, Limits limits, Scratch scratch) throws IOException {
        return new Builder(toolchain(), scratch)
                .build(program)
                .orNoVerdict("the helper")
                .open(RunOptions.of(limits), scratch);
    }

    protected String judge(String program) throws IOException {
        return judge(program, limits(30_000, 0));
    }

    protected String judge(String program, Limits limits) throws IOException {
        return judge(program(program), limits);
    }

    /** Returns the verdicts on the cases, such as "AC WA", or else "CE". The cases are hidden from the program. */
    protected String judge(Program program, Limits limits) throws IOException {
        runs.clear();
        Set<Path> tests = Set.copyOf(Folders.list(folder.resolve("tests").toRealPath()));
        RunOptions options = new RunOptions(limits, io, purpose, Optional.of(tests), Map.of(), Optional.empty());
        try (Scratch scratch = new Scratch()) {
            Build build = new Builder(toolchain(), scratch).hiding(tests).build(building.applyTo(program));
            if (build instanceof CompileError error) {
                diagnostics.add(error.message()).add(error.compilerOutput());
                return "CE";
            }
            StringJoiner verdicts = new StringJoiner(" ");
            try (Runner runner = build.orNoVerdict("the solution").open(options, scratch)) {
                for (int number = 1; number <= cases; number++) {
                    verdicts.add(verdict(runner, number).name());
                }
            }
            return verdicts.toString();
        }
    }

    /** Returns all that the builds and runs have said about themselves. */
    protected String diagnostics() {
        return diagnostics.toString();
    }

    private Verdict verdict(Runner runner, int number) throws IOException {
        record Judged(Execution run, Verdict verdict) {}
        String answer =
                Files.readString(folder.resolve("tests/" + number + ".out")).strip();
        Judged judged = runner.attempt(
                content(Files.readString(folder.resolve("tests/" + number + ".in"))),
                List.of(),
                run -> new Judged(
                        run,
                        run.failed()
                                        || new String(run.output().readAll(), UTF_8)
                                                .strip()
                                                .equals(answer)
                                ? run.verdict()
                                : Verdict.WA),
                result -> result.verdict() == Verdict.AC);
        runs.add(judged.run());
        diagnostics.add(judged.run().message()).add(judged.run().detail());
        judged.run().hint().ifPresent(diagnostics::add);
        return judged.verdict();
    }
}
