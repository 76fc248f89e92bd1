package dev.solverkit.core.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.NoVerdictException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelMapTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 60).boxed().toList();

    /** Tasks take random times, so they finish out of order. */
    @Test
    void anyNumberOfThreadsGivesWhatALoopGives() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int[] nanos = random.ints(ITEMS.size(), 0, 100_000).toArray();
            Set<Integer> last = Set.copyOf(random.ints(2, 0, 90).boxed().toList());
            Set<Integer> failing = Set.copyOf(random.ints(2, 0, 90).boxed().toList());
            List<String> expected = new ArrayList<>();
            for (int item : ITEMS) {
                expected.add(failing.contains(item) ? "threw " + item : "gave " + item);
                if (failing.contains(item) || last.contains(item)) {
                    break;
                }
            }
            List<String> seen = new ArrayList<>();
            try (ParallelMap threads = new ParallelMap(1 + round % 5)) {
                threads.forEachInOrder(
                        ITEMS,
                        (thread, item) -> {
                            LockSupport.parkNanos(nanos[item]);
                            if (failing.contains(item)) {
                                throw new IOException("threw " + item);
                            }
                            return item;
                        },
                        last::contains,
                        item -> seen.add("gave " + item));
            } catch (IOException e) {
                seen.add(e.getMessage());
            }

            assertThat(seen).as("round %d", round).isEqualTo(expected);
        }
    }

    @Test
    void anExceptionOfTheConsumerEndsThePass() throws IOException {
        List<Integer> seen = new ArrayList<>();
        try (ParallelMap threads = new ParallelMap(3)) {
            assertThatThrownBy(() -> threads.forEachInOrder(ITEMS, (thread, item) -> item, item -> false, item -> {
                        seen.add(item);
                        if (item == 2) {
                            throw new IllegalStateException("lost");
                        }
                    }))
                    .hasMessage("lost");
            assertThat(threads.map(List.of(1, 2), item -> -item)).containsExactly(-1, -2);
        }
        assertThat(seen).containsExactly(0, 1, 2);
    }

    @Test
    void workersAreOpenedOnDemandAndAllAreClosed() throws IOException {
        List<Integer> closed = new ArrayList<>();
        try (Workers<Closeable> workers = new Workers<>(8, thread -> () -> closed.add(thread))) {
            workers.get(5);
            List<Workers.Attempt<Integer>> attempts = workers.attemptEach(
                    List.of(7),
                    (worker, item) -> {
                        throw new NoVerdictException("broken");
                    },
                    item -> false);

            assertThatThrownBy(attempts.get(0)::get).hasMessage("broken");
        }
        assertThat(closed).containsExactlyInAnyOrder(0, 5);
    }
}
