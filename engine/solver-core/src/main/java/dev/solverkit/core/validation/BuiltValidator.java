package dev.solverkit.core.validation;

import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.TestCase;
import java.util.List;

/** An input validator that is ready to run, with the flags of one group. */
public record BuiltValidator(Jury.InputValidator source, BuiltHelper helper, List<String> arguments) {
    /** Returns this validator with the flags of a case. */
    public BuiltValidator of(TestCase test) {
        return new BuiltValidator(source, helper, source.arguments().apply(test.name()));
    }
}
