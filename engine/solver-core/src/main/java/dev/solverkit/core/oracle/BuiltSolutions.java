package dev.solverkit.core.oracle;

import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.problem.Protocol;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The solutions of a search and what they are checked against, built.
 *
 * @param solutions by their names. Those of a package check each other
 * @param mayBeIllegal whether no validator has seen the inputs, nor a generator made them
 * @param onlyRuns whether outputs are not looked at
 */
public record BuiltSolutions(
        Map<String, BuiltSolution> solutions,
        Optional<BuiltHelper> reference,
        CaseRule rule,
        Optional<BuiltHelper> explainer,
        boolean mayBeIllegal,
        boolean onlyRuns) {
    private static final long MIN_PATIENCE_MILLIS = 2000;

    public BuiltSolution first() {
        return solutions.values().iterator().next();
    }

    public Conditions conditions() {
        return first().conditions();
    }

    public boolean isInteractive() {
        return !conditions().rules().protocol().equals(Protocol.BATCH);
    }

    /** Tells whether an output can be found wrong with no answer to compare it with. */
    public boolean hasChecker() {
        return !onlyRuns && conditions().rules().checking().isByProgram();
    }

    public boolean checksAnswers() {
        return reference.isPresent() || solutions.size() > 1 || isInteractive() || hasChecker();
    }

    public boolean checksItself() {
        return reference.isEmpty() && solutions.size() == 1 && !isInteractive() && hasChecker();
    }

    /** Returns it for inputs that no generator has fitted to the reference, which is therefore not waited for as long. */
    public BuiltSolutions forDerivedInputs(boolean areValidated) {
        long patience = Math.max(MIN_PATIENCE_MILLIS, conditions().limits().timeMillis());
        return new BuiltSolutions(
                solutions, reference.map(helper -> helper.within(patience)), rule, explainer, !areValidated, onlyRuns);
    }

    /** Returns one in which the reference is only one more solution, so that the others can answer what is too hard for it. */
    public BuiltSolutions withReferenceAsSolution() {
        Map<String, BuiltSolution> all = new LinkedHashMap<>(solutions);
        reference.ifPresent(helper -> all.put(helper.name(), first().with(helper.built())));
        return with(all, Optional.empty());
    }

    public BuiltSolutions with(Map<String, BuiltSolution> others, Optional<BuiltHelper> otherReference) {
        return new BuiltSolutions(others, otherReference, rule, Optional.empty(), mayBeIllegal, onlyRuns);
    }

    public BuiltSolutions onlyFirst() {
        return with(Map.of(solutions.keySet().iterator().next(), first()), reference);
    }
}
