package dev.solverkit.runner.resolve;

import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.core.UsageException;
import jakarta.inject.Inject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a run looks for plugins: in the distribution, at each {@code --plugins}, and in {@code SOLVER_PLUGINS}. */
public final class PluginPaths {
    private final GlobalOptions options;

    @Inject
    public PluginPaths(GlobalOptions options) {
        this.options = options;
    }

    /** Returns the jars and folders with plugins, without the paths that {@link #requireAll} refuses. */
    public List<Path> all() {
        List<Path> plugins = new ArrayList<>(shipped().stream().toList());
        options.plugins().stream().filter(PluginPaths::exists).forEach(plugins::add);
        plugins.addAll(fromEnvironment());
        return plugins;
    }

    /** Throws a {@link UsageException} if an option names a place that is not there. */
    public void requireAll() {
        for (Path given : options.plugins()) {
            if (!exists(given)) {
                throw new UsageException("--plugins must be a jar or a folder, but \"" + given + "\" does not exist");
            }
        }
        for (Path library : options.libraries()) {
            if (!Files.isDirectory(library)
                    && !(Files.exists(library) && library.toString().endsWith(".jar"))) {
                throw new UsageException(
                        "--lib must be a folder of sources or headers, or a jar, but \"" + library + "\" is not");
            }
        }
    }

    /** Returns the best place for a new jar: a folder of the user's own, or else the distribution's. */
    public Path dropFolder() {
        return fromEnvironment().stream()
                .filter(Files::isDirectory)
                .findFirst()
                .or(PluginPaths::shipped)
                .orElse(Path.of("plugins"));
    }

    /** An empty path would mean the working directory, which nobody asked for. */
    private static boolean exists(Path place) {
        return !place.toString().isEmpty() && Files.exists(place);
    }

    private static Optional<Path> shipped() {
        return Home.folder().map(home -> home.resolve("plugins")).filter(Files::isDirectory);
    }

    private static List<Path> fromEnvironment() {
        return Stream.of(System.getenv().getOrDefault("SOLVER_PLUGINS", "").split(File.pathSeparator))
                .filter(entry -> !entry.isBlank())
                .map(Path::of)
                .toList();
    }
}
