package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.process.Running;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Keeps builds, each as one zip that also lists what its inputs held. A zip is moved into place whole and unpacked for
 * use, so two runs at once cannot disturb each other. A cache that cannot be read or written only costs time.
 */
final class BuildCache {
    static final long MAX_BYTES = 256 * Limits.MEGABYTE;

    private static final String INPUTS = "inputs";
    private static final String OUT = "out/";

    private final Optional<Path> folder;
    private final long maxBytes;

    BuildCache(Optional<Path> folder, long maxBytes) {
        this.folder = folder;
        this.maxBytes = maxBytes;
    }

    /** Fills an empty folder with the build for a key, if none of its inputs has changed. */
    boolean restore(String key, SourceTree sources, Path out) throws IOException {
        if (folder.isEmpty()) {
            return false;
        }
        Path file = folder.get().resolve(nameOf(key));
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (!isCurrent(zip, key, sources)) {
                return false;
            }
            Running.whileNoneStarts(() -> unpack(zip, out));
            file.toFile().setLastModified(System.currentTimeMillis());
            return true;
        } catch (IOException e) {
            Folders.empty(out);
            return false;
        }
    }

    /** Keeps a build, unless an input was saved after it started: the compiler may have read the older text. */
    void store(String key, SourceTree sources, Set<Path> inputs, Instant start, Path out) {
        try {
            Properties listing = new Properties();
            listing.setProperty("", key);
            for (Path input : inputs) {
                Path name = input.startsWith(sources.root())
                        ? Path.of(".").resolve(sources.root().relativize(input))
                        : input;
                listing.setProperty(name.toString(), fingerprint(input, sources.language()));
                Instant saved = Files.isRegularFile(input)
                        ? Files.getLastModifiedTime(input).toInstant()
                        : Instant.EPOCH;
                if (!saved.isBefore(start) && !saved.isAfter(Instant.now())) {
                    return;
                }
            }
            if (folder.isPresent()) {
                write(Folders.createPrivate(folder.get()), nameOf(key), listing, out);
            }
        } catch (IOException e) {
            // The next run compiles again.
        }
    }

    private static boolean isCurrent(ZipFile zip, String key, SourceTree sources) throws IOException {
        ZipEntry entry = zip.getEntry(INPUTS);
        Properties listing = new Properties();
        listing.load(entry == null ? InputStream.nullInputStream() : zip.getInputStream(entry));
        if (!key.equals(listing.remove(""))) {
            return false;
        }
        for (String name : listing.stringPropertyNames()) {
            if (!fingerprint(sources.root().resolve(name), sources.language()).equals(listing.getProperty(name))) {
                return false;
            }
        }
        return true;
    }

    private static void unpack(ZipFile zip, Path out) throws IOException {
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (entry.getName().startsWith(OUT)) {
                Path file = out.resolve(entry.getName().substring(OUT.length()));
                Files.createDirectories(requireNonNull(file.getParent()));
                CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                Files.copy(in, file);
                if (in.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("damaged");
                }
                file.toFile().setExecutable(true);
            }
        }
    }

    private void write(Path cache, String name, Properties listing, Path out) throws IOException {
        Path unfinished = Files.createTempFile(cache, "new", ".tmp");
        try {
            try (ZipOutputStream zip =
                            new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(unfinished)));
                    Stream<Path> files = Files.walk(out)) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                zip.putNextEntry(new ZipEntry(INPUTS));
                listing.store(zip, null);
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    zip.putNextEntry(
                            new ZipEntry(OUT + out.relativize(file).toString().replace(File.separatorChar, '/')));
                    Files.copy(file, zip);
                }
            }
            Files.move(unfinished, cache.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
        evict(cache);
    }

    /** Keeps the builds that were used last. Each counts as at least a block of the disk. */
    private void evict(Path cache) throws IOException {
        Map<File, Long> used = new HashMap<>();
        Folders.list(cache)
                .forEach(file -> used.put(file.toFile(), file.toFile().lastModified()));
        long bytes = 0;
        for (Map.Entry<File, Long> build : used.entrySet().stream()
                .sorted(Map.Entry.<File, Long>comparingByValue().reversed())
                .toList()) {
            bytes += Math.max(4096, build.getKey().length());
            if (bytes > maxBytes) {
                Files.deleteIfExists(build.getKey().toPath());
            }
        }
    }

    private static String nameOf(String key) {
        return checksum(key.getBytes(UTF_8)) + ".zip";
    }

    /** Stands for what a file holds, or for the names of the sources in a folder. */
    private static String fingerprint(Path input, Language language) throws IOException {
        if (Files.isRegularFile(input)) {
            return checksum(Files.readAllBytes(input));
        }
        return "folder "
                + checksum(Folders.listIfReadable(input).stream()
                        .filter(language::isSibling)
                        .map(Path::getFileName)
                        .toList()
                        .toString()
                        .getBytes(UTF_8));
    }

    /** Two unrelated checksums make 64 bits. A JVM that has just started takes far longer over a digest of 400 headers. */
    private static String checksum(byte[] bytes) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes);
        second.update(bytes);
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
    }
}
