package dev.solverkit.statements.markup;

import dev.solverkit.core.check.GuessedAnswer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a statement by its parts. The input and the constraints are lines as they are written, since their layout matters. The other
 * parts are sentences in {@linkplain PlainText plain text}.
 *
 * @param story the title, the limits and the problem itself
 * @param notes what explains the samples
 * @param hasSeveralProblems if so, the other parts mix those problems
 * @param guessedExponents has 5 if a bound of 105 was taken for 10^5, and so on
 */
public record Sections(
        List<String> story,
        List<String> input,
        List<String> constraints,
        List<String> output,
        List<String> notes,
        boolean hasInteraction,
        boolean hasSeveralProblems,
        List<Sample> samples,
        List<GuessedAnswer> guessedAnswers,
        Set<Integer> guessedExponents) {
    /** Codeforces starts a statement with "input", and then "standard input". That is no heading. */
    private static final Pattern STREAM = Pattern.compile("standard (?:in|out)put|std(?:in|out)|\\w+\\.(?:txt|in|out)");

    /** Tells the description of an input from a sample, since both may follow the heading Input. */
    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?i)^(?=.*[a-z] +[a-z]).*\\b(?:lines?|given|integers?|contains?|consists?|numbers?|strings?)\\b");

    public record Sample(String input, String output) {}

    /** Reads a text in the markup that the ending of its file's name implies. */
    public static Sections of(String name, String text) {
        String lines = text.replaceAll("\r\n?", "\n");
        List<Block> written = switch (name.toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "")) {
            case "md", "markdown" -> HtmlText.blocksOf(MarkdownText.htmlOf(lines));
            case "html", "htm", "xhtml" -> HtmlText.blocksOf(lines);
            case "tex" -> LatexText.blocksOf(lines);
            default -> PastedText.blocksOf(lines);
        };
        List<Block> blocks = written.stream().flatMap(Sections::unwrapped).toList();
        return of(blocks, hasSeveralProblems(blocks));
    }

    /**
     * Tells whether the input and the output are described twice, in other words or with other samples. In an editorial's solution, a description with no samples only
     * repeats the problem.
     */
    private static boolean hasSeveralProblems(List<Block> blocks) {
        List<Integer> starts = new ArrayList<>();
        int solution = blocks.size();
        for (int at = 0; at + 1 < blocks.size(); at++) {
            Heading heading = Heading.of(blocks.get(at)).orElse(Heading.STORY);
            Block next = blocks.get(at + 1);
            if (heading == Heading.INPUT
                    && !next.isPreformatted()
                    && DESCRIPTION.matcher(next.text()).find()) {
                starts.add(at);
            } else if (heading == Heading.SOLUTION && !starts.isEmpty()) {
                solution = Math.min(solution, at);
            }
        }
        List<Sections> problems = new ArrayList<>();
        for (int part = 0; part < starts.size() && starts.size() > 1; part++) {
            int end = part + 1 < starts.size() ? starts.get(part + 1) : blocks.size();
            Sections problem = of(blocks.subList(starts.get(part), end), false);
            if (!problem.samples.isEmpty() || starts.get(part) < solution) {
                problems.add(problem);
            }
        }
        return problems.stream()
                                .map(problem -> List.of(problem.input, problem.output))
                                .distinct()
                                .count()
                        > 1
                || problems.stream()
                                .map(Sections::samples)
                                .filter(samples -> !samples.isEmpty())
                                .distinct()
                                .count()
                        > 1;
    }

    /** Some judges put a sample's headings into the preformatted block itself. */
    private static Stream<Block> unwrapped(Block block) {
        List<Block> lines = block.text().strip().lines().map(Block::line).toList();
        boolean hasHeadings = block.isPreformatted()
                && lines.size() > 2
                && lines.get(0).text().matches("(?:Sample )?Input:? *");
        return hasHeadings ? lines.stream() : Stream.of(block);
    }

    private static Sections of(List<Block> blocks, boolean hasSeveralProblems) {
        Map<Heading, List<String>> lines = new EnumMap<>(Heading.class);
        SampleFinder samples = new SampleFinder();
        Heading section = Heading.STORY;
        for (int index = 0; index < blocks.size(); index++) {
            Block block = blocks.get(index);
            boolean namesStream = index + 1 < blocks.size()
                    && STREAM.matcher(blocks.get(index + 1).text().strip()).matches();
            Optional<Heading> heading =
                    Heading.of(block).filter(found -> !namesStream && samples.mayEndAt(found, block));
            if (heading.isPresent()) {
                section = meaningOf(heading.get(), section, lines.keySet());
                lines.putIfAbsent(section, new ArrayList<>());
                samples.start(section);
            } else if (!samples.take(block)) {
                boolean followsSample = section == Heading.SAMPLE_INPUT
                        || section == Heading.SAMPLE_OUTPUT
                        || section == Heading.EXAMPLES;
                block.text()
                        .lines()
                        .filter(line -> !line.isBlank())
                        .forEach(lines.computeIfAbsent(
                                followsSample ? Heading.NOTES : section, first -> new ArrayList<>())::add);
            }
        }
        Function<Heading, List<String>> of = heading -> lines.getOrDefault(heading, List.of());
        PastedText pasted = new PastedText(Stream.of(Heading.INPUT, Heading.CONSTRAINTS)
                .map(of)
                .flatMap(List::stream)
                .toList());
        List<String> input =
                of.apply(Heading.INPUT).stream().map(pasted::repaired).toList();
        List<String> constraints =
                of.apply(Heading.CONSTRAINTS).stream().map(pasted::repaired).toList();
        // Some collections repeat the section on the input within the story.
        Set<String> repeated = Set.copyOf(input);
        Function<Heading, List<String>> sentences = heading -> PlainText.sentencesOf(of.apply(heading).stream()
                .filter(line -> !repeated.contains(line))
                .toList());
        return new Sections(
                sentences.apply(Heading.STORY),
                input,
                constraints,
                sentences.apply(Heading.OUTPUT),
                sentences.apply(Heading.NOTES),
                lines.containsKey(Heading.INTERACTION)
                        || of.apply(Heading.INPUT_AND_OUTPUT).stream().anyMatch(line -> line.contains("interactive")),
                hasSeveralProblems,
                samples.all(),
                samples.guessedAnswers(),
                pasted.guessedExponents());
    }

    /** After the description of the output, the bare word Input starts a sample. In an editorial it starts an example of the author's own. */
    private static Heading meaningOf(Heading heading, Heading current, Set<Heading> earlier) {
        if (heading == Heading.NOTE) {
            return current == Heading.INPUT || current == Heading.CONSTRAINTS ? current : Heading.NOTES;
        }
        if (heading != Heading.INPUT && heading != Heading.OUTPUT) {
            return heading;
        }
        if (earlier.contains(Heading.SOLUTION)
                && (earlier.contains(Heading.OUTPUT) || !earlier.contains(Heading.STORY))) {
            return Heading.SOLUTION;
        }
        boolean isSample = earlier.contains(Heading.EXAMPLES)
                || earlier.contains(Heading.SAMPLE_INPUT)
                || earlier.containsAll(Set.of(Heading.INPUT, Heading.OUTPUT));
        return !isSample ? heading : heading == Heading.INPUT ? Heading.SAMPLE_INPUT : Heading.SAMPLE_OUTPUT;
    }
}
