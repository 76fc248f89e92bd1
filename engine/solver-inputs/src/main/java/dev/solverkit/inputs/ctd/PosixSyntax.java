package dev.solverkit.inputs.ctd;

import static java.util.stream.Collectors.joining;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compiles the syntax of POSIX extended regular expressions, by translating it into that of the automaton library. */
final class PosixSyntax {
    private static final String BRACKETS = "\\[\\^?+\\]?+(?:\\[[:.=]\\w+[:.=]\\]|[^\\]])*+\\]";

    /** Matches a piece of a regex that stands for one character. */
    static final String LETTER = BRACKETS + "|\\\\.|[^\\\\\\[(){|?*+^$]";

    private static final Pattern PIECE = Pattern.compile("(?s)(" + LETTER + ")|\\{\\d+(?:,\\d*)?}|.");
    private static final Pattern MEMBER = Pattern.compile("(?s)\\[(?::(\\w+):|[.=]\\w+[.=])\\]|(.)(?:-(.))?");

    /** The anchors {@code ^} and {@code $} are parsed as two characters that no byte equals. */
    private static final char START = 0x100;

    private static final char END = 0x101;

    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("alpha", "a-zA-Z"),
            Map.entry("digit", "0-9"),
            Map.entry("d", "0-9"),
            Map.entry("w", "a-zA-Z0-9_"),
            Map.entry("s", "\t-\r "),
            Map.entry("alnum", "a-zA-Z0-9"),
            Map.entry("upper", "A-Z"),
            Map.entry("lower", "a-z"),
            Map.entry("space", "\t-\r "),
            Map.entry("blank", "\t "),
            Map.entry("punct", "!-/:-@[-`{-~"),
            Map.entry("print", " -~"),
            Map.entry("graph", "!-~"),
            Map.entry("cntrl", "\0-\37\177"),
            Map.entry("xdigit", "0-9a-fA-F"));

    private PosixSyntax() {}

    /** Returns the number of pieces in a regex that each stand for one character. */
    static int countLetters(String regex) {
        return (int) PIECE.matcher(regex)
                .results()
                .filter(piece -> piece.group(1) != null)
                .count();
    }

    /**
     * Returns a deterministic automaton for a regex.
     *
     * @param isAtEnd whether a match ends the input, so that {@code $} holds after it
     * @throws IllegalArgumentException if the regex is malformed
     */
    static Automaton compile(String regex, boolean isAtEnd) {
        Automaton automaton = new RegExp(translated(regex), RegExp.NONE).toAutomaton(false);
        if (PIECE.matcher(regex).results().anyMatch(piece -> piece.group().matches("[$^]"))) {
            // A word can match only if all its anchors are at its ends.
            Automaton anchored = new RegExp(START + "*[\0-\377]*" + (isAtEnd ? END + "*" : "")).toAutomaton();
            automaton = automaton.intersection(anchored).subst(START, "").subst(END, "");
        }
        // The automaton is not minimised, since that takes far longer when a count is large.
        automaton.determinize();
        return automaton;
    }

    /** Translates a regex into the syntax of the automaton library, which needs {@code ()} for an empty alternative. */
    private static String translated(String regex) {
        StringBuilder result = new StringBuilder();
        boolean isEmpty = true;
        for (MatchResult piece : PIECE.matcher(regex).results().toList()) {
            if (piece.group().matches(isEmpty ? "[\\[\\\\*+?]|\\{.*" : "[\\[\\\\{]")) {
                throw new IllegalArgumentException("it has a " + piece.group() + " where none can be");
            }
            result.append(isEmpty && piece.group().matches("[|)]") ? "()" : "").append(translated(piece));
            isEmpty = piece.group().matches("[|(]");
        }
        return result + (isEmpty ? "()" : "");
    }

    /** Translates one piece. In the library's syntax a backslash escapes any character, even inside brackets. */
    private static String translated(MatchResult piece) {
        String own = piece.group();
        if (piece.group(1) == null) {
            return own.replace('^', START).replace('$', END);
        } else if (own.startsWith("[^")) {
            return "[^" + START + END + members(own.substring(2, own.length() - 1)) + "]";
        } else if (own.startsWith("[")) {
            return "[" + members(own.substring(1, own.length() - 1)) + "]";
        } else if (own.matches("\\\\[^.\\[\\\\()*+?{|^$]")) {
            throw new IllegalArgumentException("POSIX has no escape " + own + ". Use brackets, as in [0-9]");
        }
        return own.equals(".") ? "[\1-\377]" : "\\" + own.charAt(own.length() - 1);
    }

    private static String members(String inside) {
        return MEMBER.matcher(inside)
                .results()
                .map(member -> member.group(2) == null
                        ? members(Optional.ofNullable(member.group(1))
                                .map(CLASSES::get)
                                .orElseThrow(() -> new IllegalArgumentException("there is no class " + member.group())))
                        : "\\" + member.group(2) + (member.group(3) == null ? "" : "-\\" + member.group(3)))
                .collect(joining());
    }
}
