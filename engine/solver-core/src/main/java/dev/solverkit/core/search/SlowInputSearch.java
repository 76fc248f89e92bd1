package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.LargeInputs;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.Optional;

/**
 * One search for the slowest input. It runs one case at a time, each in a real process, so that the measured times are
 * accurate.
 */
final class SlowInputSearch {
    private SlowInputSearch() {}

    /**
     * Tries each distribution of values, and then varies the slowest input until the count or the time is used up.
     * Stops at a failure.
     */
    static StressReport run(BuiltSolutions judged, InputBatches batches, long seed, SearchStatistics statistics)
            throws IOException {
        InputSource source = batches.source();
        LargeInputs inputs = new LargeInputs(batches.worker(0), seed);
        Optional<LargeInputs.Made> slowest = Optional.empty();
        Optional<Counterexample> found = Optional.empty();
        try (AnswerOracle oracle = new AnswerOracle(judged, Optional.empty(), RunPurpose.suite(1))) {
            while (found.isEmpty() && statistics.casesLeft() > 0 && (inputs.hasStyles() || !statistics.isOver())) {
                Optional<LargeInputs.Made> next = inputs.next(slowest);
                if (next.isEmpty()) {
                    break;
                }
                Decision decision = oracle.decide(next.get().input());
                slowest = statistics.add(next.get().input(), decision, Optional.empty()) ? next : slowest;
                found = decision.failure()
                        .map(failure -> failure.with(new Counterexample.Conclusion(
                                Reduction.End.NOT_TRIED, source.legality().of(failure.input()))));
            }
            if (statistics.count() == 0) {
                throw new NoVerdictException("no large legal input could be made from " + source.name());
            } else if (found.isEmpty()) {
                String input = slowest.orElseThrow().input();
                statistics.concludeSlowest(
                        oracle.answer(input).orElse(""),
                        source.legality().of(input).isKnown());
            }
        }
        if (!source.legality().knowsBounds() && source.shape().isPresent()) {
            statistics.note("where no bound is stated, the greatest value in the tests is taken");
        }
        return statistics.report(StressReport.Supply.MORE, source.steering(), source.origin(), found.orElse(null));
    }
}
