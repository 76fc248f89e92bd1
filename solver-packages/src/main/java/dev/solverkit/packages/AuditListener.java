package dev.solverkit.packages;

/** Follows an audit as it goes. */
public interface AuditListener {
    void started(AuditStarted started);

    /** So much of a package has been checked, from 0 to 1. It may be called from any thread. */
    void progressed(String name, double share);
}
