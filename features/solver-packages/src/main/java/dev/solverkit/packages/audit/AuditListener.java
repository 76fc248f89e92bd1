package dev.solverkit.packages.audit;

/** Follows an audit as it goes. It is called from any thread, but from one at a time. */
public interface AuditListener {
    default void started(AuditStarted started) {}

    /** A submission is done. If the checker turns out to be at fault, the report may excuse it after all. */
    default void judged(AuditReport.Row row) {}

    /** This is the report if the audit is stopped now. */
    default void advanced(AuditReport soFar) {}

    /** So much of a package has been checked, from 0 to 1. */
    default void progressed(String name, double share) {}
}
