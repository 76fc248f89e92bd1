package dev.solverkit.core.search;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A C or C++ program that is built with the sanitizers when it is first needed. */
final class SanitizedProgram implements Closeable {
    private final Program program;
    private final Rules rules;
    private final Toolchain toolchain;
    private @Nullable BuiltProblem problem;
    private @Nullable Grader grader;
    private @Nullable Path spare;

    private SanitizedProgram(Program program, Rules rules, Toolchain toolchain) {
        this.program = program;
        this.rules = rules;
        this.toolchain = toolchain;
    }

    /** Returns none unless the program's language has sanitizers, and the program reads one input with no interactor. */
    static Optional<SanitizedProgram> of(Program program, Rules rules, Toolchain toolchain) {
        return rules.canSanitize(program)
                ? Optional.of(new SanitizedProgram(program, rules, toolchain))
                : Optional.empty();
    }

    String name() {
        return program.name();
    }

    /** Runs the program. Returns none if it does not build with the sanitizers. */
    Optional<Execution> run(String input) throws IOException {
        if (problem == null) {
            problem = new BuiltProblem(Problem.of(Suite.EMPTY, rules.sanitized()), toolchain);
            spare = problem.scratch().newFolder().resolve("input");
            BuiltSolution built = problem.solution(program);
            grader = built.buildFailure().isPresent() ? null : built.newGrader(RunPurpose.SEARCH);
        }
        return grader == null
                ? Optional.empty()
                : Optional.of(grader.attempt(Spool.of(InputText.encode(input), requireNonNull(spare))));
    }

    @Override
    public void close() throws IOException {
        try {
            Workers.closeAll(Stream.ofNullable(grader).toList());
        } finally {
            Optional.ofNullable(problem).ifPresent(BuiltProblem::close);
        }
    }
}
