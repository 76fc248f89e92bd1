package dev.solverkit.statements.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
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

    private static final Pattern FORMALLY =
            Pattern.compile("(?i)(?:^|[,;(] ?)(?:that is|i\\.e\\.|in other words|(?:more )?formally)[,:]? ");

    static boolean isPromise(String text) {
        return PROMISE.matcher(text).find();
    }

    /** Returns the sentences without the words that a formula after "that is" restates, and without the words that explain a formula. */
    static List<String> withoutRestatements(List<String> sentences) {
        List<String> kept = new ArrayList<>();
        for (String sentence : sentences) {
            Matcher formal = FORMALLY.matcher(sentence);
            boolean isFormal = formal.find() && Formulas.isRelation(sentence.substring(formal.end()));
            if (isFormal && formal.start() == 0 && !kept.isEmpty() && isOnlyWords(kept.get(kept.size() - 1))) {
                kept.remove(kept.size() - 1);
            }
            kept.add(
                    isFormal && isOnlyWords(sentence.substring(0, formal.start()))
                            ? "It is guaranteed that " + sentence.substring(formal.end())
                            : sentence.replaceFirst("(?<=[<>=][^,]{1,40}), (?:it|which|that) means .*", ""));
        }
        return kept;
    }

    /** A sentence that describes a line, or joins two rules, says more than a formula after it could restate. */
    private static boolean isOnlyWords(String text) {
        return !Formulas.isRelation(text) && !text.matches("(?is).*\\b(?:lines?|and|consist\\w*)\\b.*");
    }

    static Sentence rule(String text) {
        return new Sentence(text, List.of(), true);
    }

    static Sentence about(List<String> subjects, String text) {
        return new Sentence(text, subjects, isPromise(text) || text.contains("is known that"));
    }
}
