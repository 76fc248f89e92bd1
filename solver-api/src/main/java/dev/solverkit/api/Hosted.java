package dev.solverkit.api;

import java.util.HashMap;
import java.util.Map;

/** A solver that uses what its host offers. On a judge there is no host, so it must work without one. */
public interface Hosted extends Solver {
    /** Is called before the input is read. */
    void attach(Host host);

    /** What runs a solver for a person. */
    interface Host {
        /** Keeps nothing, and shows nothing. */
        Host NONE = new Host() {};

        /**
         * Returns a place to keep work for later inputs, as of a table. Ask for it once the input has been read. It holds
         * only what was put there when the solver's fields, and all static fields of its plugin, were as they are now.
         */
        default Map<Object, Object> memo() {
            return new HashMap<>();
        }

        /** Shows how far a long search has come. */
        default void progress(String status) {}
    }
}
