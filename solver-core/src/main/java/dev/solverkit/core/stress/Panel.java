package dev.solverkit.core.stress;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.worker.Reply;
import java.io.Closeable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Asks all the solutions of a problem, and its reference, for the answer to an input. For one thread. */
final class Panel implements Closeable {
    /**
     * What they make of one input.
     *
     * @param answer the output of the first that has ended well, which is good until the next input
     * @param objections the verdicts of those that then do not pass, by their names
     * @param nanos how long each that was asked has taken
     */
    record Opinion(Optional<Content> answer, Map<String, Verdict> objections, Map<String, Long> nanos) {
        /** One that lacks the time or the memory has not contradicted the others. */
        boolean isUncontested() {
            return answer.isPresent() && objections.values().stream().allMatch(Panel::isGivingUp);
        }
    }

    private final Map<String, Grader> graders = new LinkedHashMap<>();
    private final Lineup lineup;
    private final boolean isFinal;

    /** Takes whether its opinions are final, so that each run has to be a real one. */
    Panel(Map<String, BuiltSolution> members, Lineup lineup, boolean isFinal) throws IOException {
        this.lineup = lineup;
        this.isFinal = isFinal;
        for (Map.Entry<String, BuiltSolution> member : members.entrySet()) {
            graders.put(member.getKey(), member.getValue().newGrader(isFinal ? Purpose.suite(1) : Purpose.SIFT));
        }
    }

    Set<String> members() {
        return graders.keySet();
    }

    static boolean isGivingUp(Verdict verdict) {
        return verdict == Verdict.TLE || verdict == Verdict.MLE;
    }

    /** Asks those whose names a predicate accepts. */
    Opinion ask(Content input, Predicate<String> isAsked) throws IOException {
        Optional<Content> answer = Optional.empty();
        Map<String, Verdict> objections = new LinkedHashMap<>();
        Map<String, Long> nanos = new LinkedHashMap<>();
        for (Map.Entry<String, Grader> member : graders.entrySet()) {
            if (isAsked.test(member.getKey())) {
                long start = System.nanoTime();
                Grader.Graded graded = run(member.getValue(), input, answer);
                nanos.put(member.getKey(), System.nanoTime() - start);
                Verdict verdict = graded.execution().exitCode() == Reply.TOO_LARGE
                        ? Verdict.TLE
                        : graded.result().verdict();
                if (verdict != Verdict.AC) {
                    objections.put(member.getKey(), verdict);
                } else if (answer.isEmpty()) {
                    answer = Optional.of(
                            lineup.isInteractive()
                                    ? Content.EMPTY
                                    : graded.execution().output());
                }
            }
        }
        return new Opinion(answer, objections, nanos);
    }

    @Override
    public void close() throws IOException {
        Jobs.closeAll(List.copyOf(graders.values()));
    }

    private Grader.Graded run(Grader grader, Content input, Optional<Content> answer) throws IOException {
        if (lineup.isInteractive()) {
            return grader.runAndGrade(Trial.CASE, input, Content.EMPTY, lineup.rule());
        }
        Execution run = isFinal ? grader.run(input) : grader.attempt(input);
        return new Grader.Graded(run, grader.grade(Trial.CASE, input, answer.orElse(run.output()), run, lineup.rule()));
    }
}
