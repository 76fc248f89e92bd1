package dev.solverkit.statements.markup;

import dev.solverkit.core.check.GuessedAnswer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Pairs the samples of a statement with their headings. A sample is the preformatted block after its heading, or in plain text the lines up
 * to the next heading. In a table, both headings come before both blocks.
 */
final class SampleFinder {
    /** In plain text, an explanation follows a sample's output with nothing between them. */
    private static final Pattern EXPLANATION = Pattern.compile(
            "^(?=[A-Z][a-z]*[ ,]|.*[.: ]$)(?i:.*\\b(?:the|is|are|we|you|in|for|of|to|there|this|it|if|be|can|and|has|have|that|as|with|by|note|copyright)\\b)|[^\\p{ASCII}\\h\u200b“”]|^Problem credits|=.* $");

    /** Numbers and at most one word are surely no explanation. */
    private static final Pattern DATA =
            Pattern.compile("[-\\d\\s]*+(?:(?:\\.\\d[-\\d\\s]*+)++|\\w++[-\\d\\s]*+)?|[^\\s=\\d]*+\\s*");

    private final Deque<Heading> waiting = new ArrayDeque<>();
    private final List<String> plainLines = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final List<String> outputs = new ArrayList<>();
    private final List<GuessedAnswer> guessedAnswers = new ArrayList<>();

    void start(Heading heading) {
        endPlainSample(Optional.empty());
        if (heading != Heading.SAMPLE_INPUT && heading != Heading.SAMPLE_OUTPUT) {
            waiting.clear();
        } else if (!waiting.contains(heading)) {
            waiting.add(heading);
        }
    }

    /** Tells whether a line is a heading where it stands. Within a sample in plain text, a word such as "code" is data. */
    boolean mayEndAt(Heading heading, Block line) {
        if (plainLines.isEmpty()) {
            return true;
        }
        return waiting.element() == Heading.SAMPLE_INPUT
                ? heading == Heading.OUTPUT || heading == Heading.SAMPLE_OUTPUT
                : heading == Heading.INPUT
                        || heading == Heading.SAMPLE_INPUT
                        || Character.isUpperCase(line.text().strip().charAt(0));
    }

    /** Tells whether a block belongs to a sample. */
    boolean take(Block block) {
        if (waiting.isEmpty()) {
            return false;
        } else if (block.isPreformatted()) {
            add(block.text());
        } else if (waiting.element() == Heading.SAMPLE_OUTPUT
                && !plainLines.isEmpty()
                && isExplanation(block.text())
                && !isExplanation(plainLines.get(0))) {
            endPlainSample(Optional.of(block.text()));
            return false;
        } else if (!plainLines.isEmpty() || !block.text().matches("\\s*(?:Copy)?\\s*")) {
            plainLines.add(block.text().replaceFirst("^“(.*)”$", "$1"));
        }
        return true;
    }

    /** Returns no sample unless each input has an output, since the wrong ones might then be paired. */
    List<Sections.Sample> all() {
        endPlainSample(Optional.empty());
        return IntStream.range(0, inputs.size() == outputs.size() ? inputs.size() : 0)
                .mapToObj(index -> new Sections.Sample(inputs.get(index), outputs.get(index)))
                .distinct()
                .toList();
    }

    private static boolean isExplanation(String line) {
        return EXPLANATION.matcher(line).find();
    }

    /** Returns the outputs whose end is a guess. */
    List<GuessedAnswer> guessedAnswers() {
        endPlainSample(Optional.empty());
        return List.copyOf(guessedAnswers);
    }

    private void endPlainSample(Optional<String> explanation) {
        if (plainLines.isEmpty()) {
            return;
        }
        String text = String.join("\n", plainLines);
        List<String> lines = plainLines.stream().filter(line -> !line.isBlank()).toList();
        int sure = 1
                + (int) lines.stream()
                        .skip(1)
                        .takeWhile(DATA.asMatchPredicate())
                        .count();
        if (waiting.element() == Heading.SAMPLE_OUTPUT && (explanation.isPresent() || sure < lines.size())) {
            guessedAnswers.add(new GuessedAnswer(cleaned(text), sure, explanation));
        }
        add(text);
    }

    private static String cleaned(String text) {
        return text.replace("\u200b", "")
                        .replace('\u00a0', ' ')
                        .replaceFirst("^(?: *+\n)++", "")
                        .stripTrailing() + "\n";
    }

    private void add(String text) {
        String clean = cleaned(text);
        plainLines.clear();
        if (waiting.remove() == Heading.SAMPLE_INPUT) {
            inputs.add(clean);
        } else if (outputs.size() < inputs.size()) {
            outputs.add(clean);
        }
    }
}
