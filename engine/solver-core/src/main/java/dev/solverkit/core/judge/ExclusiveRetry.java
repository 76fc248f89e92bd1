package dev.solverkit.core.judge;

import java.io.IOException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;

/** Lets cases run side by side, and runs a case again alone if the other cases may have caused its verdict. */
public final class ExclusiveRetry {
    public interface Attempt {
        CaseResult run() throws IOException;
    }

    /** A case normally holds the read lock. A case that is run again alone holds the write lock. */
    private final ReadWriteLock lock = new ReentrantReadWriteLock(true);

    public CaseResult grade(Attempt attempt, Predicate<CaseResult> isDoubtful) throws IOException {
        CaseResult result = run(attempt, lock.readLock());
        return isDoubtful.test(result) ? run(attempt, lock.writeLock()) : result;
    }

    private static CaseResult run(Attempt attempt, Lock lock) throws IOException {
        lock.lock();
        try {
            return attempt.run();
        } finally {
            lock.unlock();
        }
    }
}
