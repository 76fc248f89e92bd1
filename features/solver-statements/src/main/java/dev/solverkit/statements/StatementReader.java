package dev.solverkit.statements;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.DocumentReader;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.statements.input.InputReader;
import dev.solverkit.statements.markup.Sections;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads statements and editorials for the core. */
public final class StatementReader implements DocumentReader {
    /** A reading is checked against the tests once for each of its rules, so only this much of them is used. */
    private static final int MAX_TEST_BYTES = 100_000;

    @Override
    public Optional<Statement> statement(String name, String text) {
        return statement(name, Sections.of(name, text));
    }

    @Override
    public Optional<Statement> statementOfBlock(String name, String markdown, int line) {
        List<String> lines = markdown.lines().toList();
        // The solutions cut the text into parts, each of which may state a problem.
        NavigableMap<Integer, Sections> problems = new TreeMap<>();
        int from = 0;
        for (CodeBlock block : Editorial.codeBlocks(markdown)) {
            if (block.firstLine() == line || (block.isSolution() && block.firstLine() < line)) {
                Sections part = Sections.of(name, String.join("\n", lines.subList(from, block.firstLine() - 1)));
                if (!part.input().isEmpty()) {
                    problems.put(from, part);
                }
                from = block.lastLine();
            }
        }
        Sections whole = Sections.of(name, markdown);
        // If a solution comes before the first statement, it is not known to which side each statement belongs.
        if (!problems.containsKey(0) || (problems.size() == 1 && !whole.hasSeveralProblems())) {
            return statement(name, whole);
        }
        Sections last = problems.lastEntry().getValue();
        if (last.samples().isEmpty()) {
            throw new UsageException(
                    name + " states several problems, and the one before line " + line + " has no samples");
        }
        return statement(name, last);
    }

    private static Optional<Statement> statement(String name, Sections sections) {
        if (sections.hasSeveralProblems()) {
            throw new UsageException(name + " states several problems. Give each problem a file of its own");
        }
        Rules rules = JudgingRules.of(sections);
        // The samples of an interactive problem are dialogues.
        boolean isBatch = rules.protocol().equals(Protocol.BATCH);
        List<TestCase> cases = new ArrayList<>();
        Map<String, String> samples = new LinkedHashMap<>();
        for (Sections.Sample sample : isBatch ? sections.samples() : List.<Sections.Sample>of()) {
            String number = "sample-" + (cases.size() + 1);
            cases.add(TestCase.of(number, sample.input(), sample.output()));
            samples.put(number, sample.input());
        }
        Map<Map<String, String>, Statement.Inputs> readings = new ConcurrentHashMap<>();
        Function<Map<String, String>, Statement.Inputs> inputs = tests -> {
            Map<String, String> all = new LinkedHashMap<>(samples);
            // A test that repeats a sample would make its words look like the only ones.
            Set<String> seen = samples.values().stream().map(String::strip).collect(Collectors.toSet());
            int room = MAX_TEST_BYTES;
            for (Map.Entry<String, String> test : tests.entrySet()) {
                if (!seen.contains(test.getValue().strip()) && test.getValue().length() <= room) {
                    all.put(test.getKey(), test.getValue());
                    room -= test.getValue().length();
                }
            }
            return isBatch
                    ? readings.computeIfAbsent(all, first -> InputReader.read(name, sections, all))
                    : new Statement.Inputs(
                            Optional.empty(),
                            Optional.empty(),
                            List.of(name + " is interactive, so it does not describe the interactor's input"));
        };
        return Optional.of(new Statement(name, new Suite(cases, Set::of, () -> {}), rules, inputs))
                .filter(any -> !isBatch || !cases.isEmpty() || !sections.input().isEmpty());
    }

    @Override
    public List<CodeBlock> codeBlocks(String markdown) {
        return Editorial.codeBlocks(markdown);
    }
}
