package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import java.io.IOException;
import java.util.Optional;

/**
 * The output of a sample in plain text, where it is a guess at which line the output ends and its explanation starts.
 *
 * @param shortest the lines that surely belong to the output
 * @param nextLine the line that was taken for the start of the explanation, if there is one
 */
public record GuessedAnswer(String answer, String shortest, Optional<String> nextLine) {
    /** Tells whether a case has this answer, and an output would be right if the sample ended at another line. */
    boolean mayAllow(Content output, Content expected) throws IOException {
        if (!output.isInMemory()
                || !expected.isInMemory()
                || !tokens(expected.text()).equals(tokens(answer))) {
            return false;
        }
        String printed = tokens(output.text());
        return (printed.startsWith(tokens(shortest)) && tokens(answer).startsWith(printed))
                || nextLine.filter(line -> printed.startsWith(tokens(answer + "\n" + line)))
                        .isPresent();
    }

    private static String tokens(String text) {
        return text.strip().replaceAll("\\s+", " ") + " ";
    }
}
