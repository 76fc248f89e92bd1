package dev.solverkit.guess;

import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The answers of a brute force, with the steps and messages of {@code guess} that depend on where the inputs come from.
 */
interface AnswerSource {
    Guess guess(Guesser guesser) throws IOException;

    /** Returns the lines to print after a rule. */
    List<String> describe(Conjecture rule);

    /** Returns the Java source of a solver that answers by the rule. */
    String solver(Path file, Conjecture rule) throws IOException;

    /** Returns what the user can try to get {@code factor} times as many inputs, such as {@code --count 6000}. */
    String more(double factor);

    /** Returns further hints for when no rule is found. */
    List<String> advice();

    /** Returns the options that make {@code stress} use the same kind of inputs. */
    List<String> stressOptions();
}
