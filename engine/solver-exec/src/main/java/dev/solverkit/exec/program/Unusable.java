package dev.solverkit.exec.program;

import dev.solverkit.core.NoVerdictException;

/**
 * A program that cannot be built or started on this machine. That is not the program's fault, and the other programs
 * are still judged.
 */
public record Unusable(String name, String reason) implements Program, Build {
    @Override
    public Built orNoVerdict(String role) {
        throw new NoVerdictException(reason, "", name);
    }
}
