package dev.solverkit.api;

import java.io.PrintWriter;

/**
 * Answers one problem.
 *
 * <pre><code>
 * &#64;SolverInfo(id = "nim", title = "Nim")
 * public final class NimSolver implements Solver {
 *     &#64;Override
 *     public void solve(Input in, PrintWriter out) {
 *         long nimSum = 0;
 *         for (int left = in.nextInt("heap count", 1, 200_000); left &gt; 0; left--) {
 *             nimSum ^= in.nextLong("heap size", 0, Long.MAX_VALUE);
 *         }
 *         in.expectEnd();
 *         out.println(nimSum != 0 ? "first" : "second");
 *     }
 * }
 * </code></pre>
 *
 * <p>The class is public, has a public constructor without arguments, carries {@link SolverInfo}, and is a source file or is
 * named in its jar's {@code META-INF/services/dev.solverkit.api.Solver}. Its examples are its {@link Example}s, and the
 * files {@code examples/ID/NAME.in} and {@code NAME.out} in the jar or beside the source.
 *
 * <p>It may also be {@link Verifiable}, a {@link Checker}, {@link Explainable} or {@link Playable}.
 */
public interface Solver {
    /**
     * Reads one input and prints its answer. It must keep no state between calls, as one class may get many.
     *
     * <p>It runs on a 256 MB stack in the US locale. {@code System.in} is empty, and {@code System.out} is for
     * debugging: only {@code out} holds the answer. There is no need to flush {@code out}, and no harm in closing it.
     * Threads that it starts are waited for, unless they are daemons, and an exception in any of them is a crash.
     *
     * @throws InputException if the input is not legal
     * @throws TooLargeException if the input is legal but beyond this method
     */
    void solve(Input in, PrintWriter out);
}
