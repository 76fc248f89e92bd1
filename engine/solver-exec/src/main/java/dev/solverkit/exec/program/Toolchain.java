package dev.solverkit.exec.program;

import dev.solverkit.core.Advisor;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What programs are built and run with: the platform, the languages and the cache folder. Thread-safe. */
public final class Toolchain {
    private final Platform platform;
    private final Optional<Path> cache;
    private final Advisor advisor;
    private final Consumer<Languages> additions;
    private @Nullable Languages languages;
    private volatile boolean worksAhead;

    /** The consumer adds the languages of extensions. It is called only when a language is first needed. */
    public Toolchain(Platform platform, Optional<Path> cache, Advisor advisor, Consumer<Languages> additions) {
        this.advisor = advisor;
        this.platform = platform;
        this.cache = cache;
        this.additions = additions;
    }

    /** Returns a toolchain with the user's own cache and languages. */
    public static Toolchain on(Platform platform) {
        return new Toolchain(platform, Folders.cache(), Advisor.SILENT, languages -> {});
    }

    public Platform platform() {
        return platform;
    }

    /**
     * Lets builds start background work for later runs, such as precompiling a header. That process may outlive this
     * JVM, so it is off for libraries.
     */
    public void allowWorkAhead() {
        worksAhead = true;
    }

    public boolean worksAhead() {
        return worksAhead;
    }

    public Optional<Path> cache() {
        return cache;
    }

    /** Returns the advisor for the advice in reports. */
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
