/** What a solver compiles against. */
module dev.solverkit.api {
    requires static org.jspecify;

    exports dev.solverkit.api;
}
