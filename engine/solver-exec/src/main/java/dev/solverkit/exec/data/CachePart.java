package dev.solverkit.exec.data;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The folders of the cache, each with its size limit. */
public enum CachePart {
    BUILDS("compiled programs", 256 << 10, 16),
    HEADERS("precompiled headers", 480 << 10, 160 << 10),
    TESTS("generated inputs and answers", 4096 << 10, 4 << 10),
    RESULTS("results of verify", 128 << 10, 64),
    FAILURES("the files of failed cases", 256 << 10, 4 << 10);

    /** The parts that hold answers, which no solution may read. */
    public static final List<CachePart> WITH_ANSWERS = List.of(TESTS, RESULTS, FAILURES);

    private final String contents;
    private final long maxKilobytes;
    private final long minEntryKilobytes;

    CachePart(String contents, long maxKilobytes, long minEntryKilobytes) {
        this.contents = contents;
        this.maxKilobytes = maxKilobytes;
        this.minEntryKilobytes = minEntryKilobytes;
    }

    /** Describes the contents for a person. */
    public String contents() {
        return contents;
    }

    public Store in(Path cache) {
        return new Store(cache.resolve(name().toLowerCase(Locale.ROOT)), maxKilobytes << 10, minEntryKilobytes << 10);
    }
}
