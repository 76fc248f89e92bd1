package dev.solverkit;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.LanguageDefinition;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Toolchain;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What all the jobs of one configuration share. Each part is made when it is first needed. The library and the command line both
 * build on it. It is not supported API.
 */
public final class Services implements AutoCloseable {
    /**
     * What a user can set for all jobs.
     *
     * @param plugins jars, sources and folders of them
     * @param libraries folders of sources that a Java source may use, or jars
     * @param allowedWrites what programs may change besides their own folder
     */
    public record Configuration(
            List<Path> plugins,
            List<Path> libraries,
            List<String> allowedWrites,
            Optional<Path> cache,
            Advisor advisor) {}

    private final Configuration configuration;
    private final Events events;
    private final Extensions extensions;
    private @Nullable Toolchain toolchain;
    private @Nullable Formats formats;

    public Services(Configuration configuration, Events events) {
        this.configuration = configuration;
        this.events = events;
        extensions = new Extensions(configuration.plugins(), events);
    }

    /** Returns those that a kit works with, for a module that adds a job. */
    public static Services of(SolverKit kit) {
        return kit.services;
    }

    /** Returns a kit that works with these, and leaves them open. */
    public SolverKit newKit() {
        return new SolverKit(this, () -> {});
    }

    public Configuration configuration() {
        return configuration;
    }

    public Events events() {
        return events;
    }

    public Extensions extensions() {
        return extensions;
    }

    public synchronized Toolchain toolchain() {
        if (toolchain == null) {
            toolchain = new Toolchain(
                    Platform.current().allowing(configuration.allowedWrites()),
                    configuration.cache(),
                    configuration.advisor(),
                    this::addLanguages);
        }
        return toolchain;
    }

    public synchronized Formats formats() {
        if (formats == null) {
            formats = new Formats(extensions);
        }
        return formats;
    }

    /** Loads the formats and the plugins' languages now, and not when they are first needed. */
    public void loadExtensions() {
        formats();
        if (extensions.hasDropped()) {
            toolchain().languages();
        }
    }

    public Solvers newSolvers() {
        return new Solvers(configuration.plugins(), configuration.libraries(), configuration.cache(), events);
    }

    @Override
    public void close() {
        extensions.close();
    }

    private void addLanguages(Languages languages) {
        extensions.offer(LanguageDefinition.class, provider -> {
            LanguageDefinition definition = provider.get();
            languages.add(definition);
            extensions.use("language", definition.id(), provider.type());
        });
    }
}
