package dev.solverkit.harden;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.harden.code.Block;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.Probes;
import dev.solverkit.harden.code.TokenizedSource;
import dev.solverkit.harden.proof.AnsweredInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Records which blocks of a source each test enters, and how long the test takes. It also tries new inputs, to reach
 * the blocks that no test enters.
 */
final class TestCoverage {
    private static final int MAX_INPUTS = 300;
    private static final int MAX_NAMED = 8;
    private static final int FEWEST_TESTS = 5;
    private static final int FEWEST_INPUTS = 20;

    /** A test is cheap if it takes at most twice as long as the fastest, plus this. */
    private static final int CHEAP_MILLIS = 25;

    private final List<Block> blocks;
    private final Map<ExistingTests.Loaded, BitSet> entered = new HashMap<>();
    private final Map<ExistingTests.Loaded, Long> millis = new HashMap<>();
    private final BitSet byTests = new BitSet();
    private final Map<Integer, AnsweredInput> byInputs = new TreeMap<>();
    private final ExistingTests tests;

    /** Until {@link #measure} has run, all code counts as reached. */
    TestCoverage(TokenizedSource code, ExistingTests tests) {
        blocks = Block.in(code);
        this.tests = tests;
    }

    /**
     * Runs a copy with probes on the tests, and then on the inputs, as far as the deadline allows. Returns false if
     * that copy does not compile or fails a test.
     */
    boolean measure(
            OriginalSource original,
            List<AnsweredInput> inputs,
            Rebuilder rebuilder,
            BuiltProblem problem,
            Deadline deadline)
            throws IOException {
        ProbeLog log = new ProbeLog(problem);
        if (!(rebuilder.solution(original, Probes.ofBlocks(original.code(), blocks, log.file()))
                instanceof Build.Built built)) {
            return false;
        }
        try (Runner runner = log.open(
                original.program(), built, problem.problem().rules().io().orElse(FileIo.STANDARD))) {
            for (ExistingTests.Loaded test : tests.all()) {
                Execution run = runner.run(test.input(), test.test().rule().arguments());
                if (run.failed()) {
                    return false;
                }
                entered.put(test, blocksIn(log));
                millis.put(test, run.usage().time().toMillis());
                byTests.or(requireNonNull(entered.get(test)));
                if (deadline.isOver() && entered.size() >= FEWEST_TESTS) {
                    return true;
                }
            }
            int tried = 0;
            for (AnsweredInput input : inputs.subList(0, Math.min(MAX_INPUTS, inputs.size()))) {
                if (byTests.cardinality() + byInputs.size() < blocks.size()
                        && (tried++ < FEWEST_INPUTS || !deadline.isOver())) {
                    runner.attempt(input.input(), run -> true);
                    blocksIn(log).stream()
                            .filter(block -> !byTests.get(block))
                            .forEach(block -> byInputs.putIfAbsent(block, input));
                }
            }
        }
        return true;
    }

    private boolean isComplete() {
        return entered.size() == tests.all().size();
    }

    /** Tells whether some test or new input may run the code of a change. */
    boolean mayReach(Change change) {
        return !isComplete() || rank(change) < 2;
    }

    /**
     * Returns 0 for a change in code that only a new input reaches, which is the most promising, 1 if a test reaches
     * it, and otherwise 2.
     */
    int rank(Change change) {
        int block = blockOf(change);
        return byInputs.containsKey(block) ? 0 : block < 0 || byTests.get(block) ? 1 : 2;
    }

    /** Returns an input that runs the code of a change, if no test does. */
    Optional<AnsweredInput> inputFor(Change change) {
        return Optional.ofNullable(byInputs.get(blockOf(change)));
    }

    /** Returns either the cheap or the costly tests that may run the code of a change. */
    List<ExistingTests.Loaded> testsFor(Change change, boolean areCheap) {
        int block = blockOf(change);
        return tests.all().stream()
                .filter(test -> isCheap(test) == areCheap
                        && (block < 0
                                || !entered.containsKey(test)
                                || entered.get(test).get(block)))
                .toList();
    }

    /** Returns the time of the slowest cheap test, or of the slowest test of all, if that is known. */
    OptionalLong slowest(boolean ofCheap) {
        return ofCheap || isComplete()
                ? millis.entrySet().stream()
                        .filter(test -> !ofCheap || isCheap(test.getKey()))
                        .mapToLong(Map.Entry::getValue)
                        .max()
                : OptionalLong.empty();
    }

    /**
     * Returns notes on the code that no test reaches. A solver has methods that are not under test, such as its
     * generator, so there only code that some input reaches is named.
     */
    List<String> notes(OriginalSource original) {
        if (!isComplete()) {
            return List.of("the coverage of " + original.name()
                    + " is unknown, since its instrumented copy did not run on all the tests");
        }
        List<String> notes = new ArrayList<>();
        List<String> unreached = new ArrayList<>();
        int namedUpTo = 0;
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            if (!byTests.get(index) && block.start() >= namedUpTo) {
                namedUpTo = block.end();
                AnsweredInput input = byInputs.get(index);
                if (input != null) {
                    notes.add(original.name() + ":" + block.firstLine() + ": no test reaches this code, but the input "
                            + CounterexampleText.quoted(input.text()) + " does");
                } else if (!(original.program() instanceof Program.Plugin)) {
                    unreached.add(
                            block.firstLine() + (block.lastLine() > block.firstLine() ? "-" + block.lastLine() : ""));
                }
            }
        }
        if (!unreached.isEmpty()) {
            notes.add(original.name() + ": no test, and no input that was tried, reaches the code at "
                    + (unreached.size() == 1 && !unreached.get(0).contains("-") ? "line " : "lines ")
                    + Text.some(unreached, MAX_NAMED));
        }
        return notes;
    }

    private boolean isCheap(ExistingTests.Loaded test) {
        return millis.isEmpty()
                ? test.input().size() < Content.MAX_IN_MEMORY / 100
                : millis.containsKey(test) && millis.get(test) <= 2 * Collections.min(millis.values()) + CHEAP_MILLIS;
    }

    /** Returns the index of the innermost block around a change, or -1. */
    private int blockOf(Change change) {
        return IntStream.range(0, blocks.size())
                .filter(index -> blocks.get(index).contains(change.start()))
                .max()
                .orElse(-1);
    }

    private static BitSet blocksIn(ProbeLog log) throws IOException {
        BitSet found = new BitSet();
        log.take().forEach(line -> found.set(line.get(0).intValue()));
        return found;
    }
}
