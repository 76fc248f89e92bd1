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

/**
 * How BAPCtools makes one case. A copy replaces what the command has made, and a text replaces both.
 *
 * @param name its path below the folder of data
 * @param command a generator with its arguments, or an empty string
 * @param copy the path of files in the package without their endings, or an empty string
 * @param texts whole files, by their endings
 */
record GeneratorRule(
        String name, String command, int count, String copy, Map<String, String> texts, Inherited inherited) {
    static final List<String> ENDINGS = List.of(
            "in", "ans", "out", "yaml", "interaction", "in.statement", "ans.statement", "in.download", "ans.download");

    /** What a generator takes for the name of its case. */
    static final String NAME = "testcase";

    /**
     * What a group passes on to all that it holds.
     *
     * @param solution the path of the program that answers, or an empty string for any accepted one
     * @param tries how many seeds in a row a generator may get
     */
    record Inherited(String solution, String salt, int tries) {
        static final Inherited NONE = new Inherited("", "", 1);
        private static final int MAX_TRIES = 1000;

        Inherited with(JsonNode rule) {
            return new Inherited(
                    rule.path("solution").asText(solution).strip().replaceFirst("^/", ""),
                    rule.path("random_salt").asText(salt),
                    Math.max(1, Math.min(MAX_TRIES, rule.path("retries").asInt(tries))));
        }
    }

    /** Returns the words of the command for a try, counted from 0. */
    List<String> words(int attempt) {
        String seed = String.valueOf((seed() + attempt) & Integer.MAX_VALUE);
        return ShellWords.split(command, Platform.Os.LINUX).stream()
                .map(word -> word.replace("{name}", NAME).replaceAll("\\{seed(:\\d+)?}", seed))
                .toList();
    }

    /** It is the last 31 bits of a digest of the salt, the count and the command. */
    private int seed() {
        String text = inherited.salt() + (count == 1 ? "" : ":" + (count - 1)) + command.strip();
        try {
            return new BigInteger(MessageDigest.getInstance("SHA-512").digest(text.getBytes(UTF_8))).intValue()
                    & Integer.MAX_VALUE;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
