package dev.solverkit.core.stress;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A counterexample in words, for the terminal and for a report's {@code toString}.
 *
 * @param headlines the lines that announce the failure and its verdict
 * @param details the excerpts, and then what is known or guessed about the input
 */
public record CounterexampleText(List<String> headlines, List<String> details) {
    private static final int MAX_QUOTED = 40;

    /**
     * Describes a counterexample.
     *
     * @param summary the first words, such as "failed after 3 cases"
     * @param namesSolution whether to say which solution has failed, as is needed for a package
     */
    public static CounterexampleText of(String summary, Counterexample found, boolean namesSolution) {
        boolean isShrunk = found.shrinking() != Reduction.End.NOT_TRIED;
        CaseResult result = isShrunk ? found.inFull() : found.result();
        List<String> headlines = new ArrayList<>();
        if (found.hasInput()) {
            headlines.add(summary
                    + (!found.legal()
                            ? ", since this input may be illegal:"
                            : isShrunk && found.smaller().isEmpty()
                                    ? ". The smallest input found:"
                                    : ", on an input of "
                                            + Text.size(found.input().length()) + ":"));
        }
        String verdict = (found.legal() ? result.verdict() + " " : "") + (namesSolution ? found.subject() : "");
        headlines.add((verdict.isEmpty() ? "" : verdict.strip() + ": ") + result.message());
        List<String> details = new ArrayList<>(result.excerptLines());
        found.answer()
                .flatMap(Counterexample.Answer::witness)
                .filter(witness -> found.failure().verdict() == Verdict.WA)
                .ifPresent(witness -> details.add(
                        "the expected output is that of " + witness + ", which may be the one that is wrong"));
        found.conclusion().legality().assurance().ifPresent(details::add);
        details.addAll(doubtLines(found));
        details.addAll(found.conclusion().legality().advice());
        found.smaller().ifPresent(smaller -> {
            details.add("this smaller input fails too, but may be illegal:");
            details.addAll(smaller.inFull().excerptLines());
            smaller.doubts().stream()
                    .filter(doubt -> !found.doubts().contains(doubt))
                    .forEach(doubt -> details.add("  - " + doubt));
        });
        whyShrinkingStopped(found.smaller().orElse(found).shrinking()).ifPresent(details::add);
        return new CounterexampleText(headlines, details);
    }

    /** Returns a short input in quotes, or the size and the start of a long input. */
    public static String quoted(String input) {
        return (input.length() > MAX_QUOTED ? Text.size(input.length()) + " from " : "")
                + '"'
                + Text.clip(input.strip(), MAX_QUOTED)
                + '"';
    }

    /** Returns the doubts under a heading, or no line for a legal input. */
    public static List<String> doubtLines(Counterexample found) {
        return found.legal()
                ? List.of()
                : Stream.concat(
                                Stream.of("to look up in the statement:"),
                                found.doubts().stream().map(doubt -> "  - " + doubt))
                        .toList();
    }

    /** Returns the text of a report: its outcome, with the counterexample if there is one, and then its notes. */
    static String ofReport(String summary, @Nullable Counterexample found, Subject subject, List<String> notes) {
        return (found == null
                        ? summary
                        : of(summary, found, subject.isPackage()).toString())
                + notes.stream().map(note -> "\n" + Text.visible(note)).collect(joining());
    }

    @Override
    public String toString() {
        return Stream.concat(headlines.stream(), details.stream())
                .map(Text::visible)
                .collect(joining("\n"));
    }

    private static Optional<String> whyShrinkingStopped(Reduction.End end) {
        return Optional.ofNullable(
                switch (end) {
                    case FINISHED, NOT_TRIED -> null;
                    case OUT_OF_ATTEMPTS ->
                        "shrinking stopped at its budget of " + Reduction.MAX_ATTEMPTS + " attempts";
                    case OUT_OF_SEEDS ->
                        "shrinking could only try other seeds, since supplied random numbers did not decide this input. With an input validator it goes on";
                    case OUT_OF_TIME -> "shrinking was stopped by the clock, so another run may get further";
                    case STALLED -> "shrinking was stopped, since it had long found nothing smaller";
                    case INTERRUPTED -> "shrinking was interrupted";
                });
    }
}
