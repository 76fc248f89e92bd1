package dev.solverkit.statements.input;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sentence that may hold rules of the input.
 *
 * @param subjects the symbols of the lines that the sentence describes. It is empty if the sentence stands apart from the layout
 * @param layoutText the sentences that describe those lines
 * @param isRule whether each of its words has to be understood, as in a list of constraints. Any other sentence may merely explain
 */
record Sentence(String text, List<String> subjects, String layoutText, boolean isRule) {
    private static final Pattern PROMISE = Pattern.compile(
            "(?i)(?=is |'s |are )(?<!(?:if|whether) it |that |which |\\bs?he ?)(?:is|'s|are) (?:also |always )?guaranteed(?!.*(?:given|these) (?:limit|constraint))|(?:we|input|tests?) guarantees?|you (?:may|can) assume|additional constraint|there (?:always will|will always) be .*\\binput|(?:will always be|there always exists?) (?:exactly|at least|a unique)|\\bin the input (?:are|is) (?:all )?(?:distinct|different|sorted)");

    private static final Pattern FORMALLY =
            Pattern.compile("(?i)(?:^|[,;(] ?)(?:that is|i\\.e\\.|in other words|(?:more )?formally)[,:]? ");

    private static final Pattern NAMED_LENGTH =
            Pattern.compile("\\b(?:of leng(?:th|ht)|consisting of|[Ii]ts length) ([b-zB-Z])\\b");

    static boolean isPromise(String text) {
        return PROMISE.matcher(text).find() && !text.matches("In (?:the|this) (?:\\w+ )?(?:sample|example)\\b.*");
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
                            : sentence.replaceFirst("(?=, )(?<=[<>=][^,]{1,40}), (?:it|which|that) means .*", ""));
        }
        return kept;
    }

    /** A sentence that describes a line, or joins two rules, says more than a formula after it could restate. */
    private static boolean isOnlyWords(String text) {
        return !Formulas.isRelation(text) && !text.matches("(?is).*\\b(?:lines?|and|consist\\w*)\\b.*");
    }

    /** In "a string s of length n", n may be no value of the input. Returns the sentences with |s| in its place. */
    static List<Sentence> withLengthsNamed(List<Sentence> sentences, Names names) {
        for (Sentence sentence : sentences) {
            Matcher length = NAMED_LENGTH.matcher(sentence.text);
            if (sentence.subjects.size() == 1 && length.find() && !names.knows(length.group(1))) {
                String bars = "|" + sentence.subjects.get(0) + "|";
                return sentences.stream()
                        .map(each -> new Sentence(
                                each.text
                                        .replaceAll("(?<![\\w\"'%])" + length.group(1) + "(?![\\w\"'])", bars)
                                        .replace("of length " + bars, ""),
                                each.subjects,
                                each.layoutText,
                                each.isRule))
                        .toList();
            }
        }
        return sentences;
    }

    static Sentence apartFromTheLayout(String text) {
        return new Sentence(text, List.of(), "", isPromise(text) || text.contains("is known that"));
    }

    static Sentence rule(String text) {
        return new Sentence(text, List.of(), "", true);
    }

    /** In a story, "you may assume" mostly explains its world, as in "You may assume that both play optimally". */
    static Sentence ofStory(String promise) {
        boolean mayOnlyExplain = promise.matches(
                "(?is)(?!.*\\b(?:guarantee|input|tests?|given|exists?|answer|solution|possible|enough|all|every|each|any|only|there))(?:\\w+,? )?you (?:may|can) assume.*");
        return mayOnlyExplain
                ? new Sentence(promise.replaceFirst("(?is).*?assume", ""), List.of(), "", false)
                : rule(promise);
    }

    /** Returns the sentences of a passage, which describes the lines that have some symbols. */
    static List<Sentence> about(List<String> subjects, List<String> passage) {
        List<Sentence> alone =
                passage.stream().map(Sentence::apartFromTheLayout).toList();
        String layoutText = alone.stream()
                .filter(sentence -> !sentence.isRule)
                .map(Sentence::text)
                .collect(joining(" "));
        return alone.stream()
                .map(sentence -> new Sentence(sentence.text, subjects, layoutText, sentence.isRule))
                .toList();
    }
}
