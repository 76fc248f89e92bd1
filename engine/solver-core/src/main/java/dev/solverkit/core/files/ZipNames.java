package dev.solverkit.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Names the entries of a zip as if it were unpacked, with its symbolic links followed. */
final class ZipNames {
    private static final int MAX_HOPS = 40;
    private static final int MAX_TARGET_BYTES = 4096;

    /** Takes each name, with the name of the entry that holds its bytes. A broken link has no entry. */
    interface Sink {
        void add(String name, Optional<String> entry);
    }

    private final NavigableMap<String, String> spellings = new TreeMap<>();
    private final Map<String, String> links = new HashMap<>();
    private final Sink sink;

    private ZipNames(Sink sink) {
        this.sink = sink;
    }

    static void list(ZipFile zip, Path file, Sink sink) throws IOException {
        BitSet isLink = linksIn(file);
        ZipNames names = new ZipNames(sink);
        int index = 0;
        for (Iterator<? extends ZipEntry> entries = zip.entries().asIterator(); entries.hasNext(); index++) {
            ZipEntry entry = entries.next();
            String plain = entry.getName().replace('\\', '/').replaceFirst("^(\\.?/)+", "");
            String name = plain.equals(entry.getName()) ? entry.getName() : plain;
            if (isLink.get(index)) {
                names.links.put(name, new String(zip.getInputStream(entry).readNBytes(MAX_TARGET_BYTES), UTF_8));
            } else if (!name.isEmpty() && !name.endsWith("/")) {
                sink.add(name, Optional.of(entry.getName()));
            }
            if (!isLink.isEmpty() && !name.isEmpty() && !name.endsWith("/")) {
                names.spellings.put(name, entry.getName());
            }
        }
        for (String link : names.links.keySet()) {
            names.follow(link, link, List.of());
        }
    }

    /**
     * Returns the indexes of the entries that are links. The JDK's zip reader, which is faster and survives an
     * interrupt, does not show links.
     */
    private static BitSet linksIn(Path file) throws IOException {
        BitSet links = new BitSet();
        try (var zip = org.apache.commons.compress.archivers.zip.ZipFile.builder()
                .setPath(file)
                .setIgnoreLocalFileHeader(true)
                .get()) {
            int index = 0;
            for (var entries = zip.getEntries(); entries.hasMoreElements(); index++) {
                links.set(index, entries.nextElement().isUnixSymlink());
            }
        }
        return links;
    }

    /**
     * Adds the files that a link leads to, under a name. A link back to a folder on its own path is skipped, since it
     * would add nothing new.
     */
    private void follow(String name, String link, List<String> through) {
        Optional<String> target = resolve(link);
        String folder = target.map(path -> path.isEmpty() ? "" : path + "/").orElse("/");
        Map<String, String> inside = spellings.subMap(folder, folder + Character.MAX_VALUE);
        if (target.isPresent() && spellings.containsKey(target.get())) {
            sink.add(name, target.map(spellings::get));
        } else if (inside.isEmpty() || through.size() > MAX_HOPS) {
            sink.add(name, Optional.empty());
        } else if (!link.startsWith(folder) && through.stream().noneMatch(earlier -> earlier.startsWith(folder))) {
            List<String> further =
                    Stream.concat(through.stream(), Stream.of(link)).toList();
            inside.forEach((inner, spelling) -> {
                String alias = name + "/" + inner.substring(folder.length());
                if (links.containsKey(inner)) {
                    follow(alias, inner, further);
                } else {
                    sink.add(alias, Optional.of(spelling));
                }
            });
        }
    }

    /** Returns the path with every link resolved, or none if the path leaves the zip or has a cycle. */
    private Optional<String> resolve(String path) {
        Deque<String> left = new ArrayDeque<>(List.of(path.split("/")));
        Deque<String> done = new ArrayDeque<>();
        for (int hops = 0; !left.isEmpty(); ) {
            String part = left.removeFirst();
            if (part.equals("..") && done.pollLast() == null) {
                return Optional.empty();
            } else if (!part.matches("\\.{0,2}")) {
                done.addLast(part);
                String target = links.get(String.join("/", done));
                if (target != null) {
                    if (target.startsWith("/") || ++hops > MAX_HOPS) {
                        return Optional.empty();
                    }
                    done.removeLast();
                    left = new ArrayDeque<>(Stream.concat(Stream.of(target.split("/")), left.stream())
                            .toList());
                }
            }
        }
        return Optional.of(String.join("/", done));
    }
}
