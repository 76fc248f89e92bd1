package dev.solverkit.core.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's name says about its role in a test case.
 *
 * @param word the word of the name that gives the role, in lower case. A name with an unknown role has none
 * @param exactKey the name with {@code *} in place of that word. An input and its answer have the same key
 */
record DataName(String path, Role role, String word, String exactKey) {
    enum Role {
        INPUT,
        ANSWER,
        UNKNOWN
    }

    /**
     * The words in order of preference. A file that ends in {@code out} may be a solution's own output, so {@code ans}
     * is preferred.
     */
    private static final List<String> INPUT_WORDS = List.of("in", "inp", "input", "inputs", "dat", "i");

    private static final List<String> ANSWER_WORDS = List.of(
            "ans",
            "answer",
            "answers",
            "expected",
            "correct",
            "out",
            "outp",
            "output",
            "outputs",
            "a",
            "ok",
            "exp",
            "sol",
            "res",
            "o");

    /** These words also name other things, so they count only in a name that has no other word for a role. */
    private static final Set<String> WEAK_WORDS = Set.of("dat", "i", "a", "ok", "exp", "sol", "res", "o", "correct");

    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|\\d+");

    /** Reads a name. Takes the folders that stand side by side, such as {@code in/} and {@code out/}. */
    static DataName of(String path, Set<String> pairedFolders) {
        if (path.endsWith(Formats.GUESSED)) {
            return unmarked(path);
        }
        int base = path.lastIndexOf('/') + 1;
        int dot = path.lastIndexOf('.') + 1;
        DataName byEnding = dot > base ? marked(path, dot, path.length()) : unmarked(path);
        boolean clearEnding = byEnding.role != Role.UNKNOWN && (!byEnding.isWeak() || byEnding.word.equals("a"));
        if (clearEnding && byEnding.role == Role.ANSWER) {
            return byEnding;
        }
        for (int end = base; end > 0; end = path.lastIndexOf('/', end - 2) + 1) {
            if (pairedFolders.contains(path.substring(0, end))) {
                return marked(path, path.lastIndexOf('/', end - 2) + 1, end - 1);
            }
        }
        DataName best = byEnding;
        for (Matcher word = WORD.matcher(path).region(base, path.length()); !clearEnding && word.find(); ) {
            DataName next = marked(path, word.start(), word.end());
            boolean better = best.role == Role.UNKNOWN || best.isWeak() || !next.isWeak();
            best = next.role != Role.UNKNOWN && better ? next : best;
        }
        return best;
    }

    static boolean isRoleFolder(String name) {
        return roleOfFolder(name) != Role.UNKNOWN;
    }

    static Role roleOfFolder(String name) {
        DataName folder = marked(name, 0, name.length());
        return folder.word.length() > 1 ? folder.role : Role.UNKNOWN;
    }

    /**
     * Returns the words that give no role. They pair two files whose separators differ, or whose names give the role
     * twice.
     */
    String looseKey() {
        int base = path.lastIndexOf('/') + 1;
        StringBuilder key = new StringBuilder();
        for (String folder : path.substring(0, base).split("/")) {
            key.append(folder.isEmpty() || isRoleFolder(folder) ? "" : folder + "/");
        }
        for (Matcher next = WORD.matcher(path).region(base, path.length()); next.find(); ) {
            DataName part = marked(path, next.start(), next.end());
            boolean saysRole = part.role != Role.UNKNOWN && (!part.isWeak() || part.exactKey.equals(exactKey));
            key.append(saysRole || next.group().equalsIgnoreCase("txt") ? "" : next.group() + " ");
        }
        return key.toString();
    }

    /** Of two files for one role, the lower rank is taken. */
    int rank() {
        return role == Role.UNKNOWN
                ? Integer.MAX_VALUE
                : (role == Role.INPUT ? INPUT_WORDS : ANSWER_WORDS).indexOf(word);
    }

    /**
     * Tells whether the name looks like test data, such as {@code 7.in} or {@code test3.txt}, even if no other file
     * pairs with it.
     */
    boolean looksLikeData() {
        String file = path.substring(path.lastIndexOf('/') + 1);
        if (role == Role.UNKNOWN) {
            return file.matches("\\d+(\\.\\w+)?|(?i)(test|case|sample|t)[-_]?\\d+(\\.txt)?");
        }
        boolean numbered = file.chars().anyMatch(Character::isDigit);
        return exactKey.contains("*/") || numbered || (!isWeak() && exactKey.matches("(?s).*\\.\\*(\\.txt)?"));
    }

    /** Returns the name of the case that has this input. */
    String caseName() {
        String name = exactKey.contains("*/") ? exactKey.replace("*/", "") : path;
        String shorter = name.replaceFirst("(?i)(?<=[^/])(\\.(in|inp|input|dat|txt))+$", "");
        return shorter.equals(name) && exactKey.contains("*/") ? name.replaceFirst("(?<=[^/])\\.[^./]*$", "") : shorter;
    }

    /** Returns the name that this input's answer would have. */
    String answerName() {
        int at = Arrays.mismatch(exactKey.toCharArray(), path.toCharArray());
        if (role != Role.INPUT) {
            return path + (path.matches("(?s)(.*/)?\\d+") ? ".a" : ".out");
        }
        String opposite = switch (word) {
            case "i" -> "o";
            case "dat" -> "ans";
            case "inp" -> "out";
            default -> word.replace("in", "out");
        };
        String spelled = path.substring(at, at + word.length());
        opposite = spelled.equals(word)
                ? opposite
                : spelled.equals(word.toUpperCase(Locale.ROOT))
                        ? opposite.toUpperCase(Locale.ROOT)
                        : Character.toUpperCase(opposite.charAt(0)) + opposite.substring(1);
        return (path.substring(0, at) + opposite + path.substring(at + word.length())).replaceFirst("\\.in$", ".out");
    }

    private boolean isWeak() {
        return WEAK_WORDS.contains(word);
    }

    private static DataName marked(String path, int from, int to) {
        String word = path.substring(from, to).toLowerCase(Locale.ROOT);
        Role role = INPUT_WORDS.contains(word) ? Role.INPUT : ANSWER_WORDS.contains(word) ? Role.ANSWER : Role.UNKNOWN;
        return role == Role.UNKNOWN
                ? unmarked(path)
                : new DataName(path, role, word.intern(), path.substring(0, from) + "*" + path.substring(to));
    }

    /**
     * The answer to an input with no word for its role has the same name with an ending added, as {@code 01.a} for
     * {@code 01}.
     */
    private static DataName unmarked(String path) {
        return new DataName(path, Role.UNKNOWN, "", path + ".*");
    }
}
