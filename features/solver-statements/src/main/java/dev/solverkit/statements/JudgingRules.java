package dev.solverkit.statements;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads how a solution is judged: the limits, a tolerance, whether case matters, and whether comparing outputs is possible at all. */
final class JudgingRules {
    private static final Pattern TIME =
            pattern("time limit(?: per test)?\\W{0,4}(\\d{1,5}(?:\\.\\d+)?) ?(ms|milliseconds?|s|secs?|seconds?)\\b");
    private static final Pattern MEMORY =
            pattern("memory limit(?: per test)?\\W{0,4}(\\d{1,7}) ?([kmg])(?:i?b\\b|[a-z]{3}bytes?)");
    private static final Pattern INTERACTIVE =
            pattern("\\bthis (?:is an? \\W*interactive\\W* (?:problem|task)|(?:problem|task) is interactive)");

    private static final Pattern ERROR =
            pattern("\\b(?:errors?|accuracy|accurate|precision|tolerance|differs?|difference)\\b");
    private static final Pattern SMALL_NUMBER = pattern("(?:10 ?\\^? ?[{(]? ?- ?|\\b1e-)(\\d{1,2})\\b|\\b(0\\.0+\\d+)");
    private static final Pattern DIGITS = pattern(
            "(?:at least|no less than|accurate to|precision of|up to) (\\d{1,2}) (?:\\w+ )?(?:digits after|decimal)");

    private static final Pattern ANY_CASE = pattern(
            "case.insensitive|\\b(?:any|arbitrary|either) (?:letter )?(?:case|register)\\b(?!,)|either (?:upper|lower).{0,12} or (?:upper|lower)|(?-i:yEs)");

    private static final Pattern ANY_ANSWER =
            pattern("(?<!not |n't )\\b(?:print|output|find|return)\\w* (?:\\S+ ){0,2}?any\\b(?! case| register)"
                    + "|\\bany (?:of them|of these|one|such|valid|correct|\\w+ that)\\b.{0,60}\\b(?:accepted|correct|printed|fine|will do)"
                    + "|\\b(?:print|output).* in (?:any|arbitrary) order");
    private static final Pattern ANY_ANSWER_IN_OUTPUT = pattern(
            "\\bany of (?:them|these)|\\b(?:any|arbitrary) order|order .{0,40}(?:does not|doesn't) matter"
                    + "|\\b(?:one|any|some) (?:such|possible|valid|suitable|example)\\b|\\b(?:print|output) (?:a|the|such) (?:\\w+ )?(?:way|path|route|construction|example|arrangement|distribution)\\b(?! of| number)|one of the (?:possible|optimal|shortest|longest)|not (?:required|need|have) to (?:minimi|maximi)");
    private static final Pattern ANY_ANSWER_IN_NOTES = pattern(
            "\\b(?:also|too) (?:be )?(?:considered |judged as )?(?:accepted|correct)\\b|\\b(?:an)?other (?:\\w+ )?(?:valid|correct|possible|accepted) (?:answer|output)");

    private final List<String> story;
    private final List<String> output;
    private final Sections sections;

    private JudgingRules(Sections sections) {
        this.sections = sections;
        story = PlainText.sentencesOf(sections.story());
        output = PlainText.sentencesOf(sections.output());
    }

    static Rules of(Sections sections) {
        JudgingRules reader = new JudgingRules(sections);
        Optional<Comparison> tolerant = reader.tolerantComparison();
        Comparison comparison = tolerant.orElse(Comparison.DEFAULT);
        Checking checking = new Checking.OfStatement(
                Checking.Comparing.BY_RULE,
                first(ANY_CASE, reader.output).isPresent() ? comparison.ignoringCase() : comparison,
                reader.severalAnswers(tolerant.isPresent()));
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
                        ? Math.round(Double.parseDouble(time.group(1))
                                * (time.group(2).matches("(?i)m.*") ? 1 : 1000))
                        : 0,
                memory.find()
                        ? Long.parseLong(memory.group(1))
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
                .flatMap(sentence -> DIGITS.matcher(sentence).results())
                .findFirst()
                .map(digits -> Comparison.DEFAULT.withinAbsolute(Double.parseDouble("1e-" + digits.group(1))));
    }

    /** With a tolerance, a note that other outputs are accepted only repeats that tolerance. */
    private Optional<String> severalAnswers(boolean hasTolerance) {
        return first(ANY_ANSWER, output)
                .or(() -> first(ANY_ANSWER_IN_OUTPUT, output))
                .or(() -> first(ANY_ANSWER, story))
                .or(() -> hasTolerance
                        ? Optional.empty()
                        : first(ANY_ANSWER_IN_NOTES, PlainText.sentencesOf(sections.notes())))
                .map(sentence -> Text.clip(sentence, 200));
    }

    private static Optional<String> first(Pattern pattern, List<String> sentences) {
        return sentences.stream().filter(pattern.asPredicate()).findFirst();
    }

    private static Pattern pattern(String text) {
        return Pattern.compile(text, Pattern.CASE_INSENSITIVE);
    }
}
