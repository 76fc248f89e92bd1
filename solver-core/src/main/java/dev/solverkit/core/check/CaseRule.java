package dev.solverkit.core.check;

import java.util.List;

/** What a package says about checking one case: how to compare it, or what to tell its validator. */
public record CaseRule(Comparison comparison, List<String> validatorArguments) {
    public static final CaseRule DEFAULT = new CaseRule(Comparison.DEFAULT, List.of());
}
