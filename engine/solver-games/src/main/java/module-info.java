/**
 * Solves a two-player game from its rules.
 *
 * <p>The engine reads the fields of a position that is a record, to pack it and to compare its arrays by their elements.
 * A module therefore opens the package of its positions: {@code opens my.game to dev.solverkit.games}.
 */
module dev.solverkit.games {
    requires transitive dev.solverkit.api;
    requires static org.jspecify;

    exports dev.solverkit.games;
    exports dev.solverkit.games.heap;
}
