package dev.solverkit.guess;

import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.SearchLines;
import dev.solverkit.core.stress.InputSampler;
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

/** The answers on inputs from a generator, a validator or the shape of some tests. A rule has to survive new ones too. */
final class DrawnEvidence implements Evidence {
    /** So many rules may fall to a counterexample, which then joins the data. */
    private static final int MAX_ROUNDS = 4;

    private static final long SEEDS_APART = 1_000_003;

    private final InputSampler sampler;
    private final BruteForce bruteForce;
    private final SourceOptions options;
    private final Terminal terminal;
    private final Set<String> asked = new HashSet<>();
    private final Map<String, Signature.Instance> instances = new LinkedHashMap<>();
    private final InputFormat format;
    private final boolean hasRunOut;
    private final List<String> first;
    private int survived;

    /** An input with larger values on which the rule fails. */
    private Optional<String> breakingInput = Optional.empty();

    DrawnEvidence(InputSampler sampler, BruteForce bruteForce, SourceOptions options, Terminal terminal)
            throws IOException {
        this.sampler = sampler;
        this.bruteForce = bruteForce;
        this.options = options;
        this.terminal = terminal;
        first = draw(0, options.count());
        hasRunOut = first.size() < options.count();
        bruteForce.detectMultiTest(first);
        Map<String, String> answers = answers(bruteForce.testsOf(first), options.count());
        if (answers.isEmpty()) {
            throw new NoVerdictException("no input was small enough to get an answer", "");
        }
        format = InputFormat.of(List.copyOf(answers.keySet()))
                .orElseThrow(() -> new NoVerdictException(
                        "a rule can be guessed only for numbers, arrays and strings, but the inputs are laid out in another way",
                        List.copyOf(answers.keySet()).get(answers.size() / 2)));
        instances.putAll(read(answers));
    }

    /** A rule that fails only on larger values, which may be illegal, stands if no other is found. */
    @Override
    public Guess guess(Guesser guesser) throws IOException {
        Guess guess = guesser.guess(format.signature(), List.copyOf(instances.values()));
        Optional<Conjecture> narrow = Optional.empty();
        Map<String, Signature.Instance> larger = new LinkedHashMap<>();
        for (int round = 1; guess instanceof Conjecture rule; round++) {
            Map<String, Signature.Instance> fresh = read(answers(
                    bruteForce.testsOf(hasRunOut ? first : draw(round, options.count() / 2)), options.count() / 2));
            instances.putAll(fresh);
            Map<String, Signature.Instance> beyond = read(bruteForce.probe(LargerValues.of(
                            instances,
                            format,
                            sampler.isGuessed(),
                            (int) options.count() / 5,
                            new Random(options.seed() + round))
                    .stream()
                    .filter(asked::add)
                    .toList()));
            larger.putAll(beyond);
            if (counterexample(rule, fresh).isEmpty()
                    && (narrow.isEmpty() || counterexample(rule, larger).isEmpty())) {
                survived = fresh.size() + beyond.size();
                breakingInput = counterexample(rule, larger);
                if (breakingInput.isEmpty()) {
                    return rule;
                }
                narrow = Optional.of(rule);
            }
            guess = round == MAX_ROUNDS
                    ? new Guess.NoRule(
                            instances.size(),
                            List.of(MAX_ROUNDS + " rules, each of which a new input refuted"),
                            Optional.of(rule.rule()),
                            true)
                    : guesser.guess(
                            format.signature(),
                            Stream.concat(
                                            instances.values().stream(),
                                            narrow.isPresent() ? larger.values().stream() : Stream.empty())
                                    .toList());
        }
        return narrow.filter(rule -> counterexample(rule, instances).isEmpty())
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
        List<String> lines =
                new ArrayList<>(TableEvidence.describe(rule, format.signature().numbers()));
        lines.add(breakingInput
                .map(test -> "It is wrong for values that are larger than those of the inputs, as on "
                        + SearchLines.quoted(test) + ". Use it only if the problem has none.")
                .orElse(
                        survived == 0
                                ? "There was no new input to search for a counterexample."
                                : "A search of " + Text.count(survived, "new input") + " found no counterexample."));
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
        return new ArrayFormulaFile(format, instances, bruteForce.isMultiTest()).text(file, rule);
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
                                        "The inputs were guessed from the tests, and the problem may allow others. A --generator can make those.")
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

    /** Of more tests than so many, it takes some of each size. */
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
                format.read(test, answer)
                        .orElseThrow(() -> new NoVerdictException(
                                "one input is laid out in another way than the first ones", test))));
        return read;
    }
}
