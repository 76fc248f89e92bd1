package dev.solverkit.packages.kattis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How BAPCtools makes one case. A copied file overrides what the command generates, and a literal text overrides both.
 *
 * @param name the case's path below {@code data/}
 * @param command a generator with its arguments
 * @param count the number of this case among those that the rule makes
 * @param copy the path of files in the package, without their endings
 * @param texts the literal contents of files, by their endings
 */
record GeneratorRule(
        String name,
        Optional<String> command,
        int count,
        Optional<String> copy,
        Map<String, String> texts,
        Inherited inherited) {
    static final List<String> ENDINGS = List.of(
            "in", "ans", "out", "yaml", "interaction", "in.statement", "ans.statement", "in.download", "ans.download");

    /** The value of {@code {name}} in a generator's command. */
    static final String NAME = "testcase";

    private static final Pattern SEED = Pattern.compile("\\{seed(:\\d+)?}");

    /**
     * The settings that a group passes on to its cases and subgroups.
     *
     * @param solution the path of the program that generates answers. With none, any accepted submission does
     * @param tries how many consecutive seeds a generator may try
     */
    record Inherited(Optional<String> solution, String salt, int tries) {
        static final Inherited NONE = new Inherited(Optional.empty(), "", 1);
        private static final int MAX_TRIES = 1000;

        Inherited with(JsonNode rule) {
            return new Inherited(
                    Optional.ofNullable(rule.path("solution").asText(solution.orElse(null)))
                            .map(path -> path.strip().replaceFirst("^/", ""))
                            .filter(path -> !path.isEmpty()),
                    rule.path("random_salt").asText(salt),
                    Math.max(1, Math.min(MAX_TRIES, rule.path("retries").asInt(tries))));
        }
    }

    /** Returns the name of the generator, for a rule that has a command. */
    String generator() {
        return words().get(0);
    }

    /** Returns the generator's arguments for an attempt, counted from 0. */
    List<String> arguments(int attempt) {
        return argumentsWith((seed() + attempt) & Integer.MAX_VALUE);
    }

    List<String> argumentsWith(int seed) {
        return words().stream()
                .skip(1)
                .map(word -> SEED.matcher(word.replace("{name}", NAME)).replaceAll(String.valueOf(seed)))
                .toList();
    }

    boolean isSeeded() {
        return command.filter(SEED.asPredicate()).isPresent() && !texts.containsKey("in") && copy.isEmpty();
    }

    private List<String> words() {
        return ShellWords.split(command.orElseThrow(), Platform.Os.LINUX);
    }

    /** Returns BAPCtools' seed: the last 31 bits of a digest of the salt, the count and the command. */
    private int seed() {
        String text = inherited.salt()
                + (count == 1 ? "" : ":" + (count - 1))
                + command.orElseThrow().strip();
        try {
            return new BigInteger(MessageDigest.getInstance("SHA-512").digest(text.getBytes(UTF_8))).intValue()
                    & Integer.MAX_VALUE;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
