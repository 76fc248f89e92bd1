package dev.solverkit.exec.process;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.UsageException;
import java.util.ArrayList;
import java.util.List;

/** Splits a command into words as a POSIX shell would, and joins them again. Nothing is ever expanded. */
public final class ShellWords {
    private ShellWords() {}

    /** Splits a command. On Windows a backslash is part of a path, and escapes nothing. */
    public static List<String> split(String command, Platform.Os os) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (int at = 0; at < command.length(); at++) {
            char next = command.charAt(at);
            if (quote == 0 && Character.isWhitespace(next)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (quote == 0 ? next == '\'' || next == '"' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                boolean escapes = os != Platform.Os.WINDOWS
                        && next == '\\'
                        && at + 1 < command.length()
                        && isEscapable(command.charAt(at + 1), quote);
                word.append(command.charAt(escapes ? ++at : at));
            }
        }
        if (quote != 0) {
            throw new UsageException("the command has an unclosed " + quote + ": " + command);
        }
        if (inWord) {
            words.add(word.toString());
        }
        if (words.isEmpty()) {
            throw new UsageException("the command is empty");
        }
        return words;
    }

    /** Returns a command that a POSIX shell splits into exactly these words. */
    public static String join(List<String> words) {
        return words.stream()
                .map(word -> word.matches("[\\w./:=,+@%-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
    }

    private static boolean isEscapable(char character, char quote) {
        return quote == 0 || (quote == '"' && "\"\\$`".indexOf(character) >= 0);
    }
}
