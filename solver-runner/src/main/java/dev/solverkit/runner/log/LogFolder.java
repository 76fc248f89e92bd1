package dev.solverkit.runner.log;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.exec.data.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The folder of daily logs. Old logs are removed here, because Logback's own clean-up misses files in a short-lived
 * process.
 */
final class LogFolder {
    private static final int DAYS_KEPT = 14;

    private LogFolder() {}

    /** Removes old logs and returns the file for today, in UTC, or none if there is no place for it. */
    static Optional<Path> today() {
        LocalDate today = LocalDate.ofEpochDay(TimeUnit.MILLISECONDS.toDays(System.currentTimeMillis()));
        try {
            Optional<Path> state = Folders.state();
            if (state.isEmpty()) {
                return Optional.empty();
            }
            Path folder = Folders.createPrivate(state.get());
            String oldestKept = name(today.minusDays(DAYS_KEPT));
            for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
                if (file.getName().compareTo(oldestKept) < 0
                        && file.getName().matches("solver-\\d{4}-\\d\\d-\\d\\d\\.jsonl")) {
                    file.delete();
                }
            }
            return Optional.of(folder.resolve(name(today)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String name(LocalDate day) {
        return "solver-" + day + ".jsonl";
    }
}
