package dev.solverkit.packages.audit;

import dev.solverkit.core.Supported;

/** Follows an audit as it goes. */
@Supported
public interface AuditListener {
    default void started(AuditStarted started) {}

    /** So much of a package has been checked, from 0 to 1. It may be called from any thread. */
    default void progressed(String name, double share) {}
}
