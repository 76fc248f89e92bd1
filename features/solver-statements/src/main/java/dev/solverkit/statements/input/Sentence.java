package dev.solverkit.statements.input;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A sentence that may hold rules of the input.
 *
 * @param subjects the symbols of the lines that the sentence describes. It is empty if the sentence stands apart from the layout
 * @param isRule whether each of its words has to be understood, as in a list of constraints. Any other sentence may merely explain
 */
record Sentence(String text, List<String> subjects, boolean isRule) {
    private static final Pattern PROMISE = Pattern.compile(
            "(?i)(?<!(?:if|whether) it )(?:is|'s|are) (?:also |always )?guaranteed(?!.*(?:given|these) (?:limit|constraint))|(?:we|input|tests?) guarantees?|you (?:may|can) assume|additional constraint|(?:will always be|there always exists?) (?:exactly|at least|a unique)|\\bin the input (?:are|is) (?:all )?(?:distinct|different|sorted)");

    static boolean isPromise(String text) {
        return PROMISE.matcher(text).find();
    }

    static Sentence rule(String text) {
        return new Sentence(text, List.of(), true);
    }

    static Sentence about(List<String> subjects, String text) {
        return new Sentence(text, subjects, isPromise(text) || text.contains("is known that"));
    }
}
