package dev.solverkit.packages.audit;

import dev.solverkit.core.Supported;
import java.util.List;

/**
 * A package has been read, and is about to be checked.
 *
 * @param trusted the jury's programs that will run, in addition to the submissions
 */
@Supported
public record AuditStarted(
        String name,
        String format,
        List<String> cases,
        List<String> submissions,
        boolean isScored,
        List<String> trusted,
        boolean isConfined) {}
