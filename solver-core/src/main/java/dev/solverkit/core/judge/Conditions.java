package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.core.problem.Rules;

/**
 * The rules in force.
 *
 * @param timeIsCpu false if this system gives only wall time
 * @param memoryIsMeasured false if this system cannot hold the subject to the memory limit
 * @param comparison how outputs are checked, in words
 */
public record Conditions(Rules rules, boolean timeIsCpu, boolean memoryIsMeasured, String comparison) {
    public Limits limits() {
        return rules.limitsInForce();
    }
}
