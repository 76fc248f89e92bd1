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

/** Checks the bounds of each validator of a problem. With none, a solver's own reads state them. It owns the meters, with which a gap tells what closes it. */
final class StatedBounds implements Closeable {
    private final SearchedProblem problem;

    private final Rebuilder rebuilder;
    private final Findings findings;
    private final Queue<ReadMeter> meters = new ConcurrentLinkedQueue<>();

    StatedBounds(SearchedProblem problem, Rebuilder rebuilder, Findings findings) {
        this.problem = problem;

        this.rebuilder = rebuilder;
        this.findings = findings;
    }

    void check(Tests tests, List<AnsweredInput> small, List<AnsweredInput> large, Deadline deadline)
            throws IOException {
        Program main = problem.solutions().get(0).program();
        for (Jury.InputValidator validator : problem.validators().isEmpty() && main instanceof Program.Plugin
                ? List.of(Jury.InputValidator.of(main))
                : problem.validators()) {
            Optional<ReadMeter> meter = ReadMeter.of(validator, rebuilder, problem.built());
            if (meter.isEmpty()) {
                findings.note(
                        "no bounds could be read from " + validator.program().name());
            } else {
                meters.add(meter.get());
                new BoundCheck(validator, meter.get(), problem, findings, deadline).run(tests, small, large);
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (ReadMeter meter : meters) {
            meter.close();
        }
    }
}
