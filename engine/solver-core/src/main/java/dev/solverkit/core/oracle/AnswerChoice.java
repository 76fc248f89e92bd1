package dev.solverkit.core.oracle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks the answer to one input from the outputs of some programs. It runs only the checker.
 *
 * <p>Two right solutions may print n + 0.0007 and n - 0.0007 under a tolerance of 0.001, so that neither passes with
 * the other's output as the answer. Both pass with the numbers halfway between. The problem's own checker decides that,
 * so the tolerance need not be known.
 *
 * @param spare a file that may be overwritten
 */
public record AnswerChoice(Grader grader, Content input, CaseRule rule, Path spare) {
    private static final Pattern TOKEN = Pattern.compile("\\S+");

    /**
     * A possible answer, and the results that the solutions get against it.
     *
     * @param witness the solution that printed this answer, if one did
     * @param nearlyPassing the solutions that pass, or that would pass against the midpoint of their output and this
     *     answer
     */
    record Candidate(
            Optional<String> witness, Content answer, Map<String, CaseResult> results, Set<String> nearlyPassing) {
        /** The midpoint needs no results, since it is a candidate only if all pass. */
        boolean isMidpoint() {
            return results.isEmpty();
        }

        Verdict verdictOf(String name) {
            return requireNonNull(results.get(name)).verdict();
        }

        /** Returns the solution that most clearly fails. */
        Optional<String> worstSolution() {
            return results.keySet().stream()
                    .filter(name -> verdictOf(name) != Verdict.AC)
                    .min(Comparator.<String, Boolean>comparing(nearlyPassing::contains)
                            .thenComparing(name -> verdictOf(name) == Verdict.JE));
        }

        private boolean showsAWrongAnswer() {
            return witness.filter(name -> verdictOf(name) == Verdict.AC).isPresent()
                    && worstSolution()
                            .filter(name -> verdictOf(name) == Verdict.WA && !nearlyPassing.contains(name))
                            .isPresent();
        }

        /** A checker fails if the answer is worse than an output, so each judging error counts against this answer. */
        private long judgingErrors() {
            return results.keySet().stream()
                    .filter(name -> verdictOf(name) == Verdict.JE)
                    .count();
        }
    }

    /** Returns the midpoint if all pass with it, or else the reference's output, or else the output with which the most solutions pass. */
    Candidate best(Optional<Content> reference, Map<String, Execution> runs) throws IOException {
        List<Content> outputs = Stream.concat(
                        reference.stream(), runs.values().stream().map(Execution::output))
                .toList();
        Optional<Content> midpoint =
                runs.values().stream().anyMatch(Execution::failed) ? Optional.empty() : passingMidpoint(outputs);
        if (midpoint.isPresent()) {
            return new Candidate(Optional.empty(), midpoint.get(), Map.of(), Set.of());
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Map.Entry<String, Execution> run : runs.entrySet()) {
            if (reference.isEmpty() && !run.getValue().failed()) {
                candidates.add(
                        candidate(Optional.of(run.getKey()), run.getValue().output(), runs));
            }
        }
        // A checker that only demands "no worse than the answer" passes everyone against the worst output, so that
        // candidate is dropped.
        if (candidates.stream().anyMatch(Candidate::showsAWrongAnswer) && haveDifferentNumbers(outputs)) {
            candidates.removeIf(candidate -> candidate.worstSolution().isEmpty());
        }
        return candidates.isEmpty()
                ? candidate(Optional.empty(), reference.orElse(Content.EMPTY), runs)
                : Collections.min(
                        candidates,
                        Comparator.<Candidate>comparingInt(
                                        next -> -next.nearlyPassing().size())
                                .thenComparingLong(Candidate::judgingErrors));
    }

    /** Outputs that only spell the same numbers differently, as 2 and 2.0 do, are equally good. */
    static boolean haveDifferentNumbers(List<Content> outputs) throws IOException {
        Set<List<Double>> numbers = new HashSet<>();
        for (Content output : outputs) {
            numbers.add(TOKEN.matcher(output.text())
                    .results()
                    .map(MatchResult::group)
                    .filter(Text::isDecimal)
                    .map(token -> Double.parseDouble(token) + 0.0)
                    .toList());
        }
        return numbers.size() > 1;
    }

    /** Returns the numbers halfway between the outputs, if all the outputs pass against them. */
    public Optional<Content> passingMidpoint(List<Content> outputs) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Content output : outputs) {
            texts.add(new String(output.readAll(), ISO_8859_1));
        }
        if (texts.size() < 2) {
            return Optional.empty();
        }
        String midpoint = midpointOf(texts);
        if (midpoint.equals(texts.get(0))) {
            return Optional.empty();
        }
        Content answer = Spool.of(midpoint.getBytes(ISO_8859_1), spare);
        for (Content output : outputs) {
            if (!grader.accepts(input, output, answer, rule)) {
                return Optional.empty();
            }
        }
        return Optional.of(answer);
    }

    private Candidate candidate(Optional<String> witness, Content answer, Map<String, Execution> runs)
            throws IOException {
        Map<String, CaseResult> results = new LinkedHashMap<>();
        Set<String> nearlyPassing = new HashSet<>();
        for (Map.Entry<String, Execution> entry : runs.entrySet()) {
            Execution run = entry.getValue();
            CaseResult result = grader.grade(AnswerOracle.CASE, input, answer, run, rule);
            results.put(entry.getKey(), result);
            if (result.verdict() == Verdict.AC
                    || (runs.size() > 1
                            && !run.failed()
                            && passingMidpoint(List.of(answer, run.output())).isPresent())) {
                nearlyPassing.add(entry.getKey());
            }
        }
        return new Candidate(witness, answer, results, nearlyPassing);
    }

    /**
     * Returns the first text, with each number on which the texts differ replaced by the mean of its least and greatest
     * value.
     */
    private static String midpointOf(List<String> texts) {
        List<Matcher> others = texts.stream().skip(1).map(TOKEN::matcher).toList();
        return TOKEN.matcher(texts.get(0)).replaceAll(first -> {
            List<String> tokens = new ArrayList<>(List.of(first.group()));
            others.forEach(other -> tokens.add(other.find() ? other.group() : ""));
            if (Collections.frequency(tokens, first.group()) == tokens.size()
                    || !tokens.stream().allMatch(Text::isDecimal)) {
                return "$0";
            }
            DoubleSummaryStatistics numbers =
                    tokens.stream().mapToDouble(Double::parseDouble).summaryStatistics();
            double mean = numbers.getMin() / 2 + numbers.getMax() / 2;
            // A checker of whole numbers would read 4.5 as 4, and so could pass both 4 and 5.
            boolean areWhole = numbers.getMin() % 1 == 0 && numbers.getMax() % 1 == 0;
            double between = areWhole ? Math.rint(mean) : mean;
            return numbers.getMin() < between && between < numbers.getMax()
                    ? BigDecimal.valueOf(between).stripTrailingZeros().toPlainString()
                    : "$0";
        });
    }
}
