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

/** Runs a validator, or a solver, so that it tells what each of its bounded reads has met. For one thread. */
final class ReadMeter implements Closeable {
    private interface Measuring {
        Optional<Map<Integer, Extent>> of(Content input, List<String> flags) throws IOException;
    }

    private final Measuring measuring;
    private final Closeable runner;

    private ReadMeter(Measuring measuring, Closeable runner) {
        this.measuring = measuring;
        this.runner = runner;
    }

    /** Returns none if it states no bounds in a form that is known. */
    static Optional<ReadMeter> of(Jury.InputValidator validator, Rebuilder rebuilder, BuiltProblem problem)
            throws IOException {
        for (Original original : Original.of(validator.program())) {
            List<BoundedRead> reads = BoundedRead.in(original.code());
            ProbeLog log = new ProbeLog(problem);
            if (!reads.isEmpty()
                    && rebuilder.helper(original, Probes.ofReads(original.code(), reads, log.file()))
                            instanceof Build.Built built) {
                Runner runner = log.open(validator.program(), built, FileIo.STANDARD);
                return Optional.of(new ReadMeter(
                        (input, flags) -> {
                            boolean isLegal = validator
                                    .valid()
                                    .contains(
                                            ProbeLog.run(runner, original.code().syntax(), input, flags)
                                                    .exitCode());
                            return Optional.of(extents(log.take(), reads)).filter(any -> isLegal);
                        },
                        runner));
            }
        }
        return problem.builder().build(validator.program()) instanceof CtdSupport.Script script
                ? Optional.of(of(new CtdScript(script.text())))
                : Optional.empty();
    }

    /** Returns the extents by the indexes of their reads, or none if the input is not legal. */
    Optional<Map<Integer, Extent>> measure(Content input, List<String> flags) throws IOException {
        return measuring.of(input, flags);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    private static ReadMeter of(CtdScript script) {
        return new ReadMeter(
                (input, flags) -> {
                    Map<Integer, Extent> extents = new TreeMap<>();
                    try {
                        script.check(
                                input.readAll(),
                                Limits.HELPER.time(),
                                read -> extents.merge(
                                        read.site(),
                                        Extent.of(read.line(), read.name(), read.min(), read.max(), read.value()),
                                        Extent::and));
                        return Optional.of(extents);
                    } catch (CtdFault e) {
                        return Optional.empty();
                    }
                },
                () -> {});
    }

    private static Map<Integer, Extent> extents(List<List<BigInteger>> lines, List<BoundedRead> reads) {
        Map<Integer, Extent> extents = new TreeMap<>();
        for (List<BigInteger> line : lines) {
            BoundedRead read = reads.get(line.get(0).intValue());
            extents.merge(
                    line.get(0).intValue(),
                    Extent.of(read.line(), read.name(), line.get(1), line.get(2), line.get(3)),
                    Extent::and);
        }
        return extents;
    }
}
