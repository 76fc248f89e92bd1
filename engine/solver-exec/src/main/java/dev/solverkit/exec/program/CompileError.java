package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;

/**
 * A program that does not compile. It is both a {@link Program}, so that it can be judged like any other, and the
 * result of building one.
 */
public record CompileError(String name, String message, String compilerOutput) implements Program, Build {
    /** Carries a compile error out of code that cannot return a verdict. */
    public static final class Thrown extends RuntimeException {
        private final transient CompileError error;

        public Thrown(CompileError error) {
            super(error.message);
            this.error = error;
        }

        public CompileError error() {
            return error;
        }
    }

    public CompileError {
        compilerOutput = compilerOutput.strip();
    }

    public static CompileError of(String name, String compilerOutput) {
        return new CompileError(name, name + " does not compile", compilerOutput);
    }

    public CompileError named(String other) {
        return new CompileError(other, message, compilerOutput);
    }

    public String firstError() {
        return Text.clip(compilerOutput.lines().findFirst().orElse(""), 200);
    }

    @Override
    public Built orNoVerdict(String role) {
        throw new NoVerdictException(role + " " + message, compilerOutput, name);
    }
}
