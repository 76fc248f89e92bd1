package dev.solverkit.core.layout;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;

/** Reads values from the files that describe a problem, and names the file when one is wrong. */
public final class Settings {
    private Settings() {}

    public static JsonNode parse(ObjectMapper format, String text, String file) {
        try {
            JsonNode root = format.readTree(text);
            if (!root.isObject() && !root.isMissingNode() && !root.isNull()) {
                throw new UsageException(file + " must hold keys with values");
            }
            return root;
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new UsageException(file + place + ": "
                    + e.getOriginalMessage()
                            .lines()
                            .filter(line -> !line.startsWith(" "))
                            .collect(joining(", ")));
        }
    }

    /** Returns a positive number times its unit, or 0 if the text is blank. */
    public static long limit(String text, long unit, String what) {
        String number = text.strip();
        if (number.isEmpty()) {
            return 0;
        }
        if (!Text.isDecimal(number) || Double.parseDouble(number) <= 0) {
            throw new UsageException(what + " must be a positive number, but is \"" + Text.clip(number, 40) + "\"");
        }
        return Math.max(1, Math.round(Double.parseDouble(number) * (double) unit));
    }

    /** Reads a number, which may be infinite. */
    public static double number(String text, String what) {
        if (text.matches("(?i)[+-]?\\.?inf|unbounded")) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        } else if (!Text.isDecimal(text)) {
            throw new UsageException(what + " must be a number, but is \"" + Text.clip(text, 40) + "\"");
        }
        return Double.parseDouble(text);
    }

    public static UsageException unsupported(String file, String need) {
        return new UsageException(
                file + ": the problem needs " + need + ", which SolverKit cannot do", Remedy.BARE_TESTS);
    }
}
