package dev.solverkit.exec.process;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Enforces an {@link Access} on processes, if the platform can. One instance serves all the runs of a program. */
public final class Confinement implements Closeable {
    public static final Confinement NONE = new Confinement(Optional.empty());

    private static final List<Path> DEVICES = Stream.of("null", "zero", "full", "random", "urandom")
            .map(name -> Path.of("/dev", name))
            .toList();

    /** The C library keeps semaphores here and nowhere else, and Python's {@code multiprocessing} needs them. */
    private static final Path SHARED_MEMORY = Path.of("/dev/shm");

    private final Optional<Landlock> rules;

    private Confinement(Optional<Landlock> rules) {
        this.rules = rules;
    }

    /**
     * Creates the rules.
     *
     * @param maxSiblings how many entries to list in each folder that leads to a hidden file, which bounds the cost
     */
    public static Confinement of(Platform platform, Access access, int maxSiblings) throws IOException {
        if (!platform.confines()) {
            return NONE;
        }
        boolean worksInSharedMemory = Stream.of(
                        access.hidden(), List.of(Path.of("").toAbsolutePath()))
                .flatMap(Collection::stream)
                .anyMatch(path -> path.startsWith(SHARED_MEMORY));
        List<Path> writable = Stream.of(
                        access.writable(),
                        platform.allowedWrites(),
                        DEVICES,
                        worksInSharedMemory ? List.<Path>of() : List.of(SHARED_MEMORY))
                .flatMap(List::stream)
                .toList();
        return new Confinement(Optional.of(new Landlock(
                writable, ReadablePaths.around(access.hidden(), access.needed(), maxSiblings), access.online())));
    }

    /** Runs a call that starts a process, and returns its result: 0 or an error number. */
    int start(IntSupplier spawn) {
        return rules.map(landlock -> landlock.within(spawn)).orElseGet(spawn::getAsInt);
    }

    @Override
    public void close() {
        rules.ifPresent(Landlock::close);
    }
}
