package dev.solverkit.guess;

import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.search.InputSampler;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import dev.solverkit.patterns.arrays.Signature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The answers of a brute force on inputs from a generator, a validator or the shape of some tests. A rule that fits
 * them is then tested on new inputs. If one refutes it, those inputs join the data and the search starts again.
 */
final class GeneratedAnswers implements AnswerSource {
    /** The search gives up after this many refuted rules. */
    private static final int MAX_ROUNDS = 4;

    private static final long SEEDS_APART = 1_000_003;

    private final InputSampler sampler;
    private final BruteForce bruteForce;
    private final SourceOptions options;
    private final Terminal terminal;
    private final Set<String> asked = new HashSet<>();
    private final Map<String, Signature.Instance> instances = new LinkedHashMap<>();
    private final InputVariables variables;
    private final boolean hasRunOut;
    private final List<String> firstInputs;
    private int newInputsPassed;

    /** An input with larger values than the source makes, on which the reported rule fails. */
    private Optional<String> breakingInput = Optional.empty();

    GeneratedAnswers(InputSampler sampler, BruteForce bruteForce, SourceOptions options, Terminal terminal)
            throws IOException {
        this.sampler = sampler;
        this.bruteForce = bruteForce;
        this.options = options;
        this.terminal = terminal;
        firstInputs = draw(0, options.count());
        hasRunOut = firstInputs.size() < options.count();
        bruteForce.detectMultiTest(firstInputs);
        Map<String, String> answers = answers(bruteForce.testsOf(firstInputs), options.count());
        if (answers.isEmpty()) {
            throw new NoVerdictException("no input was small enough to get an answer");
        }
        variables = InputVariables.of(answers.keySet())
                .orElseThrow(() -> new NoVerdictException(
                        "a rule can be guessed only for numbers, arrays and strings, but the inputs have another layout",
                        List.copyOf(answers.keySet()).get(answers.size() / 2)));
        instances.putAll(read(answers));
    }

    /**
     * Also tests each rule on larger values than the source makes. Those may be illegal, so a rule that fails only
     * there is still returned if no better rule is found.
     */
    @Override
    public Guess guess(Guesser guesser) throws IOException {
        Guess guess = guesser.guess(variables.signature(), List.copyOf(instances.values()));
        Optional<Conjecture> ruleForSmallValues = Optional.empty();
        Map<String, Signature.Instance> larger = new LinkedHashMap<>();
        for (int round = 1; guess instanceof Conjecture rule; round++) {
            Map<String, Signature.Instance> fresh = read(answers(
                    bruteForce.testsOf(hasRunOut ? firstInputs : draw(round, options.count() / 2)),
                    options.count() / 2));
            instances.putAll(fresh);
            Map<String, Signature.Instance> probed = read(bruteForce.probe(LargerValues.of(
                            instances.keySet(),
                            variables,
                            sampler.isGuessed(),
                            (int) options.count() / 5,
                            new Random(options.seed() + round))
                    .stream()
                    .filter(asked::add)
                    .toList()));
            larger.putAll(probed);
            if (counterexample(rule, fresh).isEmpty()
                    && (ruleForSmallValues.isEmpty()
                            || counterexample(rule, larger).isEmpty())) {
                newInputsPassed = fresh.size() + probed.size();
                breakingInput = counterexample(rule, larger);
                if (breakingInput.isEmpty()) {
                    return rule;
                }
                ruleForSmallValues = Optional.of(rule);
            }
            guess = round == MAX_ROUNDS
                    ? new Guess.NoRule(
                            instances.size(),
                            List.of(MAX_ROUNDS + " rules, each of which a new input refuted"),
                            Optional.of(rule.rule()),
                            true)
                    : guesser.guess(
                            variables.signature(),
                            Stream.concat(
                                            instances.values().stream(),
                                            ruleForSmallValues.isPresent() ? larger.values().stream() : Stream.empty())
                                    .toList());
        }
        return ruleForSmallValues
                .filter(rule -> counterexample(rule, instances).isEmpty())
                .<Guess>map(rule -> rule)
                .orElse(guess);
    }

    private static Optional<String> counterexample(Conjecture rule, Map<String, Signature.Instance> tests) {
        return tests.entrySet().stream()
                .filter(test -> !rule.fits(test.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    @Override
    public List<String> describe(Conjecture rule) {
        List<String> lines = new ArrayList<>(
                TableAnswers.describe(rule, variables.signature().numbers()));
        lines.add(breakingInput
                .map(test -> "The rule fails on larger values than the inputs had, such as "
                        + CounterexampleText.quoted(test) + ". Use it only if the problem forbids such values.")
                .orElse(
                        newInputsPassed == 0
                                ? "There was no new input to search for a counterexample."
                                : "A search of " + Text.count(newInputsPassed, "new input")
                                        + " found no counterexample."));
        IntSummaryStatistics lengths =
                instances.values().stream().mapToInt(Signature.Instance::length).summaryStatistics();
        if (lengths.getMax() > 0) {
            lines.add("The inputs had " + (lengths.getMin() == lengths.getMax() ? "only " : lengths.getMin() + " to ")
                    + Text.count(lengths.getMax(), "element") + (bruteForce.isMultiTest() ? " in each test." : "."));
        }
        lines.addAll(advice());
        return lines;
    }

    @Override
    public String solver(Path file, Conjecture rule) throws IOException {
        return new ArraySolverFile(variables, instances, bruteForce.isMultiTest()).text(file, rule);
    }

    @Override
    public String more(double factor) {
        return bruteForce.hasLeftOutHardOnes()
                ? "a faster brute force"
                : hasRunOut || options.count() == SourceOptions.MAX_COUNT
                        ? (sampler.isGuessed() ? "a --generator" : "wider ranges in the generator")
                        : "--count " + Math.min(SourceOptions.MAX_COUNT, Math.round(options.count() * factor));
    }

    @Override
    public List<String> advice() {
        return Stream.concat(
                        bruteForce.notes().stream(),
                        Stream.of(
                                        "The inputs were guessed from the tests, and the problem may allow others. Pass a --generator to cover them.")
                                .filter(any -> sampler.isGuessed()))
                .toList();
    }

    @Override
    public List<String> stressOptions() {
        return options.words();
    }

    private List<String> draw(int round, long count) throws IOException {
        List<String> inputs = new ArrayList<>();
        sampler.make(options.seed() + round * SEEDS_APART, count, input -> {
            inputs.add(input);
            terminal.progress(() -> Progress.bar((double) inputs.size() / count, "making inputs"));
        });
        return inputs;
    }

    /**
     * Asks the brute force about the tests that are new. If there are more than {@code most}, it takes some of each
     * difficulty.
     */
    private Map<String, String> answers(List<String> offered, long most) throws IOException {
        List<String> all = unasked(offered);
        long count = Math.min(most, all.size());
        List<String> tests = LongStream.range(0, count)
                .mapToObj(index -> all.get((int) (index * all.size() / count)))
                .toList();
        asked.addAll(tests);
        return bruteForce.answers(
                tests,
                done -> terminal.progress(() -> Progress.bar((double) done / count, Text.count(done, "answer"))));
    }

    private List<String> unasked(List<String> tests) {
        return tests.stream().filter(test -> !asked.contains(test)).toList();
    }

    private Map<String, Signature.Instance> read(Map<String, String> answers) {
        Map<String, Signature.Instance> read = new LinkedHashMap<>();
        answers.forEach((test, answer) -> read.put(
                test,
                variables
                        .read(test, answer)
                        .orElseThrow(() -> new NoVerdictException(
                                "a new input does not have the layout of the earlier inputs", test))));
        return read;
    }
}
