package dev.solverkit.exec.lang;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.ctd.CtdFault;
import dev.solverkit.inputs.ctd.CtdScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Runs a checktestdata script inside this JVM. Like a package's validator, it gives exit code 42 for a legal input. */
public final class CtdSupport implements LanguageSupport {
    private static final int LEGAL = 42;
    private static final int ILLEGAL = 43;

    /** A script without syntax errors. */
    public record Script(String text) implements Build.Built {
        @Override
        public Runner open(RunOptions options, Scratch scratch) {
            return new ScriptRunner(new CtdScript(text), options.limits());
        }

        @Override
        public Optional<Identity> identity() {
            return Identity.of(Set.of(), text);
        }

        @Override
        public boolean hasMemoryLimit() {
            return false;
        }
    }

    @Override
    public Optional<Build> interpret(String name, Path source) throws IOException {
        String text = Text.decode(Files.readAllBytes(source));
        try {
            new CtdScript(text);
            return Optional.of(new Script(text));
        } catch (CtdFault e) {
            return Optional.of(CompileError.of(name, String.valueOf(e.getMessage())));
        }
    }

    /** A script takes no arguments and keeps no state, so every run counts as a real one. */
    private record ScriptRunner(CtdScript script, Limits limits) implements Runner {
        @Override
        public Execution run(Content input, List<String> arguments) throws IOException {
            try {
                script.check(input.readAll(), limits.time());
                return ended(Verdict.AC, "", LEGAL, "");
            } catch (CtdFault e) {
                String reason = String.valueOf(e.getMessage());
                return switch (e.kind()) {
                    case INPUT -> ended(Verdict.RTE, "rejects the input", ILLEGAL, reason);
                    case SCRIPT -> ended(Verdict.RTE, "has a fault", 1, reason);
                    case TIME ->
                        ended(
                                Verdict.TLE,
                                "took more than " + Text.time(limits.timeMillis()),
                                Execution.NO_EXIT_CODE,
                                reason);
                };
            }
        }

        @Override
        public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood)
                throws IOException {
            return reading.of(run(input, arguments));
        }

        @Override
        public Execution confirm(Execution attempted) {
            return attempted;
        }

        @Override
        public void close() {}

        private static Execution ended(Verdict verdict, String message, int exitCode, String errors) {
            return new Execution(
                    new Execution.Outcome(verdict, message, Optional.empty(), exitCode),
                    Usage.NONE,
                    Content.EMPTY,
                    Execution.Diagnostics.of(errors));
        }
    }
}
