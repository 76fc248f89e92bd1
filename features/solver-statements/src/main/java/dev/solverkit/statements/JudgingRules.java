package dev.solverkit.statements;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.statements.markup.NumberWords;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads how a solution is judged: the limits, a tolerance, whether case matters, and whether comparing outputs is possible at all. */
final class JudgingRules {
    private static final Pattern TIME = pattern(
            "time limit(?: per test)?\\W{0,4}(\\d{1,5}(?:[.,]\\d\\d?|\\.\\d+)?) ?(ms|milliseconds?|s|secs?|seconds?)\\b");
    private static final Pattern MEMORY =
            pattern("memory limit(?: per test)?\\W{0,4}(\\d[\\d,]{0,8}) ?([kmg])(?:i?b\\b|[a-z]{3}bytes?)");
    private static final Pattern INTERACTIVE =
            pattern("\\bthis (?:is an? \\W*interactive\\W* (?:problem|task)|(?:problem|task) is interactive)");

    private static final Pattern ERROR = pattern(
            "\\b(?:errors?|accuracy|accurate|precision|tolerance|within|differs?|difference)\\b|\\| ?a ?- ?b ?\\|");
    private static final Pattern SMALL_NUMBER =
            pattern("(?:10 ?\\^? ?[{(]? ?- ?|\\b1e-)(\\d{1,2})\\b|\\b(0\\.0+\\d+)(?![\\d%])");
    private static final Pattern DIGITS = pattern(
            "(?:at least|no less than|accurate to|precision of|up to) (\\d{1,2}) (?:\\w+ )?(?:digits after|decimal)");

    private static final Pattern DECIMAL = pattern("(?<!\\S)-?\\d+\\.\\d+(?!\\S)");
    private static final Pattern ROUNDED = pattern("\\b(?:exactly|round)");

    private static final Pattern ANY_CASE = pattern(
            "case.insensitive|\\b(?:any|arbitrary|either) (?:letter )?(?:case|register)\\b(?!,)|(?:either|may be|can be)(?: in)? (?:upper|lower).{0,12} or (?:upper|lower)|(?-i:yEs)");

    private static final Pattern ANY_ANSWER =
            pattern("(?<!not |n't )\\b(?:print|output|find|return)\\w* (?:\\S+ ){0,2}?any\\b(?! case| register)"
                    + "|\\bany (?:of them|of these|one|such|valid|correct|\\w+ that)\\b.{0,60}\\b(?:accepted|correct|printed|fine|will do)"
                    + "|\\b(?:print|output).* in (?:any|arbitrary) order");
    private static final Pattern ANY_ANSWER_IN_OUTPUT = pattern(
            "\\bany of (?:them|these)|\\b(?:any|arbitrary) order|order .{0,40}(?:does not|doesn't) matter"
                    + "|\\b(?:one|any|some) (?:such|possible|valid|suitable|example)\\b|\\b(?:print|output) (?:a|the|such) (?:\\w+ )?(?:way|path|route|construction|example|arrangement|distribution)\\b(?! of| number)|\\ball (?:correct|valid) \\w+ (?:will be|are) accepted|\\beither will do|\\b(?:print|output) (?:either (?:one|of them)|whichever\\b(?! is| comes))|\\b(?:index|indices|positions?|coordinates|name) of (?:any|either|one)\\b|an example of|arbitrarily|one of the (?:possible|optimal|shortest|longest)|not (?:required|need|have) to (?:minimi|maximi)");
    private static final Pattern ANY_ANSWER_IN_NOTES = pattern(
            "\\b(?:also|too) (?:be |an? )?(?:considered |judged as )?(?:accepted|correct|valid answer)\\b|\\b(?:an)?other (?:\\w+ )?(?:valid|correct|possible|accepted) (?:answer|output)");

    private static final Pattern SEVERAL = pattern(
            "\\b(?:multiple|several|many|more than one) (?:\\w+ ){0,2}(?:solutions?|answers?|ways?)\\b.*(?:print|output|accept)|answer is not unique");
    private static final Pattern TIE_BREAK = pattern(
            "\\w{3}est\\b|\\b(?:m(?:in|ax)im\\w+|first|last|least|\\w*most|lexicograph\\w+|number|count|modulo)\\b|-1|\"");

    private final List<String> story;
    private final List<String> output;
    private final Sections sections;

    private JudgingRules(Sections sections) {
        this.sections = sections;
        story = sections.story();
        output = sections.output();
    }

    static Rules of(Sections sections) {
        JudgingRules reader = new JudgingRules(sections);
        Optional<Comparison> tolerant = reader.tolerantComparison();
        Comparison comparison = tolerant.orElse(Comparison.DEFAULT);
        Checking checking = new Checking.OfStatement(
                Checking.Comparing.BY_RULE,
                first(ANY_CASE, reader.output).isPresent() ? comparison.ignoringCase() : comparison,
                reader.severalAnswers(tolerant.isPresent()),
                tolerant.isEmpty() && reader.hasInexactDecimals(),
                sections.guessedAnswers());
        boolean isInteractive =
                sections.hasInteraction() || first(INTERACTIVE, reader.story).isPresent();
        return Rules.of(reader.limits(), isInteractive ? new Checking.Unstated() : checking, Optional.empty())
                .with(new Protocol.Validated(isInteractive, 1));
    }

    private Limits limits() {
        String text = Stream.of(sections.story(), sections.constraints(), sections.notes())
                .flatMap(List::stream)
                .filter(line -> line.length() < 200)
                .collect(joining(" "));
        Matcher time = TIME.matcher(text);
        Matcher memory = MEMORY.matcher(text);
        return new Limits(
                time.find()
                        ? Math.round(Double.parseDouble(time.group(1).replace(',', '.'))
                                * (time.group(2).matches("(?i)m.*") ? 1 : 1000))
                        : 0,
                memory.find()
                        ? Long.parseLong(memory.group(1).replace(",", ""))
                                << 10 * (1 + "kmg".indexOf(memory.group(2).toLowerCase(Locale.ROOT)))
                        : 0,
                0);
    }

    /** A number of digits that is only a minimum counts as a tolerance, since right outputs then differ in their text. */
    private Optional<Comparison> tolerantComparison() {
        for (String sentence : Stream.of(output, story, PlainText.sentencesOf(sections.constraints()))
                .flatMap(List::stream)
                .toList()) {
            Matcher number = SMALL_NUMBER.matcher(sentence);
            if (ERROR.matcher(sentence).find() && number.find()) {
                double error = Double.parseDouble(number.group(1) != null ? "1e-" + number.group(1) : number.group(2));
                boolean isAbsolute = sentence.contains("absolute") && !sentence.contains("relative");
                return Optional.of(
                        isAbsolute ? Comparison.DEFAULT.withinAbsolute(error) : Comparison.DEFAULT.within(error));
            }
        }
        return output.stream()
                .flatMap(sentence ->
                        DIGITS.matcher(NumberWords.asDigits(sentence)).results())
                .findFirst()
                .map(digits -> Comparison.DEFAULT.withinAbsolute(Double.parseDouble("1e-" + digits.group(1))));
    }

    /** Decimals in a sample suggest a tolerance in words that are not known here, unless the statement says how to round. */
    private boolean hasInexactDecimals() {
        return sections.samples().stream()
                        .anyMatch(sample -> DECIMAL.matcher(sample.output()).find())
                && first(ROUNDED, output).isEmpty();
    }

    /** With a tolerance, a note that other outputs are accepted only repeats that tolerance. */
    private Optional<String> severalAnswers(boolean hasTolerance) {
        return first(ANY_ANSWER, output)
                .or(() -> first(ANY_ANSWER_IN_OUTPUT, output))
                .or(this::severalWithNoTieBreak)
                .or(() -> first(ANY_ANSWER, story))
                .or(() -> first(ANY_ANSWER, sections.notes()))
                .or(() -> hasTolerance ? Optional.empty() : first(ANY_ANSWER_IN_NOTES, sections.notes()))
                .map(sentence -> Text.clip(sentence, 200));
    }

    /** Returns a sentence that expects several answers, unless that sentence or the next says which of them to print. */
    private Optional<String> severalWithNoTieBreak() {
        return IntStream.range(0, output.size())
                .filter(at -> SEVERAL.matcher(output.get(at)).find()
                        && first(TIE_BREAK, output.subList(at, Math.min(at + 2, output.size())))
                                .isEmpty())
                .mapToObj(output::get)
                .findFirst();
    }

    private static Optional<String> first(Pattern pattern, List<String> sentences) {
        return sentences.stream().filter(pattern.asPredicate()).findFirst();
    }

    private static Pattern pattern(String text) {
        return Pattern.compile(text, Pattern.CASE_INSENSITIVE);
    }
}
