package dev.solverkit.core.check;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Content;
import java.io.IOException;

/**
 * Wraps an output validator that a user has named. A Kattis input validator has the same exit codes, so one that is named by mistake would give
 * false verdicts. The first check therefore refuses a program that behaves as an input validator.
 */
public final class InputValidatorGuard implements OutputChecker {
    private final KattisValidator validator;
    private final String name;
    private boolean isTried;

    public InputValidatorGuard(KattisValidator validator, String name) {
        this.validator = validator;
        this.name = name;
    }

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        if (!isTried && validator.acceptsWithoutFiles(input) && !validator.acceptsWithoutFiles(Content.EMPTY)) {
            throw new UsageException(
                    name
                            + " looks like an input validator, since it accepts a case's input with no arguments. If it does check outputs, let it fail when it has no arguments");
        }
        isTried = true;
        return validator.check(input, output, answer, rule);
    }

    @Override
    public void close() throws IOException {
        validator.close();
    }
}
