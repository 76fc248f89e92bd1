package dev.solverkit.core.check;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Content;
import java.io.IOException;

/**
 * An output validator that a user has named. A Kattis input validator has the same exit codes, so one that is named by mistake would give
 * false verdicts. The first check therefore refuses a program that behaves as an input validator.
 */
public final class NamedValidator implements OutputChecker {
    private final KattisValidator validator;
    private final String name;
    private boolean isTried;

    public NamedValidator(KattisValidator validator, String name) {
        this.validator = validator;
        this.name = name;
    }

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        if (!isTried && validator.acceptsWithoutFiles(input) && !validator.acceptsWithoutFiles(Content.EMPTY)) {
            throw new UsageException(
                    name
                            + " accepts a case's input with no arguments, so it is an input validator and cannot check outputs");
        }
        isTried = true;
        return validator.check(input, output, answer, rule);
    }

    @Override
    public void close() throws IOException {
        validator.close();
    }
}
