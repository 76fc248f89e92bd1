package dev.solverkit.harden;

import dev.solverkit.core.problem.Jury;
import dev.solverkit.exec.program.Program;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Runs a {@link BoundCheck} for each validator of a problem. With no validator, a solver's own reads state the bounds.
 * Keep it open until the new tests are chosen, since that runs the validators again.
 */
final class BoundChecks implements Closeable {
    private final SearchedProblem problem;

    private final Rebuilder rebuilder;
    private final Findings findings;
    private final Queue<ReadObserver> observers = new ConcurrentLinkedQueue<>();

    BoundChecks(SearchedProblem problem, Rebuilder rebuilder, Findings findings) {
        this.problem = problem;

        this.rebuilder = rebuilder;
        this.findings = findings;
    }

    void check(ExistingTests tests, List<AnsweredInput> small, List<AnsweredInput> large, Deadline deadline)
            throws IOException {
        Program main = problem.solutions().get(0).program();
        for (Jury.InputValidator validator : problem.validators().isEmpty() && main instanceof Program.Plugin
                ? List.of(Jury.InputValidator.of(main))
                : problem.validators()) {
            Optional<ReadObserver> observer = ReadObserver.of(validator, rebuilder, problem.built());
            if (observer.isEmpty()) {
                findings.note(
                        "no bounds could be read from " + validator.program().name());
            } else {
                observers.add(observer.get());
                new BoundCheck(validator, observer.get(), problem, findings, deadline).run(tests, small, large);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (ReadObserver observer : observers) {
            observer.close();
        }
    }
}
