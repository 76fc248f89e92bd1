package dev.solverkit.harden;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** Checks the problem's own solutions against the tests, and reports where they fail on new inputs. */
record SolutionCheck(SearchedProblem problem, ExistingTests tests, Findings findings) {
    /**
     * Requires one solution to pass all the tests. One is enough, since an answer is used only if all the solutions
     * agree on it.
     */
    void requireARightSolution() throws IOException {
        String failure = "the problem has no solution";
        for (SearchedProblem.Solution solution : problem.solutions()) {
            Optional<CaseResult> result = tests.firstFailure(solution.built(), Deadline.after(Duration.ofDays(1)));
            if (result.isEmpty()) {
                return;
            }
            failure = solution.name() + " gets " + result.get().verdict() + " on the test "
                    + result.get().name();
            findings.note(failure);
        }
        throw new NoVerdictException("there is no right solution to start from, since " + failure);
    }

    /**
     * Reports a solution's failure on a new input as a gap, unless an existing test shows it too. On a guessed input it
     * only gets a note, since the guess is more likely wrong. A solution that is only slow may be slow on the tests
     * too, so it must be known to pass them all.
     */
    void report(Counterexample dispute, Deadline deadline) throws IOException {
        if (!dispute.legal()) {
            findings.note("left out the guessed input " + CounterexampleText.quoted(dispute.input())
                    + ", which may be illegal: " + dispute.result().message());
            return;
        }
        boolean passesAll = true;
        for (SearchedProblem.Solution solution : problem.solutions()) {
            if (solution.name().equals(dispute.subject()) || solution.name().equals(dispute.witness())) {
                Optional<CaseResult> failure = tests.firstFailure(solution.built(), deadline);
                passesAll &= failure.isEmpty();
                if (failure.isPresent() && failure.get().verdict() != Verdict.UNCHECKED) {
                    findings.note(solution.name() + " gets " + failure.get().verdict() + " on the test "
                            + failure.get().name());
                    return;
                }
            }
        }
        CaseResult result = dispute.result();
        String how = result.verdict() == Verdict.WA && !dispute.witness().isEmpty()
                ? "differs from " + dispute.witness()
                : "gets " + result.verdict() + " (" + result.message() + ")";
        String message = dispute.subject() + " " + (passesAll ? "passes " + tests.words() + ", but " : "") + how;
        if (passesAll || result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE) {
            findings.add(
                    Gap.of(
                            result.verdict() == Verdict.WA ? Gap.Kind.DISAGREEMENT : Gap.Kind.CRASH,
                            new Gap.Location(dispute.subject(), OptionalInt.empty(), Optional.empty()),
                            message,
                            dispute,
                            problem),
                    test -> false);
        } else {
            findings.note(message + " on " + CounterexampleText.quoted(dispute.input())
                    + ", and there was no time to see whether it passes the tests");
        }
    }
}
