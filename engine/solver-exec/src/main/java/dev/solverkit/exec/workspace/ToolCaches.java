package dev.solverkit.exec.workspace;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folders in which compilers keep their own caches. Some, such as Go's, do not start unless they can write there. */
public final class ToolCaches {
    private static final String HOME_VARIABLE = "XDG_CACHE_HOME";
    private static final String OWN = "solverkit";

    private ToolCaches() {}

    /** Returns the caches of the known tools, for a script or a command that may call one. */
    public static List<Path> known(Platform platform) {
        List<Path> folders = new ArrayList<>();
        for (List<String> tool : List.of(
                List.of("go", "GOCACHE", "go-build"),
                List.of("ccache", "CCACHE_DIR", "ccache"),
                List.of("zig", "ZIG_GLOBAL_CACHE_DIR", "zig"))) {
            if (platform.confines() && platform.find(tool.get(0)).isPresent()) {
                folder(platform, tool.get(1))
                        .or(() -> cacheHome(platform).map(cache -> cache.resolve(tool.get(2))))
                        .filter(ToolCaches::make)
                        .ifPresent(folders::add);
            }
        }
        folder(platform, "HOME").ifPresent(home -> folders.add(home.resolve(".ccache")));
        return folders;
    }

    /**
     * Returns the known caches, the user's other caches and Go's modules, for a compiler that the user has chosen.
     *
     * @param mayReadAnswers whether the compiler may read SolverKit's cache. If not, it can create no folder beside that cache
     */
    public static List<Path> all(Platform platform, boolean mayReadAnswers) throws IOException {
        List<Path> folders = known(platform);
        for (Path home : cacheHome(platform).stream().toList()) {
            folders.addAll(
                    mayReadAnswers || !Files.exists(home.resolve(OWN))
                            ? List.of(home)
                            : Folders.listIfReadable(home).stream()
                                    .filter(cache -> !cache.endsWith(OWN) && !Files.isSymbolicLink(cache))
                                    .toList());
        }
        folder(platform, "GOMODCACHE")
                .or(() -> folder(platform, "GOPATH")
                        .or(() -> folder(platform, "HOME").map(home -> home.resolve("go")))
                        .map(go -> go.resolve("pkg")))
                .ifPresent(folders::add);
        return folders;
    }

    /** Returns a platform on which tools keep their caches in another folder. */
    public static Platform withHome(Platform platform, Path home) {
        Map<String, String> variables = new HashMap<>(platform.environment());
        variables.put(HOME_VARIABLE, home.toString());
        return platform.with(variables);
    }

    /** Creates an empty cache for each one that another home has and the user's lacks. Tells whether it has created any. */
    public static boolean createLike(Path otherHome, Platform platform) throws IOException {
        boolean hasCreated = false;
        for (Path wanted : Folders.list(otherHome)) {
            hasCreated |= cacheHome(platform)
                    .map(home -> home.resolve(otherHome.relativize(wanted)))
                    .filter(cache -> Files.isDirectory(wanted) && !Files.exists(cache) && make(cache))
                    .isPresent();
        }
        return hasCreated;
    }

    /** Creates a cache folder, which the confined tool could not do itself. */
    private static boolean make(Path cache) {
        try {
            Folders.createPrivate(cache);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static Optional<Path> cacheHome(Platform platform) {
        return folder(platform, HOME_VARIABLE).or(() -> folder(platform, "HOME").map(home -> home.resolve(".cache")));
    }

    private static Optional<Path> folder(Platform platform, String variable) {
        return Optional.of(new File(platform.variable(variable)))
                .filter(File::isAbsolute)
                .map(File::toPath);
    }
}
