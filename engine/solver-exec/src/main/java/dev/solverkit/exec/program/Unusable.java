package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;

/** A program that cannot be built or started here. That is not its own fault, and no reason to leave out others. */
public record Unusable(String name, String reason) implements Program, Build {
    @Override
    public Built orNoVerdict(String role) {
        throw new NoVerdictException(reason, "", name);
    }
}
