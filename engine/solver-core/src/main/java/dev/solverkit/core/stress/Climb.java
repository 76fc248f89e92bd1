package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.Optional;

/** One search for the slowest input. It runs one case at a time, each in a real process, so that the times are true. */
final class Climb {
    private Climb() {}

    /** Tries each style, and then varies the slowest input for as long as the tally allows. It ends at a failure. */
    static StressReport run(Lineup lineup, Feed feed, long seed, Tally tally) throws IOException {
        Provision provision = feed.provision();
        LargeInputs inputs = new LargeInputs(feed.station(0), seed);
        Optional<LargeInputs.Made> slowest = Optional.empty();
        Optional<Counterexample> found = Optional.empty();
        try (AnswerOracle oracle = new AnswerOracle(lineup, Optional.empty(), RunPurpose.suite(1))) {
            while (found.isEmpty() && tally.room() > 0 && (inputs.hasStyles() || !tally.isOver())) {
                Optional<LargeInputs.Made> next = inputs.next(slowest);
                if (next.isEmpty()) {
                    break;
                }
                Decision decision = oracle.decide(next.get().input());
                slowest = tally.add(next.get().input(), decision) ? next : slowest;
                boolean isValidated = feed.station(0).validator().exists();
                found = decision.failure()
                        .map(failure -> provision.standing().mark(failure, Reduction.End.NOT_TRIED, isValidated));
            }
            if (tally.count() == 0) {
                throw new NoVerdictException("no large legal input could be made from " + provision.name(), "");
            } else if (found.isEmpty()) {
                tally.answerSlowest(oracle.answer(slowest.orElseThrow().input()));
            }
        }
        if (provision.standing().shape().isPresent()) {
            tally.note("the bounds are the greatest values in the tests");
        }
        return tally.report(StressReport.Supply.MORE, provision.steering(), provision.origin(), found.orElse(null));
    }
}
