/** DMOPC '17 Contest 2 P5, "Game". */
module dev.solverkit.stones {
    requires transitive dev.solverkit.api;
    requires transitive dev.solverkit.games;
    requires static org.jspecify;

    exports dev.solverkit.stones;

    // The engine reads the fields of positions.
    opens dev.solverkit.stones to
            dev.solverkit.games;

    provides dev.solverkit.api.Solver with
            dev.solverkit.stones.StonesSolver,
            dev.solverkit.stones.RecurrenceSolver,
            dev.solverkit.stones.SegmentTreeSolver;
}
