package dev.solverkit.exec.program;

import dev.solverkit.core.Advisor;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What programs are built and run with: a system, the languages, and a place for what can be made again. It is safe for threads. */
public final class Toolchain {
    private final Platform platform;
    private final Optional<Path> cache;
    private final Advisor advisor;
    private final Consumer<Languages> additions;
    private @Nullable Languages languages;
    private volatile boolean worksAhead;

    /** Takes what adds further languages. A run that builds no source never calls it. */
    public Toolchain(Platform platform, Optional<Path> cache, Advisor advisor, Consumer<Languages> additions) {
        this.advisor = advisor;
        this.platform = platform;
        this.cache = cache;
        this.additions = additions;
    }

    /** Returns one with the user's own cache and languages. */
    public static Toolchain on(Platform platform) {
        return new Toolchain(platform, Folders.cache(), Advisor.SILENT, languages -> {});
    }

    public Platform platform() {
        return platform;
    }

    /** Lets builds start what speeds up later runs, in a process that may outlast this JVM. A library leaves none behind. */
    public void allowWorkAhead() {
        worksAhead = true;
    }

    public boolean worksAhead() {
        return worksAhead;
    }

    public Optional<Path> cache() {
        return cache;
    }

    /** Returns what words the advice in a report. */
    public Advisor advisor() {
        return advisor;
    }

    public synchronized Languages languages() {
        if (languages == null) {
            languages = new Languages(platform, additions);
        }
        return languages;
    }
}
