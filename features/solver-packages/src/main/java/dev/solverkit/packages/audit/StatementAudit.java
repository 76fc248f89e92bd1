package dev.solverkit.packages.audit;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Documents;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.UpperBoundSearch;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Compares a package with the bounds that its statement gives. It warns of a test that breaks a bound, and of validators that accept an input
 * just beyond a bound. It uses only the bounds whose reading is certain.
 */
record StatementAudit(String statement, Shape bounds, List<TestCase> cases) {
    private static final Pattern FILE =
            Pattern.compile("(?:problem_)?statement/problem(?:\\.en)?\\.(?:tex|md)|statements/english/problem\\.tex");

    /** A larger test takes long to read, so it is read only if no validator is known to enforce the bounds. */
    private static final int SMALL_BYTES = 256 << 10;

    private static final int MAX_BYTES = 16 << 20;

    /** Returns none unless the package has a statement in English with a reading that fits its samples. */
    static Optional<StatementAudit> of(PackageFiles files, List<TestCase> cases, Documents documents) {
        Optional<String> file = files.below("").stream()
                .filter(FILE.asMatchPredicate())
                .filter(files::canRead)
                .findFirst();
        if (file.isEmpty()) {
            return Optional.empty();
        }
        List<TestCase> named =
                cases.stream().filter(test -> test.name().startsWith("sample/")).toList();
        Map<String, String> samples = new LinkedHashMap<>();
        (named.isEmpty() ? cases.subList(0, 1) : named)
                .forEach(test -> textOf(test, SMALL_BYTES).ifPresent(text -> samples.put(test.name(), text)));
        try {
            return documents
                    .read(file.get(), files.source(file.get()))
                    .flatMap(read -> read.inputs().apply(samples).certain())
                    .filter(Shape::hasStatedBounds)
                    .map(bounds -> new StatementAudit(file.get(), bounds, cases));
        } catch (UsageException e) {
            // A statement that is too large to read says nothing certain.
            return Optional.empty();
        }
    }

    List<Finding> run(List<PackageContents.Validator> validators, ValidatorRuns runs, ParallelMap pool)
            throws IOException {
        List<Finding> findings = new ArrayList<>(validators.isEmpty() ? List.of() : ofValidators(validators, runs));
        int maxBytes = validators.isEmpty() || !findings.isEmpty() ? MAX_BYTES : SMALL_BYTES;
        List<Optional<String>> broken =
                pool.map(cases, test -> textOf(test, maxBytes).flatMap(bounds::brokenBound));
        Map<String, List<String>> testsByBound = new LinkedHashMap<>();
        for (int index = 0; index < cases.size(); index++) {
            String name = cases.get(index).name();
            broken.get(index)
                    .ifPresent(bound -> testsByBound
                            .computeIfAbsent(bound, first -> new ArrayList<>())
                            .add(name));
        }
        testsByBound.forEach((bound, tests) -> findings.add(Finding.warning(
                statement,
                "it says " + bound + ", which " + Text.some(tests, 3) + (tests.size() == 1 ? " breaks" : " break"))));
        return findings;
    }

    /** The validators get the flags of the last case, whose group is usually the widest. */
    private List<Finding> ofValidators(List<PackageContents.Validator> validators, ValidatorRuns runs)
            throws IOException {
        Map<String, String> accepted = new LinkedHashMap<>();
        UpperBoundSearch.justBeyondStatedBounds(bounds)
                .forEach(input -> accepted.putIfAbsent(bounds.brokenBound(input).orElseThrow(), input));
        for (PackageContents.Validator validator : validators) {
            List<TestCase> probes = accepted.entrySet().stream()
                    .map(probe -> TestCase.of(probe.getKey(), probe.getValue(), ""))
                    .toList();
            if (probes.isEmpty()) {
                break;
            }
            List<String> flags =
                    validator.arguments().apply(cases.get(cases.size() - 1).name());
            ValidatorRuns.Rejections rejections = runs.ask(
                    new PackageContents.Validator(validator.program(), name -> flags, validator.valid()),
                    probes,
                    false);
            accepted.keySet()
                    .removeIf(bound -> rejections.failure().isPresent()
                            || rejections.byCase().containsKey(bound));
        }
        return accepted.entrySet().stream()
                .map(probe -> Finding.warning(
                        statement,
                        "it says " + probe.getKey() + ", but every input validator accepts "
                                + CounterexampleText.quoted(probe.getValue())))
                .toList();
    }

    /** Returns none for a larger input, and for one that cannot be read, which judging reports. */
    private static Optional<String> textOf(TestCase test, int maxBytes) {
        try (InputStream in = test.input().source().open()) {
            return Optional.of(in.readNBytes(maxBytes + 1))
                    .filter(bytes -> bytes.length <= maxBytes)
                    .map(Text::decode);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
