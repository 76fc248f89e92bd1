package dev.solverkit.core.validation;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The input of an existing test, as {@link InputText} holds it. */
public record TestInput(TestCase test, String text) {
    private static final int MAX_CASES = 2000;
    private static final int MAX_SMALL = 60;
    private static final int SMALL_BYTES = 64 << 10;
    private static final int TOTAL_BYTES = 512 << 10;
    private static final int LARGE_BYTES = 8 << 20;

    private record Sized(TestCase test, int bytes) {}

    /**
     * Reads the small inputs, the smallest first. Optionally adds the largest input of up to 8 MB. If no input is
     * small, returns the smallest one.
     */
    static List<TestInput> read(List<TestCase> cases, boolean withLargest, Path spare) throws IOException {
        List<Sized> chosen = new ArrayList<>();
        int total = 0;
        for (Sized next : bySize(cases, SMALL_BYTES)) {
            total += next.bytes();
            if (chosen.size() < MAX_SMALL && total <= TOTAL_BYTES) {
                chosen.add(next);
            }
        }
        if (withLargest || chosen.isEmpty()) {
            bySize(cases, LARGE_BYTES).stream()
                    .reduce((smaller, larger) -> withLargest ? larger : smaller)
                    .filter(largest -> !chosen.contains(largest))
                    .ifPresent(chosen::add);
        }
        List<TestInput> inputs = new ArrayList<>();
        for (Sized next : chosen) {
            try {
                inputs.add(new TestInput(
                        next.test(),
                        InputText.decode(next.test().input().load(spare).readAll())));
            } catch (IOException e) {
                throw new UsageException(
                        "cannot read the input of " + next.test().name(), e);
            }
        }
        return inputs;
    }

    private static List<Sized> bySize(List<TestCase> cases, int most) {
        List<Sized> sized = new ArrayList<>();
        for (TestCase test : cases.subList(0, Math.min(MAX_CASES, cases.size()))) {
            try (InputStream in = test.input().source().open()) {
                sized.add(new Sized(test, in.readNBytes(most + 1).length));
            } catch (IOException e) {
                // The file belongs to no case. Reporting that is left to 'test'.
            }
        }
        return sized.stream()
                .filter(next -> next.bytes() > 0 && next.bytes() <= most)
                .sorted(Comparator.comparingInt(Sized::bytes))
                .toList();
    }
}
