package dev.solverkit.exec.process;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/**
 * Starts the confined processes of one program, and owns their {@link Confinement}.
 *
 * <p>On Linux, it keeps the {@link WaitingShells} of the last run. While the same launch is repeated, each new set of
 * shells is twice as large as the last, so a program that runs once costs one fork.
 */
public final class Spawner implements Closeable {
    private final Confinement confinement;
    private Optional<WaitingShells> kept = Optional.empty();
    /** The shells that were last used up. They are closed, and only tell how many to start next. */
    private Optional<WaitingShells> usedUp = Optional.empty();

    private boolean isClosed;

    public Spawner(Confinement confinement) {
        this.confinement = confinement;
    }

    /** Returns shells for one run. The caller closes them, or hands them to {@link #keep}. */
    synchronized WaitingShells shellsFor(Launch launch) throws IOException {
        Optional<WaitingShells> same = kept.filter(shells -> shells.launch().equals(launch));
        if (same.isPresent()) {
            kept = Optional.empty();
            return same.get();
        }
        closeKept();
        int count = usedUp.filter(shells -> shells.launch().equals(launch))
                .map(shells -> Math.min(WaitingShells.MAX_COUNT, 2 * shells.count()))
                .orElse(1);
        usedUp = Optional.empty();
        return new WaitingShells(launch, count, confinement);
    }

    /** Takes back shells whose run has left nothing behind. */
    synchronized void keep(WaitingShells shells) {
        closeKept();
        if (isClosed || shells.isUsedUp()) {
            shells.close();
            usedUp = Optional.of(shells);
        } else {
            kept = Optional.of(shells);
        }
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        closeKept();
        confinement.close();
    }

    private void closeKept() {
        kept.ifPresent(WaitingShells::close);
        kept = Optional.empty();
    }
}
