package dev.solverkit.cli;

import dev.solverkit.core.Text;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads times and sizes as people type them. A bare number has the unit in which contests state it. */
public final class Units {
    private Units() {}

    public static final class Time implements ITypeConverter<Duration> {
        private static final Map<String, Long> MILLIS =
                Map.of("ms", 1L, "", 1000L, "s", 1000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L);

        @Override
        public Duration convert(String text) {
            return Duration.ofMillis(parse(text, MILLIS, "a time such as 500ms, 2s or 1m"));
        }
    }

    public static final class Size implements ITypeConverter<Long> {
        private static final Map<String, Long> BYTES =
                Map.of("k", 1L << 10, "", 1L << 20, "m", 1L << 20, "g", 1L << 30);

        @Override
        public Long convert(String text) {
            return parse(text.replaceFirst("(?i)(?<=[kmg])i?b$", ""), BYTES, "a size such as 256m or 1g");
        }
    }

    private static long parse(String text, Map<String, Long> units, String allowed) {
        Matcher parts = Pattern.compile("(" + Text.DECIMAL + ") ?([a-z]*)")
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        long value = parts.matches()
                ? Math.round(Double.parseDouble(parts.group(1)) * (double) units.getOrDefault(parts.group(2), 0L))
                : 0;
        if (value <= 0) {
            throw new TypeConversionException("'" + text + "' is not " + allowed);
        }
        return value;
    }
}
