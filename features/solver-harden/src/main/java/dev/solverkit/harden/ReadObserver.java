package dev.solverkit.harden;

import dev.solverkit.core.Limits;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.lang.CtdSupport;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.harden.code.BoundedRead;
import dev.solverkit.harden.code.Probes;
import dev.solverkit.inputs.ctd.CtdFault;
import dev.solverkit.inputs.ctd.CtdScript;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Runs a validator or a solver so that it reports the bounds and values of each bounded read. Not thread-safe. */
final class ReadObserver implements Closeable {
    private interface Measuring {
        Optional<Map<Integer, ObservedRange>> of(Content input, List<String> flags) throws IOException;
    }

    private final Measuring measuring;
    private final Closeable runner;

    private ReadObserver(Measuring measuring, Closeable runner) {
        this.measuring = measuring;
        this.runner = runner;
    }

    /** Returns none if the program states no bounds in a form that we recognise. */
    static Optional<ReadObserver> of(Jury.InputValidator validator, Rebuilder rebuilder, BuiltProblem problem)
            throws IOException {
        for (OriginalSource original : OriginalSource.of(validator.program())) {
            List<BoundedRead> reads = BoundedRead.in(original.code());
            List<String> source = original.code().text().lines().toList();
            ProbeLog log = new ProbeLog(problem);
            if (!reads.isEmpty()
                    && rebuilder.helper(original, Probes.ofReads(original.code(), reads, log.file()))
                            instanceof Build.Built built) {
                Runner runner = log.open(validator.program(), built, FileIo.STANDARD);
                return Optional.of(new ReadObserver(
                        (input, flags) -> {
                            boolean isLegal = validator
                                    .valid()
                                    .contains(
                                            ProbeLog.run(runner, original.code().syntax(), input, flags)
                                                    .exitCode());
                            return Optional.of(ranges(log.take(), reads, source))
                                    .filter(any -> isLegal);
                        },
                        runner));
            }
        }
        return problem.builder().build(validator.program()) instanceof CtdSupport.Script script
                ? Optional.of(
                        of(new CtdScript(script.text()), script.text().lines().toList()))
                : Optional.empty();
    }

    /** Returns the range of each read by its index, or none if the input is illegal. */
    Optional<Map<Integer, ObservedRange>> measure(Content input, List<String> flags) throws IOException {
        return measuring.of(input, flags);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    private static ReadObserver of(CtdScript script, List<String> source) {
        return new ReadObserver(
                (input, flags) -> {
                    Map<Integer, ObservedRange> ranges = new TreeMap<>();
                    try {
                        script.check(
                                input.readAll(),
                                Limits.HELPER.time(),
                                read -> ranges.merge(
                                        read.site(),
                                        ObservedRange.of(
                                                read.line(), source, read.name(), read.min(), read.max(), read.value()),
                                        ObservedRange::and));
                        return Optional.of(ranges);
                    } catch (CtdFault e) {
                        return Optional.empty();
                    }
                },
                () -> {});
    }

    private static Map<Integer, ObservedRange> ranges(
            List<List<BigInteger>> lines, List<BoundedRead> reads, List<String> source) {
        Map<Integer, ObservedRange> ranges = new TreeMap<>();
        for (List<BigInteger> line : lines) {
            BoundedRead read = reads.get(line.get(0).intValue());
            ranges.merge(
                    line.get(0).intValue(),
                    ObservedRange.of(read.line(), source, read.name(), line.get(1), line.get(2), line.get(3)),
                    ObservedRange::and);
        }
        return ranges;
    }
}
