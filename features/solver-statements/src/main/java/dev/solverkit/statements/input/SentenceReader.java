package dev.solverkit.statements.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.shape.NamedField;
import dev.solverkit.statements.markup.NumberWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
            Pattern.compile("(?i)\\b(?:if|when|unless|otherwise|means|for example|e\\.g)\\b");
    private static final Pattern NOT_FOR_ALL =
            Pattern.compile("(?i)\\b(?:no|not|or|some|exists?|such that|at least one|there is an?)\\b");
    private static final Pattern OF_A_TOTAL =
            Pattern.compile("(?i)\\b(?:sum|total|product|difference|answer|number of)\\b");
    private static final Pattern NAMED_SUBJECT = Pattern.compile("((?:" + Names.SYMBOL + "(?:, and |, ?| and ))*"
            + Names.SYMBOL + ")(?: (?:is|are|all|each)(?: (?:are|an?|all|positive|integers?|numbers?|and))*)? *$");

    private static final Pattern NAME_AFTER_NOUN = Pattern.compile("(?:integer|number) (" + Names.SYMBOL + ")");

    private static final Pattern GROUP_REFERENCE = Pattern.compile("\\$(\\d)");

    private final Sentence sentence;
    private final Names names;
    private String rest;
    private boolean hasFailed;
    private boolean hasFoundARule;
    private final List<String> formulas = new ArrayList<>();

    SentenceReader(Sentence sentence, Names names) {
        this.sentence = sentence;
        this.names = names;
        rest = Formulas.rewritten(Alphabets.withQuotes(NumberWords.asDigits(sentence.text())), names);
    }

    Sentence sentence() {
        return sentence;
    }

    /** Reads a list of letters or of words. The length in "consists of n lowercase letters" stays for a later step. */
    void readAlphabet(Rulebook rules) {
        Alphabets.in(rest).ifPresent(found -> {
            boolean mayBeDigits = rest.matches("(?s).*\\b(?:consist|string|character).*")
                    || !found.words().isEmpty()
                    || found.letters().length() < 10;
            Predicate<NamedField> fits =
                    field -> field.kind() != NamedField.Kind.NUMBER || (mayBeDigits && !rules.isCount(field));
            List<NamedField> strings =
                    subjects(rest.substring(0, found.start()), field -> field.kind() != NamedField.Kind.NUMBER, rules);
            // In "S is a string of length N", only S may be a string of digits that the samples show as a number.
            List<NamedField> subjects = strings.isEmpty()
                    ? subjects(rest.substring(0, found.start()).replaceFirst("\\blength.*", ""), fits, rules)
                    : strings;
            if (!subjects.isEmpty()
                    && subjects.stream()
                            .allMatch(field ->
                                    rules.addWords(field, found.words()) || rules.addLetters(field, found.letters()))) {
                hasFoundARule = true;
                String length = rest.substring(found.start(), found.end())
                        .replaceFirst(
                                "(?s).*?\\b(?:of|contain\\w*) (?:only |exactly )?(" + Names.TERM
                                        + ") (?!\\w+ (?:letter|character)\\b).*|.*",
                                "$1");
                rest = rest.substring(0, found.start())
                        + (length.isEmpty() || length.equals("a") ? " " : " of " + length + " characters ")
                        + rest.substring(found.end());
            }
        });
    }

    /** Reads the formulas in brackets, and then the others unless they only explain, or hold for only some values. */
    void readFormulas(Rulebook rules) {
        rest = BRACKETS.matcher(rest)
                .replaceAll(group -> Matcher.quoteReplacement(
                        Formulas.isRelation(group.group(1))
                                ? " " + withoutFormulas(group.group(1), rules) + " "
                                : group.group()));
        rest = sentence.isRule() ? CONDITION.matcher(rest).replaceAll(" ") : rest;
        rest = withoutFormulas(rest, rules);
    }

    void readPhrases(List<Phrases.Phrase> phrases, Rulebook rules) {
        for (Phrases.Phrase phrase : phrases) {
            for (Matcher match = phrase.pattern().matcher(rest); match.find(); ) {
                String before = rest.substring(0, match.start());
                List<String> subjects =
                        EXPLANATION.matcher(before).find() || before.matches("(?is).*\\b(?:not|may|can|no)(?: \\w+)? ")
                                ? List.of()
                                : subjects(phrase, match, rules);
                String clauses = GROUP_REFERENCE
                        .matcher(phrase.clauses())
                        .replaceAll(group -> Matcher.quoteReplacement(
                                requireNonNullElse(match.group(Integer.parseInt(group.group(1))), "")));
                if (!subjects.isEmpty() && rules.addForEach(clauses, subjects)) {
                    hasFoundARule = true;
                    // The match is blanked out, so that the positions of later matches stay right.
                    rest = before + " ".repeat(match.end() - match.start()) + rest.substring(match.end());
                }
            }
        }
    }

    boolean isUnread() {
        return hasFailed
                || (sentence.isRule()
                        ? Leftovers.hasUnknownWords(rest, hasFoundARule, names)
                        : Leftovers.hintsAtARule(rest));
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

    private String withoutFormulas(String text, Rulebook rules) {
        String left = text;
        for (String formula : Formulas.in(text, names)) {
            String before = text.substring(0, text.indexOf(formula));
            boolean isEquation = !formula.matches(".*[<>!↑↓≢≉].*");
            if (EXPLANATION
                    .matcher(isEquation && !sentence.isRule() ? sentence.text() : before)
                    .find()) {
                // An inequality that follows a condition is a rule for some of the inputs.
                left = sentence.isRule() || (!isEquation && before.matches("(?is).*\\bif\\b.*(?:,|then) *"))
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

    /** Returns what stands for @ in the clauses of a phrase. */
    private List<String> subjects(Phrases.Phrase phrase, MatchResult match, Rulebook rules) {
        String before = rest.substring(0, match.start());
        Predicate<NamedField> isNumber = field -> field.kind() == NamedField.Kind.NUMBER;
        List<NamedField> fields = switch (phrase.about()) {
            case NOTHING -> List.of();
            case STRING -> {
                Predicate<NamedField> isString = field -> field.kind() == NamedField.Kind.STRING;
                List<NamedField> inside = mentioned(match.group(), isString, rules);
                yield inside.isEmpty() ? subjects(before, isString, rules) : inside;
            }
            case TEXT -> subjects(before, field -> field.kind() == NamedField.Kind.STRING, rules);
            case NAMED_NUMBER -> namedBefore(before, isNumber, rules);
            case RANGE ->
                OF_A_TOTAL.matcher(before).find() ? List.of() : numbers(before, field -> !field.hasHigh(), rules);
            case LOWER_BOUND ->
                OF_A_TOTAL.matcher(before).find() ? List.of() : numbers(before, field -> !field.hasLow(), rules);
            case SIGN -> {
                Matcher next = NAME_AFTER_NOUN.matcher(rest.substring(match.end()));
                List<NamedField> named = next.lookingAt() ? mentioned(next.group(1), isNumber, rules) : List.of();
                // In "n positive integers", n is only their count.
                String subject = match.group().matches("(?:is|are) .*") || before.matches(".*\\b(?:is|are)(?: an?)? ")
                        ? before
                        : "";
                yield named.isEmpty()
                        ? numbers(
                                subject, field -> sentence.isRule() || !field.hasLow() || field.mayBeNegative(), rules)
                        : named;
            }
            case ARRAY -> {
                Predicate<NamedField> isArray = field -> field.count().isPresent();
                List<NamedField> named = namedBefore(before, isArray, rules);
                List<NamedField> own = named.isEmpty() ? subjects(rest, isArray, rules) : named;
                // "a and b are distinct" may mean each of them, or both together.
                yield own.size() == 1 || before.matches("(?i)each of .*") ? own : List.of();
            }
            case EDGES -> rules.fields().stream().filter(NamedField::isVertex).toList();
            case PAIRS ->
                subjects(before + match.group(), field -> field.count().isPresent(), rules);
        };
        return switch (phrase.about()) {
            case NOTHING -> List.of("");
            case TEXT ->
                fields.stream()
                        .filter(any -> fields.size() == 1)
                        .map(field -> (field.count().isPresent() && !before.matches("(?is).*(?:each|every|_i).*")
                                        ? "sum "
                                        : "")
                                + field.name())
                        .toList();
            case EDGES, PAIRS ->
                fields.size() == 2
                        ? List.of("(" + fields.get(0).name() + ", "
                                + fields.get(1).name() + ")")
                        : List.of();
            default -> fields.stream().map(NamedField::name).toList();
        };
    }

    /** Returns the numbers that are named right before a phrase, or else those that the sentence describes and that pass a test. */
    private List<NamedField> numbers(String before, Predicate<NamedField> isOpen, Rulebook rules) {
        Predicate<NamedField> isNumber = field -> field.kind() == NamedField.Kind.NUMBER;
        List<NamedField> named = namedBefore(before, isNumber, rules);
        List<NamedField> candidates =
                before.matches("(?is).*\\ball .*\\binput\\b.*") ? rules.fields() : described(rules);
        return named.isEmpty()
                ? candidates.stream().filter(isNumber.and(isOpen)).toList()
                : named;
    }

    /** Returns the fields that a text mentions, or else those of the lines that the sentence describes. */
    private List<NamedField> subjects(String text, Predicate<NamedField> fits, Rulebook rules) {
        List<NamedField> mentioned = mentioned(text, fits, rules);
        return mentioned.isEmpty() ? described(rules).stream().filter(fits).toList() : mentioned;
    }

    /** Returns the fields that are named right before a phrase, as in "n and m are even". */
    private List<NamedField> namedBefore(String before, Predicate<NamedField> fits, Rulebook rules) {
        Matcher list = NAMED_SUBJECT.matcher(
                before.substring(Math.max(0, before.length() - 80)).replaceAll(" +", " "));
        while (list.find()) {
            if (names.knows(list.group(1).replaceFirst(".*[ ,]", ""))) {
                return mentioned(list.group(1), fits, rules);
            }
            list.region(list.start() + 1, list.regionEnd()).useTransparentBounds(true);
        }
        return List.of();
    }

    private List<NamedField> mentioned(String text, Predicate<NamedField> fits, Rulebook rules) {
        Set<String> mentioned = Names.SYMBOLS
                .matcher(text.replaceAll(
                        "\\b[aA] (?!and |is |are |consist|contain)(?=[a-z]{2}|$)|\"[^\"]*\"|'s\\b", " "))
                .results()
                .flatMap(symbol -> names.fieldsOf(symbol.group()).stream())
                .collect(toSet());
        return rules.fields().stream()
                .filter(field -> mentioned.contains(field.name()))
                .filter(fits)
                .toList();
    }

    /** A sentence that stands apart from the layout may be about any field. */
    private List<NamedField> described(Rulebook rules) {
        Set<String> own = sentence.subjects().stream()
                .filter(any -> !sentence.text().matches("(?:Both|All the) strings?\\b.*"))
                .flatMap(symbol -> names.fieldsOf(symbol).stream())
                .collect(toSet());
        return rules.fields().stream()
                .filter(field -> own.isEmpty() || own.contains(field.name()))
                .toList();
    }
}
