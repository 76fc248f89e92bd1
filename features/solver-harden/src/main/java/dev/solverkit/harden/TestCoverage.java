package dev.solverkit.harden;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.report.SearchLines;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.harden.code.Block;
import dev.solverkit.harden.code.Change;
import dev.solverkit.harden.code.Lexed;
import dev.solverkit.harden.code.Probes;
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

/** Which blocks of a source each test enters, and how long it takes there. New inputs are tried for the blocks that none enters. */
final class TestCoverage {
    private static final int MAX_INPUTS = 300;
    private static final int MAX_NAMED = 8;
    private static final int FEWEST_TESTS = 5;
    private static final int FEWEST_INPUTS = 20;

    /** A run that takes no longer than the fastest by this much is cheap. */
    private static final int CHEAP_MILLIS = 25;

    private final List<Block> blocks;
    private final Map<Tests.Loaded, BitSet> entered = new HashMap<>();
    private final Map<Tests.Loaded, Long> millis = new HashMap<>();
    private final BitSet byTests = new BitSet();
    private final Map<Integer, AnsweredInput> byInputs = new TreeMap<>();
    private final Tests tests;

    /** It knows nothing until it has measured, and takes all code as reached. */
    TestCoverage(Lexed code, Tests tests) {
        blocks = Block.in(code);
        this.tests = tests;
    }

    /** Runs a copy with probes, on all the tests if there is time. Tells whether there is such a copy. */
    boolean measure(
            Original original, List<AnsweredInput> inputs, Rebuilder rebuilder, BuiltProblem problem, Deadline deadline)
            throws IOException {
        ProbeLog log = new ProbeLog(problem);
        if (!(rebuilder.solution(original, Probes.ofBlocks(original.code(), blocks, log.file()))
                instanceof Build.Built built)) {
            return false;
        }
        try (Runner runner = log.open(
                original.program(), built, problem.problem().rules().io().orElse(FileIo.STANDARD))) {
            for (Tests.Loaded test : tests.all()) {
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

    private boolean isWhole() {
        return entered.size() == tests.all().size();
    }

    /** Tells whether some test or new input may run the code of a change. */
    boolean mayReach(Change change) {
        return !isWhole() || rank(change) < 2;
    }

    /** Code that only a new input reaches is the most promising, and code that nothing is known to reach the least. */
    int rank(Change change) {
        int block = blockOf(change);
        return byInputs.containsKey(block) ? 0 : block < 0 || byTests.get(block) ? 1 : 2;
    }

    /** Returns an input that runs the code of a change, if no test does. */
    Optional<AnsweredInput> inputFor(Change change) {
        return Optional.ofNullable(byInputs.get(blockOf(change)));
    }

    /** Returns the tests that may run the code of a change: the cheap ones, or the others. */
    List<Tests.Loaded> testsFor(Change change, boolean areCheap) {
        int block = blockOf(change);
        return tests.all().stream()
                .filter(test -> isCheap(test) == areCheap
                        && (block < 0
                                || !entered.containsKey(test)
                                || entered.get(test).get(block)))
                .toList();
    }

    /** Returns the time of the slowest cheap test, or of any, if that is known. */
    OptionalLong slowest(boolean ofCheap) {
        return ofCheap || isWhole()
                ? millis.entrySet().stream()
                        .filter(test -> !ofCheap || isCheap(test.getKey()))
                        .mapToLong(Map.Entry::getValue)
                        .max()
                : OptionalLong.empty();
    }

    /** Names the code that no test reaches. A solver has other methods than the one that is tested, so only what an input reaches counts there. */
    List<String> notes(Original original) {
        if (!isWhole()) {
            return List.of("it is not known which code of " + original.name()
                    + " the tests reach, since a copy that notes this has not run on them all");
        }
        List<String> notes = new ArrayList<>();
        List<String> unreached = new ArrayList<>();
        int named = 0;
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            if (!byTests.get(index) && block.start() >= named) {
                named = block.end();
                AnsweredInput input = byInputs.get(index);
                if (input != null) {
                    notes.add(original.name() + ":" + block.firstLine() + ": no test reaches this code, but the input "
                            + SearchLines.quoted(input.text()) + " does");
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

    private boolean isCheap(Tests.Loaded test) {
        return millis.isEmpty()
                ? test.input().size() < Content.MAX_IN_MEMORY / 100
                : millis.containsKey(test) && millis.get(test) <= 2 * Collections.min(millis.values()) + CHEAP_MILLIS;
    }

    /** Returns the innermost, or -1. */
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
