/** Finds a simple rule that gives a table of answers. It has no supported API. */
module dev.solverkit.patterns {
    requires static org.jspecify;

    exports dev.solverkit.patterns;
    exports dev.solverkit.patterns.arrays;
    exports dev.solverkit.patterns.code;
    exports dev.solverkit.patterns.rule;
}
