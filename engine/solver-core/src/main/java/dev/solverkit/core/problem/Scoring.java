package dev.solverkit.core.problem;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** How a package turns the results of cases into points. Each format has its own scoring. */
public interface Scoring {
    /**
     * The result of a case.
     *
     * @param points the points that a checker gave
     * @param share the fraction of the case's points, if a checker gave a fraction
     */
    record Mark(Verdict verdict, OptionalDouble points, OptionalDouble share) {}

    /**
     * The result of a group of cases.
     *
     * @param maximum infinite if there is none
     */
    @Supported
    record Score(String group, Verdict verdict, double points, double maximum) {}

    /** Runs a program of the package on a text, and returns what it prints. */
    interface Tools {
        String run(Program program, String input, List<String> arguments) throws IOException;
    }

    /**
     * Returns the points of a case, if the format gives points to single cases.
     *
     * @throws NoVerdictException if the checker's points are not legal for this case
     */
    OptionalDouble pointsOf(String testCase, Mark mark);

    /** Tells whether a case can still change a score, given the results of the cases that have run. */
    boolean matters(String testCase, Map<String, Mark> marks);

    /**
     * Tells whether the scoring also decides a solution's overall verdict. A solution may then be accepted although it
     * fails a case.
     */
    default boolean givesVerdict() {
        return false;
    }

    /** Tells whether a case belongs only to groups without points, as the examples of a problem do. */
    default boolean isUnscored(String testCase) {
        return false;
    }

    /** Returns the score of the whole, and then that of each group. A case without a mark earns nothing. */
    List<Score> total(Map<String, Mark> marks, Tools tools) throws IOException;
}
