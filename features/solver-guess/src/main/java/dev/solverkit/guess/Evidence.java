package dev.solverkit.guess;

import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The answers of a brute force, and what depends on where their inputs come from. */
interface Evidence {
    Guess guess(Guesser guesser) throws IOException;

    /** Returns what is to be said about a rule, after the rule itself. */
    List<String> describe(Conjecture rule);

    /** Returns the source of a solver that reads such inputs. */
    String solver(Path file, Conjecture rule) throws IOException;

    /** Returns the options that give so many times the inputs. */
    String more(double factor);

    /** Returns what else may help if there is no rule. */
    List<String> advice();

    /** Returns the options with which {@code stress} gets such inputs. */
    List<String> stressOptions();
}
