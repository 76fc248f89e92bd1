package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Log;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.SourceTree;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Keeps builds, each as one jar that is named after all that went into it, and so never changes. For each key, a list
 * names the inputs of the last build. A cache that cannot be read or written only costs time.
 */
final class BuildCache {

    /** A build, and the list of what it has read. */
    private record Kept(Path jar, String list) {}

    private final Optional<Store> store;

    BuildCache(Optional<Store> store) {
        this.store = store;
    }

    static BuildCache in(Optional<Path> cache) {
        return new BuildCache(cache.map(CachePart.BUILDS::in));
    }

    static void logLookup(Class<?> source, Language language, boolean isHit) {
        Log.debug(source, isHit ? "cache.hit" : "cache.missed", "language", language.id());
    }

    static void logBuild(Class<?> source, Language language, Instant start, boolean compiled) {
        long millis = Duration.between(start, Instant.now()).toMillis();
        Log.debug(
                source,
                "build.finished",
                "language",
                language.id(),
                "durationMillis",
                millis,
                "outcome",
                compiled ? "built" : "failed");
    }

    boolean exists() {
        return store.isPresent();
    }

    /** Returns the build for a key and for what its inputs hold now, if there is one and it is whole. */
    Optional<Path> find(String key, Path root, Language language) {
        return kept(key, root, language).map(Kept::jar);
    }

    private Optional<Kept> kept(String key, Path root, Language language) {
        if (store.isEmpty()) {
            return Optional.empty();
        }
        try {
            String list = Files.readString(store.get().use(listName(key)));
            return store.get().find(jarName(key, list, root, language)).map(jar -> new Kept(jar, list));
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Fills an empty folder with the build that {@link #find} finds. If there was one, it returns what that has read. A build that has read a hidden file is not used. */
    Optional<Set<Path>> restore(String key, SourceTree sources, Set<Path> hidden, Path out) throws IOException {
        Optional<Kept> build = kept(key, sources.root(), sources.language());
        if (build.isEmpty()) {
            return Optional.empty();
        }
        Set<Path> read = Stream.of(build.get().list().split("\0"))
                .map(sources.root()::resolve)
                .collect(toSet());
        if (read.stream().map(Folders::real).anyMatch(hidden::contains)) {
            return Optional.empty();
        }
        try (ZipFile zip = new ZipFile(build.get().jar().toFile())) {
            Running.whileNoneStarts(() -> unpack(zip, out));
            return Optional.of(read);
        } catch (IOException e) {
            Folders.empty(out);
            return Optional.empty();
        }
    }

    /** Keeps a build, unless an input was saved after it started: the compiler may have read the older text. */
    void store(String key, Path root, Language language, Set<Path> inputs, Instant start, Path out) {
        if (store.isEmpty()) {
            return;
        }
        String list = inputs.stream()
                .map(input ->
                        (input.startsWith(root) ? Path.of(".").resolve(root.relativize(input)) : input).toString())
                .sorted()
                .collect(joining("\0"));
        try {
            String name = jarName(key, list, root, language);
            for (Path input : inputs) {
                Instant saved = Files.isRegularFile(input)
                        ? Files.getLastModifiedTime(input).toInstant()
                        : Instant.EPOCH;
                if (!saved.isBefore(start) && !saved.isAfter(Instant.now())) {
                    return;
                }
            }
            store.get().put(name, file -> pack(out, file));
            store.get().put(listName(key), file -> Files.writeString(file, list));
            store.get().evict();
        } catch (IOException e) {
            Log.debug(BuildCache.class, "fallback", "from", "a cache that cannot be written", "to", "none");
        }
    }

    private static void pack(Path out, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
                Stream<Path> files = Files.walk(out)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(out.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
    }

    private static void unpack(ZipFile zip, Path out) throws IOException {
        for (ZipEntry entry : Collections.list(zip.entries())) {
            Path file = out.resolve(entry.getName());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.copy(zip.getInputStream(entry), file);
            file.toFile().setExecutable(true);
        }
    }

    private static String listName(String key) {
        return Fingerprint.quick(key.getBytes(UTF_8)) + ".inputs";
    }

    private static String jarName(String key, String list, Path root, Language language) throws IOException {
        StringBuilder all = new StringBuilder(key).append(list);
        for (String input : list.split("\0")) {
            all.append(fingerprint(root.resolve(input), language));
        }
        return Fingerprint.quick(all.toString().getBytes(UTF_8)) + ".jar";
    }

    /** Stands for what a file holds, or for the names of the sources in a folder. */
    private static String fingerprint(Path input, Language language) throws IOException {
        if (Files.isRegularFile(input)) {
            return Fingerprint.quick(Files.readAllBytes(input));
        }
        return Folders.listIfReadable(input).stream()
                .filter(language::isSibling)
                .map(Path::getFileName)
                .toList()
                .toString();
    }
}
