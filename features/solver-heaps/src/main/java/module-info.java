/** Octal games and subtraction games, on heaps of any size. */
module dev.solverkit.heaps {
    requires transitive dev.solverkit.api;
    requires transitive dev.solverkit.games;
    requires static org.jspecify;

    exports dev.solverkit.heaps;

    // The engine reads the fields of positions.
    opens dev.solverkit.heaps to
            dev.solverkit.games;

    provides dev.solverkit.api.Solver with
            dev.solverkit.heaps.OctalSolver,
            dev.solverkit.heaps.SubtractionSolver;
}
