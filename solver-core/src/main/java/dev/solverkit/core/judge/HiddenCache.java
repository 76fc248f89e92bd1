package dev.solverkit.core.judge;

import dev.solverkit.exec.program.Toolchain;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The folders of the cache that hold answers, so that no solution may read them. */
public enum HiddenCache {
    FAILURES,
    RESULTS,
    TESTS;

    /** Returns none if there is no cache. */
    public Optional<Path> in(Toolchain toolchain) {
        return toolchain.cache().map(cache -> cache.resolve(name().toLowerCase(Locale.ROOT)));
    }
}
