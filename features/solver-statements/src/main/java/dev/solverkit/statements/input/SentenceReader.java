package dev.solverkit.statements.input;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.inputs.shape.NamedField;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the rules out of one sentence, one after another, and knows what is left of it. */
final class SentenceReader {
    /** Brackets that hold brackets, up to a depth of six. */
    private static final Pattern BRACKETS =
            Pattern.compile("\\((" + "(?:[^()]++|\\(".repeat(5) + "[^()]*+" + "\\))*+".repeat(5) + ")\\)");

    /** A rule with such a condition is kept by all the rows, which is stricter than the statement. */
    private static final Pattern CONDITION =
            Pattern.compile("(?i)\\b(?:if|when) \\w+ ?= ?\\d+(?:, then|,| then|\\.?$)");

    private static final Pattern CASE_BY_CASE =
            Pattern.compile("(?i)\\b(?:if|when|unless|otherwise|means|quer(?:y|ies)|type|subtasks?|groups?|points)\\b");
    private static final Pattern EXPLANATION =
            Pattern.compile("(?i)\\b(?:if|when|unless|otherwise|means|meaning|for example|e\\.g)\\b");
    private static final Pattern NOT_FOR_ALL =
            Pattern.compile("(?i)\\b(?:no|not|or|some|exists?|at least one|there is an?)\\b");
    private static final Pattern SUBJECT_OF_A_PHRASE = Pattern.compile(
            "(?<=\\b(?:[Aa]ll|[Tt]he|given) )([a-z]{3,}?)e?s(?: of (?:all |the )*[a-z]+)?(?=  | are  )");
    private static final Pattern RESTATEMENT = Pattern.compile(
            "(?<=  |\\. )\\((?:i\\.e\\.|that is|in other words)[^()<>=]*\\)|(?<=  ), (?:meaning|i\\.e\\.|that is)(?:(?! and )[^<>=])*$");
    private static final Pattern ORDER_OF_EVENTS = Pattern.compile("\\bchronological\\b|\\bthe order in which\\b");
    private static final Pattern TIME =
            Pattern.compile("(?i)\\b(?:time|moment|date|day|month|year|hour|minute|seconds|coordinate)s?\\b");
    /** As in "the road network is connected". An adjective, as in "the planar graph", would be a further rule. */
    private static final Pattern SUBJECT_OF_EDGES = Pattern.compile(
            "(?<=(?:guaranteed|assume) that )(?:the (?:(?:given|road|[a-z]+'s?) )?[a-z]+|[A-Z][a-z]+) (?:is )?$");

    private static final Pattern TOTAL = Pattern.compile(
            "\\b(?:total|sum of (?:all )?the) ([a-z]{4,}?)s?\\b(?: of (?:all )?(?:the )?[a-z]{3,})?(?= is| does)");
    private static final Pattern GROUP_REFERENCE = Pattern.compile("\\$(\\d)");

    private final Sentence sentence;
    private final Names names;
    private final Rulebook rules;
    private final Subjects subjects;
    private final SentenceCache cache;
    private String rest;
    private boolean hasFailed;
    private boolean hasFoundARule;
    private final List<String> formulas = new ArrayList<>();

    SentenceReader(Sentence sentence, Names names, Rulebook rules, SentenceCache cache) {
        this.cache = cache;
        this.sentence = sentence;
        this.names = names;
        this.rules = rules;
        subjects = new Subjects(sentence, names, rules);
        rest = Formulas.rewritten(cache.reworded(withPlainTotals(sentence)), names);
    }

    /** Rewrites "the total height of the towers" as the sum of the numbers, if the layout calls its numbers the heights. */
    private static String withPlainTotals(Sentence sentence) {
        return TOTAL.matcher(sentence.text())
                .replaceAll(total -> sentence.layoutText().matches("(?s).*(?:—|,|are) the " + total.group(1) + "s\\b.*")
                        ? "sum of the numbers"
                        : "$0");
    }

    Sentence sentence() {
        return sentence;
    }

    /** Reads a list of letters or of words. The length in "consists of n lowercase letters" stays for a later step. */
    void readAlphabet() {
        Alphabets.in(rest).ifPresent(found -> readAlphabet(rest, found, true));
        // A list such as "0 or 1" gives letters only if the sentence is about a string.
        String quoted = Alphabets.withQuotedList(rest);
        if (!quoted.equals(rest)) {
            Alphabets.in(quoted).ifPresent(found -> readAlphabet(quoted, found, false));
        }
    }

    private void readAlphabet(String text, Alphabets.Found found, boolean mayBeNumber) {
        String before = text.substring(0, found.start());
        boolean mayBeDigits = text.matches("(?s).*\\b(?:consist|string|character|\\d digits(?! [a-z]_)).*")
                || !found.words().isEmpty()
                || found.letters().length() < 10;
        Predicate<NamedField> isText = field -> field.kind() != NamedField.Kind.NUMBER;
        Predicate<NamedField> fits =
                isText.or(field -> (mayBeNumber || text.contains("string")) && mayBeDigits && !rules.isCount(field));
        // In "S is a string of length N", N is no subject.
        String subject = before.replaceFirst("\\blength(?! of).*", "");
        List<NamedField> fields = Stream.of(
                        found.words().isEmpty() ? List.<NamedField>of() : subjects.namedBefore(before, fits),
                        subjects.in(subject, isText),
                        subjects.in(subject, fits))
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (!fields.isEmpty()
                && fields.stream()
                        .allMatch(field ->
                                rules.addWords(field, found.words()) || rules.addLetters(field, found.letters()))) {
            hasFoundARule = true;
            rest = before
                    + found.length()
                            .map(length -> " of " + length + " characters ")
                            .orElse(" ")
                    + text.substring(found.end());
        }
    }

    /** Reads the formulas in brackets, and then the others unless they only explain, or hold for only some values. */
    void readFormulas() {
        String withAllBounds = rest;
        rest = ImpliedAlphabets.withoutBoundsOfTokens(rest, rules, names);
        hasFoundARule |= !rest.equals(withAllBounds);
        rest = BRACKETS.matcher(rest)
                .replaceAll(group -> Matcher.quoteReplacement(
                        Formulas.isRelation(group.group(1))
                                ? " " + withoutFormulas(group.group(1)) + " "
                                : group.group()));
        rest = sentence.isRule() ? CONDITION.matcher(rest).replaceAll(" ") : rest;
        rest = withoutFormulas(rest);
    }

    void readPhrases(List<Phrases.Phrase> phrases) {
        for (Phrases.Phrase phrase : phrases) {
            if (!cache.hasMatch(rest, phrase.pattern())) {
                continue;
            }
            for (Matcher match = phrase.pattern().matcher(rest); match.find(); ) {
                String before = rest.substring(0, match.start());
                List<String> found = EXPLANATION.matcher(before).find()
                                || before.matches(
                                        "(?is).*\\b(?:(?:not|may|can|no)(?: \\w+)? |not (?:guaranteed|necessarily|the case).*)")
                        ? List.of()
                        : subjects.of(phrase.about(), rest, match);
                String clauses = GROUP_REFERENCE
                        .matcher(phrase.clauses())
                        .replaceAll(group -> Matcher.quoteReplacement(
                                requireNonNullElse(match.group(Integer.parseInt(group.group(1))), "")));
                if (!found.isEmpty() && rules.addForEach(clauses, found)) {
                    hasFoundARule = true;
                    // The match is blanked out, so that the positions of later matches stay right.
                    Matcher subject = SUBJECT_OF_EDGES.matcher(before);
                    int start =
                            phrase.about() == Phrases.About.EDGES && subject.find() ? subject.start() : match.start();
                    rest = rest.substring(0, start) + " ".repeat(match.end() - start) + rest.substring(match.end());
                }
            }
        }
    }

    boolean isUnread() {
        // Times that are in order would be a sorted column.
        boolean mayBeSortedByTime = ORDER_OF_EVENTS.matcher(rest).find()
                && (TIME.matcher(sentence.layoutText()).find() || rules.hasSortedColumn());
        String left = mayBeSortedByTime ? rest : ORDER_OF_EVENTS.matcher(rest).replaceAll(" ");
        left = hasFoundARule ? RESTATEMENT.matcher(left).replaceAll(" ") : left;
        return hasFailed
                || (sentence.isRule()
                        ? Leftovers.hasUnknownWords(hasFoundARule ? withoutSubject(left) : left, hasFoundARule, names)
                        : Leftovers.hintsAtARule(
                                left,
                                rules.fields().stream()
                                        .allMatch(field -> field.kind() == NamedField.Kind.NUMBER
                                                && field.count().isEmpty())));
    }

    /** Removes the noun of "all handles are distinct" once the rest is read, if the lines were described with that noun. */
    private String withoutSubject(String left) {
        return SUBJECT_OF_A_PHRASE
                .matcher(left)
                .replaceAll(noun -> sentence.layoutText().contains(noun.group(1))
                                && !Subjects.COMPUTED.matcher(noun.group()).find()
                        ? " "
                        : "$0");
    }

    /** Returns the bounds that the sentence states as formulas for all the inputs, with no condition and nothing else to doubt. */
    List<String> certainBounds() {
        return isUnread()
                        || CASE_BY_CASE
                                .matcher(sentence.text().replaceAll("number of \\w+", ""))
                                .find()
                ? List.of()
                : formulas;
    }

    private String withoutFormulas(String text) {
        String left = text;
        for (String formula : Formulas.in(text, names)) {
            String before = text.substring(0, text.indexOf(formula));
            boolean isEquation = !formula.matches(".*[<>!↑↓≢≉].*");
            if (EXPLANATION
                    .matcher(isEquation && !sentence.isRule() ? sentence.text() : before)
                    .find()) {
                // A formula that follows a condition is a rule for some of the inputs.
                left = sentence.isRule()
                                || before.matches("(?is).*\\bif\\b.*(?:then" + (isEquation ? "" : "|,") + ") *")
                        ? left
                        : left.replace(formula, " ");
            } else if (!NOT_FOR_ALL.matcher(before).find()) {
                for (String clause : Formulas.clausesOf(formula)) {
                    hasFailed |= !rules.add(clause, formulas);
                    hasFoundARule = true;
                }
                left = left.replace(formula, " ");
            }
        }
        return left;
    }
}
