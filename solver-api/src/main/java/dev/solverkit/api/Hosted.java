package dev.solverkit.api;

import java.util.HashMap;
import java.util.Map;

/**
 * A solver that uses the services of the program that runs it. An online judge has no host, so it must also work
 * without one.
 */
public interface Hosted extends Solver {
    /** Receives the host. It is called before the input is read. */
    void attach(Host host);

    /** The program that runs a solver, such as {@code solver table}. */
    interface Host {
        /** A host that caches nothing and shows nothing. */
        Host NONE = new Host() {};

        /**
         * Returns a cache for work that later inputs can reuse, such as the next cells of a table. Call this after
         * reading the input. The cache holds only entries that were stored while the solver's fields, and all static
         * fields of its plugin, had the values that they have now.
         */
        default Map<Object, Object> memo() {
            return new HashMap<>();
        }

        /** Shows the progress of a long search. */
        default void progress(String status) {}
    }
}
