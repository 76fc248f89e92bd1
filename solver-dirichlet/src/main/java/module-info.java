/** Codeforces 39E, "What Has Dirichlet Got to Do with That?". */
module dev.solverkit.dirichlet {
    requires transitive dev.solverkit.api;
    requires transitive dev.solverkit.games;
    requires static org.jspecify;

    exports dev.solverkit.dirichlet;

    // The engine reads the fields of positions.
    opens dev.solverkit.dirichlet to
            dev.solverkit.games;

    provides dev.solverkit.api.Solver with
            dev.solverkit.dirichlet.DirichletSolver;
}
