package dev.solverkit.packages.audit;

/** Receives the progress of an audit. Any thread may call it, but only one at a time. */
public interface AuditListener {
    default void started(AuditStarted started) {}

    /** A submission has been judged. The final report may still excuse it, if the checker turns out to be at fault. */
    default void judged(AuditReport.Row row) {}

    /** Gives the report to show if the audit is stopped now. */
    default void advanced(AuditReport soFar) {}

    /** Gives the share of the package that has been checked, from 0 to 1. */
    default void progressed(String name, double share) {}
}
