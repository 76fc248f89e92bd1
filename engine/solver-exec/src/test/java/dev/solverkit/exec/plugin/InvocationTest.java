package dev.solverkit.exec.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** An invocation takes over the JVM's standard streams, and takes every new thread for its solver's. */
@Isolated
class InvocationTest {
    public static final class Silent implements Solver {
        @Override
        public void solve(Input in, PrintWriter out) {}
    }

    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;
    private Invocation invocation;

    @AfterEach
    void giveTheStreamsBack() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    @Test
    void threadsAreWaitedForButAnIdlePoolIsNot() {
        AtomicInteger done = new AtomicInteger();
        Runnable slow = () -> {
            LockSupport.parkNanos(50_000_000);
            done.incrementAndGet();
        };
        ExecutorService pool = Executors.newSingleThreadExecutor();

        Invocation.Ending ending = call(solver -> {
            new Thread(() -> new Thread(slow).start()).start();
            pool.execute(slow);
            pool.execute(slow);
        });

        assertThat(ending).isEqualTo(Invocation.Ending.RETURNED);
        assertThat(done).hasValue(3);
        pool.shutdown();
    }

    @Test
    void anExceptionOnAnyThreadEndsTheCall() {
        assertThat(call(solver -> new Thread(() -> Input.of("").nextInt()).start()))
                .isInstanceOf(Invocation.Ending.Refused.class);
        assertThat(call(solver -> new Thread(() -> List.of().get(0).notify()).start()))
                .isInstanceOf(Invocation.Ending.Crashed.class);
        assertThat(invocation.hint()).isEmpty();
        assertThat(call(solver -> System.out.print(1))).isEqualTo(Invocation.Ending.RETURNED);
        assertThat(invocation.hint().orElseThrow()).contains("System.out");
    }

    private Invocation.Ending call(Invocation.Work work) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            invocation = new Invocation(OutputStream.nullOutputStream());
                            return invocation.call(Silent.class, work);
                        },
                        task -> Invocation.startThread(task, 0))
                .join();
    }
}
