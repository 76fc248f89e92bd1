package dev.solverkit.packages.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.core.Log;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Feedback;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Culprit;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.process.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The cached results of one program under one set of conditions. Not thread-safe.
 *
 * <p>Each result is appended to the file as a checksum and a line of JSON, so an interrupted run keeps what it has.
 */
final class CachedResults {
    /** A line that lacks a key is from an earlier version, and counts as damaged. */
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    /** One result as it is stored. Its components are the keys of the JSON. */
    record Line(
            String key,
            Verdict verdict,
            long cpu,
            long wall,
            long blocked,
            long peakBytes,
            boolean parallel,
            String message,
            @Nullable Double score,
            List<Excerpt> excerpts,
            @Nullable Double share,
            String judgeMessage) {
        static Line of(String key, CaseResult result) {
            Usage used = result.usage();
            return new Line(
                    key,
                    result.verdict(),
                    used.cpu().toNanos(),
                    used.wall().toNanos(),
                    used.blocked().toNanos(),
                    used.peakBytes(),
                    used.parallel(),
                    result.message(),
                    boxed(result.score()),
                    result.excerpts(),
                    boxed(result.feedback().share()),
                    result.feedback().judgeMessage());
        }

        CaseResult asResult() {
            return new CaseResult(
                    "",
                    verdict,
                    Culprit.SOLUTION,
                    new Usage(
                            Duration.ofNanos(cpu),
                            Duration.ofNanos(wall),
                            Duration.ofNanos(blocked),
                            peakBytes,
                            parallel),
                    message,
                    unboxed(score),
                    excerpts,
                    new Feedback(unboxed(share), judgeMessage));
        }
    }

    private final Optional<Path> file;
    private final Map<String, CaseResult> byKey = new HashMap<>();

    CachedResults(Optional<Path> file, boolean discardsOld) {
        this.file = file;
        if (file.filter(Files::exists).isPresent() && (discardsOld || !read(file.get()))) {
            byKey.clear();
            file.get().toFile().delete();
        }
    }

    boolean isCaching() {
        return file.isPresent();
    }

    Optional<CaseResult> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    void keep(String key, CaseResult result) {
        try {
            if (file.isPresent()) {
                Files.writeString(
                        file.get(),
                        withChecksum(JSON.writeValueAsString(Line.of(key, result))) + "\n",
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            Log.fallback(CachedResults.class, "a cache that cannot be written", "none");
        }
    }

    /** Loads the file, and tells whether it is undamaged. */
    private boolean read(Path path) {
        try {
            for (String text : Files.readAllLines(path)) {
                String json = text.substring(text.indexOf(' ') + 1);
                if (!text.equals(withChecksum(json))) {
                    return false;
                }
                Line line = JSON.readValue(json, Line.class);
                byKey.put(line.key(), line.asResult());
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static String withChecksum(String json) {
        return Fingerprint.quick(json.getBytes(UTF_8)) + " " + json;
    }

    private static @Nullable Double boxed(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }

    private static OptionalDouble unboxed(@Nullable Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
