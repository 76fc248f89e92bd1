package dev.solverkit.core.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Log;
import dev.solverkit.core.Text;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The files of a solution's last failed cases, in the cache. Each run of a source replaces the files of its previous
 * run. Safe for threads.
 */
public final class KeptFailures {
    private static final int MAX_CASES = 16;

    private static final String FIRST_FAILURE = "first-failure";

    private final Store store;
    private final String entry;
    private final Set<String> kept = new HashSet<>();
    private long bytes;

    private KeptFailures(Store store, String entry) {
        this.store = store;
        this.entry = entry;
    }

    /** Returns none if there is no cache. */
    public static Optional<KeptFailures> of(Subject subject, Toolchain toolchain) {
        String key = subject.name() + "\0"
                + subject.program().place().orElse(Path.of("")).toAbsolutePath();
        return toolchain
                .cache()
                .map(cache -> new KeptFailures(CachePart.FAILURES.in(cache), Fingerprint.quick(key.getBytes(UTF_8))));
    }

    public Path folder() throws IOException {
        return store.openFolder(entry);
    }

    /** Returns where the input of a case is, if it has been kept. */
    public Path input(String name) {
        return file(name, ".in");
    }

    /** Deletes the files of the last run. Returns the first failed case of the last run that finished. */
    Optional<String> clear() {
        Path note = store.use(entry).resolve(FIRST_FAILURE);
        try {
            for (Path file : Folders.listIfReadable(note.resolveSibling(""))) {
                if (!file.equals(note)) {
                    Folders.delete(file);
                }
            }
            return Files.exists(note) ? Optional.of(Files.readString(note)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Remembers the first failed case for the next run, or deletes the entry if no case has failed. */
    void noteFirstFailure(Optional<String> name) {
        try {
            if (name.isEmpty()) {
                Folders.delete(store.use(entry));
            } else {
                Files.writeString(folder().resolve(FIRST_FAILURE), name.get());
            }
        } catch (IOException e) {
            Log.fallback(KeptFailures.class, "a cache that cannot be written", "none");
        }
    }

    /** Returns the files of the input, the output and the answer, or nothing if there is no room for them. */
    synchronized List<Path> keep(String name, Content input, Content output, Content answer) {
        long size = input.size() + output.size() + answer.size();
        if (!kept.contains(name) && (kept.size() == MAX_CASES || bytes + size > store.maxBytes())) {
            return List.of();
        }
        bytes += kept.add(name) ? size : 0;
        List<Path> files = List.of(input(name), file(name, ".out"), file(name, ".ans"));
        List<Content> contents = List.of(input, output, answer);
        try {
            folder();
            for (int index = 0; index < files.size(); index++) {
                Files.deleteIfExists(files.get(index));
                contents.get(index).copyTo(files.get(index));
            }
            return files;
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Unless a case's name is a plain word, its file gets a hash too, so that two names cannot give the same file. */
    private Path file(String name, String ending) {
        String plain = name.replaceAll("\\W+", "_");
        return store.folder()
                .resolve(entry)
                .resolve((plain.equals(name) && name.length() < 40
                                ? name
                                : Text.clip(plain, 30) + "-" + Integer.toHexString(name.hashCode()))
                        + ending);
    }
}
