package dev.solverkit.core.check;

import java.util.List;

/**
 * What a package says about one case: how to compare it, or what to tell the programs that judge it.
 *
 * @param validatorArguments for a Kattis output validator
 * @param arguments for the solution
 * @param checkerArguments for a testlib checker, after its files
 * @param interactorArguments for a testlib interactor, after its files
 */
public record CaseRule(
        Comparison comparison,
        List<String> validatorArguments,
        List<String> arguments,
        List<String> checkerArguments,
        List<String> interactorArguments) {
    public static final CaseRule DEFAULT = new CaseRule(Comparison.DEFAULT, List.of(), List.of());

    public CaseRule(Comparison comparison, List<String> validatorArguments, List<String> arguments) {
        this(comparison, validatorArguments, arguments, List.of(), List.of());
    }
}
