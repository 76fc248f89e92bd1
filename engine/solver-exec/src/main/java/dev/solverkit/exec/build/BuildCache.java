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
 * Stores builds on disk, and finds them again while nothing that they depend on has changed.
 *
 * <p>Each key has a list of the files that its last build read. The build itself is a jar that is named after the key
 * and the contents of those files, so a stored jar never changes. A cache that cannot be read or written only costs
 * time.
 */
final class BuildCache {

    /** A stored build, and the names of its inputs with zero bytes between them. */
    private record Entry(Path jar, String list) {}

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

    /** Returns the jar for a key and the current contents of its inputs, if it is stored and undamaged. */
    Optional<Path> find(String key, Path root, Language language) {
        return lookUp(key, root, language).map(Entry::jar);
    }

    private Optional<Entry> lookUp(String key, Path root, Language language) {
        if (store.isEmpty()) {
            return Optional.empty();
        }
        try {
            String list = Files.readString(store.get().use(listName(key)));
            return store.get().find(jarName(key, list, root, language)).map(jar -> new Entry(jar, list));
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    /**
     * Unpacks the stored build into an empty folder, and returns its inputs. Returns none if there is no such build, or
     * if it read a file that is now hidden.
     */
    Optional<Set<Path>> restore(String key, SourceTree sources, Set<Path> hidden, Path out) throws IOException {
        Optional<Entry> build = lookUp(key, sources.root(), sources.language());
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
            Running.writeExecutables(() -> unpack(zip, out));
            return Optional.of(read);
        } catch (IOException e) {
            Folders.empty(out);
            return Optional.empty();
        }
    }

    /** Stores a build, unless an input was saved after the build started: the compiler may have read the older text. */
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
            Log.fallback(BuildCache.class, "a cache that cannot be written", "none");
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

    /** Returns a fingerprint of a file's contents, or of the names of the sources in a folder. */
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
