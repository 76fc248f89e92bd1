package dev.solverkit.core.problem;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** How a package turns the results of cases into points. Each format has its own. */
public interface Scoring {
    /**
     * What became of a case.
     *
     * @param points those that a checker gave
     * @param share of the case's worth, if a checker gave that instead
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
     * Returns the points of a case, if cases like it have any.
     *
     * @throws NoVerdictException if what the checker gave is not legal for this case
     */
    OptionalDouble pointsOf(String testCase, Mark mark);

    /** Tells whether a case can still change a score, given some that have run. */
    boolean matters(String testCase, Map<String, Mark> marks);

    /** Tells whether the verdict of the whole is a solution's own, which may then be accepted though a case is not. */
    default boolean givesVerdict() {
        return false;
    }

    /** Returns the score of the whole, and then that of each group. A case without a mark earns nothing. */
    List<Score> total(Map<String, Mark> marks, Tools tools) throws IOException;
}
