package dev.solverkit.packages;

import dev.solverkit.core.Event;
import java.util.List;

/**
 * A package has been read, and is about to be checked.
 *
 * @param trusted the programs of its jury, which run with the user's rights, as its submissions do
 */
public record AuditStarted(String name, String format, int cases, int submissions, List<String> trusted)
        implements Event {}
