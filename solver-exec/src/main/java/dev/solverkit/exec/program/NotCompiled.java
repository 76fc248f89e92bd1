package dev.solverkit.exec.program;

import dev.solverkit.core.Text;

/** A source that has to be run does not compile. Where a verdict is asked for, that is {@code CE} instead. */
public final class NotCompiled extends RuntimeException {
    private final String compilerOutput;

    public NotCompiled(String message, String compilerOutput) {
        super(message);
        this.compilerOutput = compilerOutput.strip();
    }

    public Build.CompileError error() {
        return new Build.CompileError(String.valueOf(getMessage()), compilerOutput);
    }

    public String firstError() {
        return Text.clip(compilerOutput.lines().findFirst().orElse(""), 200);
    }
}
