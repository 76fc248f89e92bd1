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
 * The built solutions of a search, and what they are checked against.
 *
 * @param solutions by their names. A package's solutions check each other
 * @param mayBeIllegal whether the inputs come neither from a generator nor through a validator
 * @param onlyRuns whether outputs are ignored, so that only a crash or a limit is a failure
 */
public record BuiltSolutions(
        Map<String, BuiltSolution> solutions,
        Optional<BuiltHelper> reference,
        CaseRule rule,
        Optional<BuiltHelper> explainer,
        boolean mayBeIllegal,
        boolean onlyRuns) {
    private static final long MIN_REFERENCE_TIMEOUT_MILLIS = 2000;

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

    /**
     * Returns these solutions for derived inputs. Such an input may be far too large for the reference, so the
     * reference gets less time.
     */
    public BuiltSolutions forDerivedInputs(boolean areValidated) {
        long timeout =
                Math.max(MIN_REFERENCE_TIMEOUT_MILLIS, conditions().limits().timeMillis());
        return new BuiltSolutions(
                solutions, reference.map(helper -> helper.within(timeout)), rule, explainer, !areValidated, onlyRuns);
    }

    /**
     * Returns the reference as one more solution, so that the others can answer an input that is too hard for the
     * reference.
     */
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
