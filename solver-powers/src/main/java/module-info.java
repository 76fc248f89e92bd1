/** Codeforces 317D, "Game with Powers". */
module dev.solverkit.powers {
    requires transitive dev.solverkit.api;
    requires transitive dev.solverkit.games;
    requires static org.jspecify;

    exports dev.solverkit.powers;

    // The engine reads the fields of positions.
    opens dev.solverkit.powers to
            dev.solverkit.games;

    provides dev.solverkit.api.Solver with
            dev.solverkit.powers.PowersSolver,
            dev.solverkit.powers.SieveSolver;
}
