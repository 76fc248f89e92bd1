package dev.solverkit.core.check;

import java.util.List;

/**
 * What a package says about one case: how to compare it, or what to tell its validator.
 *
 * @param arguments for the solution
 */
public record CaseRule(Comparison comparison, List<String> validatorArguments, List<String> arguments) {
    public static final CaseRule DEFAULT = new CaseRule(Comparison.DEFAULT, List.of(), List.of());
}
